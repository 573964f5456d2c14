import { snapshotOf } from '../../engine/commands/rewind';
import { type Refusal, refuse } from '../../engine/store/refusal';
import type { Reader } from '../../engine/store/state';
import { type Checkpoint, MAX_CHECKPOINTS } from '../../formats/save';
import type { CheckpointSummary } from '../../protocol/files';
import { cutTo, MAX_TITLE_LETTERS } from '../../world/plain-text';
import { newId } from '../keys';
import type { Database } from './database';

const WHOLE = `SELECT '{"name":' || json_quote(name) || ',"savedAt":' || saved_at || ',"records":' || records || '}' AS json
  FROM checkpoints WHERE table_id = ?`;

/** Oldest first. */
export const checkpointsOf = (database: Database, table: string): Iterable<Checkpoint> =>
  database.lazily(`${WHOLE} ORDER BY rowid`, [table]);

export const checkpointOf = (database: Database, table: string, id: string): Checkpoint | undefined =>
  database.parsed<Checkpoint>(`${WHOLE} AND id = ?`, [table, id])[0];

/** Newest first. */
export const listCheckpoints = (database: Database, table: string): CheckpointSummary[] =>
  database.all('SELECT id, name, saved_at AS savedAt FROM checkpoints WHERE table_id = ? ORDER BY rowid DESC', [table]);

export function putCheckpoint(database: Database, table: string, { name, savedAt, records }: Checkpoint): void {
  database.run('INSERT INTO checkpoints VALUES (?, ?, ?, ?, ?)', [
    newId(),
    table,
    name,
    savedAt,
    JSON.stringify(records),
  ]);
}

/** Keeps how a table stands now. It throws a `Failure` if the disk is full. */
export function saveCheckpoint(database: Database, table: string, state: Reader, name: string): Refusal | null {
  if (listCheckpoints(database, table).length >= MAX_CHECKPOINTS)
    return refuse(`A table holds at most ${MAX_CHECKPOINTS} checkpoints. Delete one first.`);
  database.write(() =>
    putCheckpoint(database, table, {
      name: cutTo(name, MAX_TITLE_LETTERS),
      savedAt: Date.now(),
      records: snapshotOf(state),
    }),
  );
  return null;
}

export function deleteCheckpoint(database: Database, table: string, id: string): void {
  database.write(() => database.run('DELETE FROM checkpoints WHERE table_id = ? AND id = ?', [table, id]));
}
