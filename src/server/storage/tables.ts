import type { Entry } from '../../engine/journal';
import { MIGRATIONS, versionAfter } from '../../formats/migrations';
import type { Save } from '../../formats/save';
import { upgrade } from '../../formats/upgrade';
import type { TableSummary } from '../../protocol/home';
import { Failure } from '../failure';
import type { Database } from './database';
import { appendEntry } from './journal';
import { allRecords, putRecords } from './records';

/** All of a save but its long lists. */
export type Heading = Omit<Save, 'records' | 'history'>;

/** Last played first. */
export function listTables(database: Database): TableSummary[] {
  return database.all(`
    SELECT tables.id, title, starter, key, played_at AS playedAt,
      iif(record ->> 'on', record ->> 'round', 0) AS round
    FROM tables
    JOIN seats ON seats.table_id = tables.id AND role = 'gm'
    LEFT JOIN records ON records.table_id = tables.id AND kind = 'fight'
    ORDER BY played_at DESC, tables.rowid DESC`);
}

export function headingOf(database: Database, table: string): Heading {
  const sql = 'SELECT version, title, starter, steps_done AS stepsDone FROM tables WHERE id = ?';
  const [heading] = database.all<Heading>(sql, [table]);
  if (!heading) throw new Failure('There is no such table.');
  return heading;
}

export function readSave(database: Database, table: string): Save {
  const sql = 'SELECT entry AS json FROM history WHERE table_id = ? ORDER BY step, sequence';
  const history = database.parsed<Entry>(sql, [table]);
  return { ...headingOf(database, table), records: allRecords(database, table), history };
}

/** Adds a table, or replaces its game. Its seats stay. */
export function putSave(database: Database, table: string, save: Save): void {
  database.run(
    `INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5, ?6)
     ON CONFLICT DO UPDATE SET version = ?2, title = ?3, starter = ?4, steps_done = ?5`,
    [table, save.version, save.title, save.starter, save.stepsDone, Date.now()],
  );
  database.run('DELETE FROM records WHERE table_id = ?', [table]);
  database.run('DELETE FROM history WHERE table_id = ?', [table]);
  putRecords(database, table, save.records);
  for (const entry of save.history) appendEntry(database, table, entry);
}

/** Rewrites a table that is in an older format, in one transaction. */
export function upgradeTable(database: Database, table: string, migrations = MIGRATIONS): void {
  if (headingOf(database, table).version === versionAfter(migrations)) return;
  const save = upgrade(readSave(database, table), migrations);
  if ('refused' in save) throw new Failure(save.refused);
  database.write(() => putSave(database, table, save));
}
