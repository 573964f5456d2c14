import { messageOf } from '../failure';
import { deletions, writeInBatches } from './batches';
import type { Database } from './database';
import type { Address } from './records';
import { eraseTable } from './tables';

// A large table or encounter is stored over many transactions, and nothing lists it until the last. These clear up after one that failed.

const leaveForLater = (error: unknown): void =>
  console.error(`What is left of a failed import will be cleared at the next start. ${messageOf(error)}`);

export const discardTable = (database: Database, table: string): Promise<void> =>
  eraseTable(database, table).catch(leaveForLater);

export const discardEncounter = (database: Database, { table, holder }: Address): Promise<void> =>
  writeInBatches(database, deletions(database, 'records', 'table_id = ? AND holder = ?', [table, holder])).catch(
    leaveForLater,
  );

const UNLISTED = `SELECT DISTINCT table_id AS "table", holder FROM records WHERE holder <> ''
  EXCEPT SELECT table_id, holder FROM records WHERE kind = 'listing'`;

export async function sweepLeftovers(database: Database): Promise<void> {
  for (const { id } of database.all<{ id: string }>('SELECT id FROM tables EXCEPT SELECT table_id FROM seats'))
    await discardTable(database, id);
  for (const address of database.all<Address>(UNLISTED)) await discardEncounter(database, address);
}
