import { setImmediate } from 'node:timers/promises';
import type { Entry } from '../../engine/store/journal';
import type { Save, SavedRecord, SavePart } from '../../formats/save';
import { writeInBatches } from './batches';
import { checkpointsOf, insertCheckpoint } from './checkpoints';
import type { Database } from './database';
import { appendEntry } from './journal';
import { notePictures } from './mentions';
import type { Queries, Values } from './queries';
import { insertRecord, PAGE } from './records';

// A whole game, into the database and out of it, a part at a time.

export const ENTRIES_A_PAGE = 20;
/** How many wait in memory to be written. */
const RECORDS_HELD = 2000;

/** The rows that have some values, in order of other columns, which must tell them apart. */
export function* rowsOf<Row extends Record<string, string | number>>(
  queries: Queries,
  from: string,
  where: Record<string, string | number>,
  order: (keyof Row & string)[],
  size: number,
): Generator<Row> {
  const equal = Object.keys(where)
    .map((column) => `${column} = ?`)
    .join(' AND ');
  for (let last: Values = []; ; ) {
    const later = last.length > 0 ? `AND (${order}) > (${order.map(() => '?')})` : '';
    const sql = `SELECT * FROM ${from} WHERE ${equal} ${later} ORDER BY ${order} LIMIT ${size}`;
    const rows = queries.all<Row>(sql, [...Object.values(where), ...last]);
    yield* rows;
    if (rows.length < size) return;
    last = order.map((column) => (rows.at(-1) as Row)[column] as string | number);
  }
}

/** Those that stand now, with the table's own first, and then those that only checkpoints hold. */
export function* savedRecordsOf(queries: Queries, table: string): Generator<SavedRecord> {
  type Row = { holder: string; kind: string; id: string; since: number; until: number; record: string };
  const saved = ({ holder, kind, id, since, until, record }: Row): SavedRecord =>
    ({ holder, kind, id, since, ...(until && { until }), after: JSON.parse(record) }) as SavedRecord;
  for (const row of rowsOf<Row>(queries, 'records', { table_id: table }, ['holder', 'kind', 'id'], PAGE))
    yield saved(row);
  for (const row of rowsOf<Row>(queries, 'past_records', { table_id: table }, ['until', 'holder', 'kind', 'id'], PAGE))
    yield saved(row);
}

/** The table's history, and then each backstage one. */
export function* entriesOf(queries: Queries, table: string): Generator<Entry> {
  type Row = { backstage: string; step: number; sequence: number; entry: string };
  for (const { entry } of rowsOf<Row>(
    queries,
    'history',
    { table_id: table },
    ['backstage', 'step', 'sequence'],
    ENTRIES_A_PAGE,
  ))
    yield JSON.parse(entry);
}

export function* partsOf(queries: Queries, table: string): Generator<SavePart> {
  for (const record of savedRecordsOf(queries, table)) yield { record };
  for (const entry of entriesOf(queries, table)) yield { entry };
  for (const checkpoint of checkpointsOf(queries, table)) yield { checkpoint };
}

export function putPart(database: Database, table: string, part: SavePart): void {
  if ('record' in part) insertRecord(database, table, part.record);
  else if ('checkpoint' in part) insertCheckpoint(database, table, part.checkpoint);
  else {
    const json = JSON.stringify(part.entry);
    appendEntry(database, table, part.entry, json);
    notePictures(database, table, json);
  }
}

/** The highest checkpoint number that a part mentions. A table's next checkpoint must come after them all. */
export function lastNumberIn(part: SavePart): number {
  if ('record' in part) return part.record.until ?? part.record.since;
  return 'checkpoint' in part ? part.checkpoint.number : 0;
}

export function putNextCheckpoint(database: Database, table: string, number: number): void {
  database.run('UPDATE tables SET next_checkpoint = ? WHERE id = ?', [number, table]);
}

/** Fills a table that has no game yet, in short transactions. */
export async function storeParts(database: Database, table: string, parts: Save['parts']): Promise<void> {
  let [waiting, last] = [[] as SavePart[], 0];
  const flush = (): Promise<void> =>
    writeInBatches(
      database,
      waiting.map((part) => () => putPart(database, table, part)),
    );
  let weight = 0;
  for await (const part of parts) {
    waiting.push(part);
    last = Math.max(last, lastNumberIn(part));
    weight += 'entry' in part ? 1 + part.entry.changes.length : 1;
    if (weight < RECORDS_HELD) continue;
    await flush();
    await setImmediate();
    [waiting, weight] = [[], 0];
  }
  await flush();
  database.write(() => putNextCheckpoint(database, table, last + 1));
}
