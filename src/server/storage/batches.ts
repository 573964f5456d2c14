import { yieldToEventLoop } from '../../formats/yield';
import type { Database } from './database';
import type { Values } from './queries';

const BATCH_MS = 15;
const ROWS_A_DELETION = 200;

type Write = () => void;

/** Long work in short transactions, so that live tables are not held up. After a failure, the earlier ones stand. */
export async function writeInBatches(database: Database, writes: Iterable<Write>): Promise<void> {
  const iterator = writes[Symbol.iterator]();
  const writeBatch = (): boolean => {
    const until = performance.now() + BATCH_MS;
    for (let next = iterator.next(); !next.done; next = iterator.next()) {
      next.value();
      if (performance.now() > until) return true;
    }
    return false;
  };
  do await yieldToEventLoop();
  while (database.write(writeBatch));
}

/** Writes that together delete every row that meets a condition. */
export function* deletions(database: Database, from: string, condition: string, values: Values): Generator<Write> {
  const rows = `FROM ${from} WHERE ${condition}`;
  while (database.all(`SELECT 1 ${rows} LIMIT 1`, values).length > 0)
    yield () =>
      database.run(`DELETE FROM ${from} WHERE rowid IN (SELECT rowid ${rows} LIMIT ${ROWS_A_DELETION})`, values);
}
