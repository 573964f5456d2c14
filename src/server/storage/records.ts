import { RECENT_LOG } from '../../engine/store/log';
import type { Put } from '../../engine/store/records';
import type { Database } from './database';
import { IS_OPEN_LINE } from './layout';

export function putRecords(database: Database, table: string, puts: readonly Put[]): void {
  for (const { kind, id, after } of puts) {
    if (after === null) {
      database.run('DELETE FROM records WHERE table_id = ? AND kind = ? AND id = ?', [table, kind, id]);
    } else {
      database.run('INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?)', [table, kind, id, JSON.stringify(after)]);
    }
  }
}

function select(database: Database, table: string, condition: string): Put[] {
  return database
    .all<{ kind: string; id: string; record: string }>(
      `SELECT kind, id, record FROM records WHERE table_id = ? AND ${condition}`,
      [table],
    )
    .map(({ kind, id, record }) => ({ kind, id, after: JSON.parse(record) }) as Put);
}

export const allRecords = (database: Database, table: string): Put[] =>
  select(database, table, 'TRUE ORDER BY kind, id');

/** Two ranges of the index, because `kind <> 'log'` would walk through every log line. */
export const recordsButLog = (database: Database, table: string): Put[] => [
  ...select(database, table, `kind < 'log'`),
  ...select(database, table, `kind > 'log'`),
];

/** Open lines are counted apart, or a player could tell from a short log that secret lines were written. */
export const recentLog = (database: Database, table: string): Put[] => [
  ...select(database, table, `kind = 'log' ORDER BY id DESC LIMIT ${RECENT_LOG}`),
  ...select(database, table, `${IS_OPEN_LINE} ORDER BY id DESC LIMIT ${RECENT_LOG}`),
];
