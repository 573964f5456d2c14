import { messageOf } from '../failure';
import type { Database } from './database';
import { eraseTable, seatlessTables } from './tables';

export function discardImport(database: Database, table: string): void {
  try {
    database.write(() => eraseTable(database, table));
  } catch (error) {
    console.error(`What is left of a failed import will be cleared at the next start. ${messageOf(error)}`);
  }
}

export function sweepImports(database: Database): void {
  for (const table of seatlessTables(database)) discardImport(database, table);
}
