import type { Change, Listing, Put } from '../../engine/store/records';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { type Checkpoint, MAX_CHECKPOINTS } from '../../formats/save';
import type { CheckpointSummary } from '../../protocol/files';
import { cutTo, MAX_TITLE_LETTERS } from '../../world/plain-text';
import { deletions, writeInBatches } from './batches';
import type { Database } from './database';
import type { Queries } from './queries';
import { type Address, isRewound, selectRecords } from './records';

/** Oldest first. */
export const checkpointsOf = (queries: Queries, table: string): Checkpoint[] =>
  queries.all('SELECT number, name, saved_at AS savedAt FROM checkpoints WHERE table_id = ? ORDER BY number', [table]);

export const checkpointOf = (queries: Queries, table: string, id: string): Checkpoint | undefined =>
  checkpointsOf(queries, table).find(({ number }) => String(number) === id);

/** Newest first. */
export const listCheckpoints = (queries: Queries, table: string): CheckpointSummary[] =>
  checkpointsOf(queries, table)
    .map(({ number, ...rest }) => ({ id: String(number), ...rest }))
    .reverse();

export function insertCheckpoint(database: Database, table: string, { number, name, savedAt }: Checkpoint): void {
  database.run('INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?)', [table, number, name, savedAt]);
}

/** Keeps how a table stands now. It throws a `Failure` if the disk is full. */
export function saveCheckpoint(database: Database, table: string, name: string): Refusal | null {
  if (checkpointsOf(database, table).length >= MAX_CHECKPOINTS)
    return refuse(`A table holds at most ${MAX_CHECKPOINTS} checkpoints. Delete one first.`);
  database.write(() => {
    const row = [cutTo(name, MAX_TITLE_LETTERS), Date.now(), table];
    database.run('INSERT INTO checkpoints SELECT id, next_checkpoint, ?, ? FROM tables WHERE id = ?', row);
    database.run('UPDATE tables SET next_checkpoint = next_checkpoint + 1 WHERE id = ?', [table]);
  });
  return null;
}

const UNHELD = `table_id = ?1 AND until > ?2 AND since <= ?2
  AND NOT EXISTS (SELECT 1 FROM checkpoints WHERE table_id = ?1 AND number >= since AND number < until)`;

/** The records that only it held go too. */
export async function deleteCheckpoint(database: Database, table: string, id: string): Promise<void> {
  const number = checkpointOf(database, table, id)?.number;
  if (number === undefined) return;
  database.write(() => database.run('DELETE FROM checkpoints WHERE table_id = ? AND number = ?', [table, number]));
  await writeInBatches(database, deletions(database, 'past_records', UNHELD, [table, number]));
}

/** The encounters that the table listed at a checkpoint. */
export function encountersAt(queries: Queries, table: string, number: number): string[] {
  const sql = `SELECT holder, record FROM records WHERE table_id = ?1 AND kind = 'listing' AND since <= ?2
    UNION ALL SELECT holder, record FROM past_records WHERE table_id = ?1 AND kind = 'listing' AND until > ?2 AND since <= ?2`;
  return queries
    .all<{ holder: string; record: string }>(sql, [table, number])
    .flatMap(({ holder, record }) => ((JSON.parse(record) as Listing).deleted ? [] : holder));
}

/** What takes some holders' records back to a checkpoint. It costs by what has changed since. */
export function changesBackTo(
  queries: Queries,
  table: string,
  number: number,
  holders: string[],
): Map<string, Change[]> {
  const keyOf = ({ kind, id }: Pick<Put, 'kind' | 'id'>): string => `${kind} ${id}`;
  const changedIn = (address: Address): Map<string, Change> =>
    new Map(
      selectRecords(queries, address, `since > ?3 AND +kind <> 'log'`, [number]).map(({ kind, id, after }) => [
        keyOf({ kind, id }),
        { kind, id, before: after, after: null } as Change,
      ]),
    );
  const found = new Map(holders.map((holder) => [holder, changedIn({ table, holder })]));
  const sql = 'SELECT holder, kind, id, record FROM past_records WHERE table_id = ?1 AND until > ?2 AND since <= ?2';
  type Row = Pick<Put, 'kind' | 'id'> & { holder: string; record: string };
  for (const { holder, kind, id, record } of queries.all<Row>(sql, [table, number])) {
    const [changes, key] = [found.get(holder), keyOf({ kind, id })];
    changes?.set(key, { kind, id, before: changes.get(key)?.before ?? null, after: JSON.parse(record) } as Change);
  }
  const isNeeded = (holder: string, { kind, before, after }: Change): boolean =>
    isRewound(holder, kind) && JSON.stringify(before) !== JSON.stringify(after);
  return new Map(
    [...found].map(([holder, changes]) => [holder, [...changes.values()].filter((change) => isNeeded(holder, change))]),
  );
}
