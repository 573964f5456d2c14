import type { Entry } from '../../engine/store/journal';
import { MIGRATIONS, versionAfter } from '../../formats/migrations';
import type { LazySave, Save } from '../../formats/save';
import { upgrade } from '../../formats/upgrade';
import type { TableSummary } from '../../protocol/home';
import { Failure } from '../failure';
import { checkpointsOf, putCheckpoint } from './checkpoints';
import type { Database } from './database';
import { appendEntry } from './journal';
import { allRecords, putRecords } from './records';

/** All of a save but its long lists. */
export type Heading = Omit<Save, 'records' | 'history' | 'checkpoints'>;

/** Last played first. */
export function listTables(database: Database, which: 'kept' | 'deleted'): TableSummary[] {
  return database.all(`
    SELECT tables.id, title, starter, key, played_at AS playedAt,
      iif(record ->> 'on', record ->> 'round', 0) AS round
    FROM tables
    JOIN seats ON seats.table_id = tables.id AND role = 'gm'
    LEFT JOIN records ON records.table_id = tables.id AND kind = 'fight'
    WHERE deleted_at IS ${which === 'kept' ? 'NULL' : 'NOT NULL'}
    ORDER BY deleted_at DESC, played_at DESC, tables.rowid DESC`);
}

export function headingOf(database: Database, table: string): Heading {
  const sql = 'SELECT version, title, starter, steps_done AS stepsDone FROM tables WHERE id = ?';
  const [heading] = database.all<Heading>(sql, [table]);
  if (!heading) throw new Failure('There is no such table.');
  return heading;
}

/** The game as it is now, however long it then takes to go through. */
export function lazySave(database: Database, table: string): LazySave {
  const sql = 'SELECT entry AS json FROM history WHERE table_id = ? ORDER BY step, sequence';
  const history = database.lazily<Entry>(sql, [table]);
  const checkpoints = checkpointsOf(database, table);
  return { ...headingOf(database, table), records: allRecords(database, table), history, checkpoints };
}

export function readSave(database: Database, table: string): Save {
  const { history, checkpoints = [], ...rest } = lazySave(database, table);
  return { ...rest, history: [...history], checkpoints: [...checkpoints] };
}

function clearGame(database: Database, table: string): void {
  for (const part of ['records', 'history', 'checkpoints'])
    database.run(`DELETE FROM ${part} WHERE table_id = ?`, [table]);
}

/** Adds a table, or replaces its game. Its seats stay. */
export function putSave(database: Database, table: string, save: Save): void {
  database.run(
    `INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5, ?6, NULL)
     ON CONFLICT DO UPDATE SET version = ?2, title = ?3, starter = ?4, steps_done = ?5`,
    [table, save.version, save.title, save.starter, save.stepsDone, Date.now()],
  );
  clearGame(database, table);
  putRecords(database, table, save.records);
  for (const entry of save.history) appendEntry(database, table, entry);
  for (const checkpoint of save.checkpoints ?? []) putCheckpoint(database, table, checkpoint);
}

export function putTitle(database: Database, table: string, title: string): void {
  database.run('UPDATE tables SET title = ? WHERE id = ?', [title, table]);
}

export const isDeleted = (database: Database, table: string): boolean =>
  database.all('SELECT 1 FROM tables WHERE id = ? AND deleted_at IS NOT NULL', [table]).length > 0;

/** A deleted table keeps everything, its keys too, until it is erased. */
export function markDeleted(database: Database, table: string, deleted: boolean): void {
  database.run('UPDATE tables SET deleted_at = nullif(?, 0) WHERE id = ?', [deleted ? Date.now() : 0, table]);
}

export function eraseTable(database: Database, table: string): void {
  clearGame(database, table);
  for (const part of ['applied', 'arrangements', 'seats'])
    database.run(`DELETE FROM ${part} WHERE table_id = ?`, [table]);
  database.run('DELETE FROM tables WHERE id = ?', [table]);
}

/** Imports that were interrupted. With no seats, nothing lists or opens them. */
export const seatlessTables = (database: Database): string[] =>
  database.all<{ id: string }>('SELECT id FROM tables EXCEPT SELECT table_id FROM seats').map(({ id }) => id);

/** Rewrites a table that is in an older format, in one transaction. */
export function upgradeTable(database: Database, table: string, migrations = MIGRATIONS): void {
  if (headingOf(database, table).version === versionAfter(migrations)) return;
  const save = upgrade(readSave(database, table), migrations);
  if ('refused' in save) throw new Failure(save.refused);
  database.write(() => putSave(database, table, save));
}
