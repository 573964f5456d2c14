import { REWOUND } from '../../engine/commands/encounters/rewind';
import { RECENT_LOG } from '../../engine/store/log';
import { type Kind, type Put, TABLE, TABLE_KINDS } from '../../engine/store/records';
import type { SavedRecord } from '../../formats/save';
import type { Database } from './database';
import { IS_OPEN_LINE } from './layout';
import { notePictures } from './mentions';
import type { Queries, Values } from './queries';

/** Whose records: an encounter's, or with `TABLE` for its holder, the table's own. */
export interface Address {
  table: string;
  holder: string;
}

/** Few enough to read and parse without holding up play. */
export const PAGE = 1000;

const ONE = 'table_id = ?1 AND holder = ?2 AND kind = ?3 AND id = ?4';

/** Whether going back to a checkpoint restores such a record. An encounter's backstage dice and the like stay as they are. */
export const isRewound = (holder: string, kind: Kind): boolean =>
  REWOUND[kind] && (holder === TABLE || !TABLE_KINDS.includes(kind));

/** A listing tells which encounters there were. */
const isInCheckpoints = (holder: string, kind: Kind): boolean => kind === 'listing' || isRewound(holder, kind);

/** A record that a checkpoint holds is kept when it is replaced. That is all that a checkpoint costs. */
export function putRecords(database: Database, { table, holder }: Address, puts: readonly Put[]): void {
  if (puts.length === 0) return;
  const [{ next, latest }] = database.all(
    `SELECT next_checkpoint AS next, (SELECT max(number) FROM checkpoints WHERE table_id = ?1) AS latest
     FROM tables WHERE id = ?1`,
    [table],
  ) as [{ next: number; latest: number | null }];
  for (const put of puts) {
    const key = [table, holder, put.kind, put.id];
    if (latest !== null && isInCheckpoints(holder, put.kind))
      database.run(
        `INSERT INTO past_records SELECT table_id, holder, kind, id, since, ?5, record FROM records
         WHERE ${ONE} AND since <= ?6`,
        [...key, next, latest],
      );
    if (put.after === null) database.run(`DELETE FROM records WHERE ${ONE}`, key);
    else insertRecord(database, table, { ...put, holder, since: next });
  }
}

export function insertRecord(database: Database, table: string, record: SavedRecord): void {
  const { holder, kind, id, since, until, after } = record;
  const json = JSON.stringify(after);
  const row = [table, holder, kind, id, since];
  if (until === undefined) database.run('INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?)', [...row, json]);
  else database.run('INSERT OR REPLACE INTO past_records VALUES (?, ?, ?, ?, ?, ?, ?)', [...row, until, json]);
  if (kind !== 'feature') notePictures(database, table, json);
}

/** `condition` numbers its own values from 3. */
export function selectRecords(
  queries: Queries,
  { table, holder }: Address,
  condition: string,
  values: Values = [],
): Put[] {
  return queries
    .all<{ kind: string; id: string; record: string }>(
      `SELECT kind, id, record FROM records WHERE table_id = ?1 AND holder = ?2 AND ${condition}`,
      [table, holder, ...values],
    )
    .map(({ kind, id, record }) => ({ kind, id, after: JSON.parse(record) }) as Put);
}

export const recordsOfKind = (queries: Queries, address: Address, kind: Kind): Put[] =>
  selectRecords(queries, address, 'kind = ?3 ORDER BY id', [kind]);

/** The records of some kinds, a page at a time. */
export function* pagesOf(queries: Queries, address: Address, kinds: readonly Kind[]): Generator<Put[]> {
  for (const kind of kinds) {
    const pageFrom = (test: string, id: string): Put[] =>
      selectRecords(queries, address, `kind = ?3 AND id ${test} ?4 ORDER BY id LIMIT ${PAGE}`, [kind, id]);
    for (let page = pageFrom('>=', ''); page.length > 0; ) {
      yield page;
      page = page.length < PAGE ? [] : pageFrom('>', (page.at(-1) as Put).id);
    }
  }
}

/** Open lines are counted apart, or a player could tell from a short log that secret lines were written. */
export const recentLog = (queries: Queries, address: Address): Put[] => [
  ...selectRecords(queries, address, `kind = 'log' ORDER BY id DESC LIMIT ${RECENT_LOG}`),
  ...selectRecords(queries, address, `${IS_OPEN_LINE} ORDER BY id DESC LIMIT ${RECENT_LOG}`),
];
