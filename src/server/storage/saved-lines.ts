import type { Entry } from '../../engine/store/journal';
import { type Listing, TABLE } from '../../engine/store/records';
import { isPlayersSecret } from '../../engine/visibility/annotations';
import type { ListName } from '../../formats/files/layout';
import { inShortEntries, LONG_ENTRY } from '../../formats/files/lines';
import { stoodAt } from '../../formats/save';
import { yieldToEventLoop } from '../../formats/yield';
import { checkpointsOf } from './checkpoints';
import { listEncounters } from './encounters';
import type { Queries } from './queries';
import { PAGE } from './records';
import { ENTRIES_A_PAGE, rowsOf } from './saves';

// A table as the lines of its file. What is stored as JSON goes out as it is, without being parsed.

type RecordRow = { holder: string; kind: string; id: string; since: number; until: number; record: string };
type HistoryRow = { step: number; sequence: number; entry: string };

export interface SavedLines {
  /** How many, with the deleted ones. */
  encounters: number;
  lines(list: ListName): Iterable<string>;
}

/** Past records are stored in order of `until`, and a file has them by holder. This hops from each pair to the next. */
async function untilsByHolder(queries: Queries, table: string): Promise<Map<string, number[]>> {
  const next = (test: string, values: (string | number)[]): Pick<RecordRow, 'until' | 'holder'> | undefined =>
    queries.all<RecordRow>(
      `SELECT until, holder FROM past_records WHERE table_id = ? AND ${test} ORDER BY until, holder LIMIT 1`,
      [table, ...values],
    )[0];
  const untils = new Map<string, number[]>();
  for (let pair = next('until > ?', [0]); pair; ) {
    const { until, holder } = pair;
    untils.set(holder, [...(untils.get(holder) ?? []), until]);
    pair = next('until = ? AND holder > ?', [until, holder]) ?? next('until > ?', [until]);
    await yieldToEventLoop();
  }
  return untils;
}

function lineOf({ holder, kind, id, since, until, record }: RecordRow): string {
  return `${JSON.stringify({ holder, kind, id, since, until }).slice(0, -1)},"after":${record}}`;
}

/** Going back to a checkpoint is the one step that can hold a player's private annotation. */
function withoutPlayersSecrets(json: string): string {
  if (!json.includes('"kind":"annotation"')) return json;
  const entry: Entry = JSON.parse(json);
  const changes = entry.changes.map((change) => {
    if (change.kind !== 'annotation') return change;
    const [before, after] = [change.before, change.after].map((each) => (each && isPlayersSecret(each) ? null : each));
    return { ...change, before, after };
  });
  return JSON.stringify({ ...entry, changes: changes.filter(({ before, after }) => before || after) });
}

/** Without `history`, it leaves out the deleted encounters that no checkpoint lists, too. */
export async function savedLines(queries: Queries, table: string, history: boolean): Promise<SavedLines> {
  const [untils, checkpoints] = [await untilsByHolder(queries, table), checkpointsOf(queries, table)];
  function* recordsOf(holder: string, only?: { kind: string }): Generator<RecordRow> {
    const where = { table_id: table, holder, ...only };
    yield* rowsOf<RecordRow>(queries, 'records', where, ['kind', 'id'], PAGE);
    for (const until of untils.get(holder) ?? [])
      yield* rowsOf<RecordRow>(queries, 'past_records', { ...where, until }, ['kind', 'id'], PAGE);
  }
  const isInACheckpoint = (holder: string): boolean =>
    [...recordsOf(holder, { kind: 'listing' })].some(
      (row) => !(JSON.parse(row.record) as Listing).deleted && checkpoints.some(({ number }) => stoodAt(row, number)),
    );
  const holders = [TABLE];
  for (const { id, deleted } of listEncounters(queries, table)) {
    if (history || !deleted || isInACheckpoint(id)) holders.push(id);
    await yieldToEventLoop();
  }

  function* records(): Generator<string> {
    for (const holder of holders)
      for (const row of recordsOf(holder))
        if (row.kind !== 'annotation' || !isPlayersSecret(JSON.parse(row.record))) yield lineOf(row);
  }
  function* entries(): Generator<string> {
    for (const backstage of history ? holders : []) {
      const where = { table_id: table, backstage };
      for (const row of rowsOf<HistoryRow>(queries, 'history', where, ['step', 'sequence'], ENTRIES_A_PAGE)) {
        const entry = withoutPlayersSecrets(row.entry);
        if (entry.length <= LONG_ENTRY) yield entry;
        else for (const short of inShortEntries(JSON.parse(entry))) yield JSON.stringify(short);
      }
    }
  }
  const lists = { records, history: entries, checkpoints: () => checkpoints.map((each) => JSON.stringify(each)) };
  return { encounters: holders.length - 1, lines: (list) => lists[list]() };
}
