import type { SaveHeading } from '../../formats/save';
import type { TableSummary } from '../../protocol/home';
import { Failure } from '../failure';
import { deletions, writeInBatches } from './batches';
import type { Database } from './database';
import type { Queries } from './queries';

/** Last played first. */
export function listTables(database: Database, which: 'kept' | 'deleted'): TableSummary[] {
  return database.all(`
    SELECT tables.id, title, starter, key, played_at AS playedAt,
      iif(fight.record ->> 'on', fight.record ->> 'round', 0) AS round
    FROM tables
    JOIN seats ON seats.table_id = tables.id AND role = 'gm'
    LEFT JOIN records AS game ON (game.table_id, game.holder, game.kind) = (tables.id, '', 'game')
    LEFT JOIN records AS fight
      ON (fight.table_id, fight.holder, fight.kind) = (tables.id, game.record ->> 'encounter', 'fight')
    WHERE deleted_at IS ${which === 'kept' ? 'NULL' : 'NOT NULL'}
    ORDER BY deleted_at DESC, played_at DESC, tables.rowid DESC`);
}

export function headingOf(queries: Queries, table: string): SaveHeading {
  const sql = 'SELECT version, title, starter, steps_done AS stepsDone FROM tables WHERE id = ?';
  const [heading] = queries.all<SaveHeading>(sql, [table]);
  if (!heading) throw new Failure('There is no such table.');
  return heading;
}

/** With no seats yet, nothing lists or opens it. */
export function insertTable(
  database: Database,
  table: string,
  { version, title, starter, stepsDone }: SaveHeading,
): void {
  database.run('INSERT INTO tables (id, version, title, starter, steps_done, played_at) VALUES (?, ?, ?, ?, ?, ?)', [
    table,
    version,
    title,
    starter,
    stepsDone,
    Date.now(),
  ]);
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

/** The SQL tables that can hold a great deal of one game. */
export const GAME_ROWS = [
  'records',
  'past_records',
  'history',
  'format_1_records',
  'format_1_history',
  'format_1_checkpoints',
];

/** The seats go first, so that it is out of reach at once. If this is cut short, the next start finishes it. */
export async function eraseTable(database: Database, table: string): Promise<void> {
  const clear = (...parts: string[]): void => {
    for (const part of parts) database.run(`DELETE FROM ${part} WHERE table_id = ?`, [table]);
  };
  database.write(() => clear('arrangements', 'seats'));
  for (const from of GAME_ROWS) await writeInBatches(database, deletions(database, from, 'table_id = ?', [table]));
  database.write(() => {
    clear('applied', 'checkpoints', 'picture_uses');
    database.run('DELETE FROM tables WHERE id = ?', [table]);
  });
}
