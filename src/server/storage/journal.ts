import type { Commit, Entry, Journal, StepHeading } from '../../engine/store/journal';
import type { Database } from './database';
import { putRecords } from './records';

export function appendEntry(database: Database, table: string, entry: Entry): void {
  const row = [table, entry.step, JSON.stringify(entry)];
  database.run('INSERT INTO history (table_id, step, entry) VALUES (?, ?, ?)', row);
}

/** One table's history on disk. A commit writes the records too, in the same transaction. */
export class SqliteJournal implements Journal {
  constructor(
    private readonly database: Database,
    private readonly table: string,
    public stepsDone: number,
  ) {}

  hasApplied(seat: string, command: string): boolean {
    const sql = 'SELECT 1 FROM applied WHERE table_id = ? AND seat = ? AND command = ?';
    return this.database.all(sql, [this.table, seat, command]).length > 0;
  }

  entriesOf(step: number): Entry[] {
    const sql = 'SELECT entry AS json FROM history WHERE table_id = ? AND step = ? ORDER BY sequence';
    return this.database.parsed(sql, [this.table, step]);
  }

  headingOf(step: number): StepHeading | null {
    const sql = `SELECT json_extract(entry, '$.command', '$.label') AS json FROM history
      WHERE table_id = ? AND step = ? ORDER BY sequence LIMIT 1`;
    const [first] = this.database.parsed<[string, string]>(sql, [this.table, step]);
    return first ? { command: first[0], label: first[1] } : null;
  }

  commit({ seat, command, changes, stepsDone, entry }: Commit): void {
    const { database, table } = this;
    database.write(() => {
      putRecords(database, table, changes);
      if (entry) {
        database.run('DELETE FROM history WHERE table_id = ? AND step > ?', [table, this.stepsDone]);
        appendEntry(database, table, entry);
      }
      database.run('INSERT INTO applied VALUES (?, ?, ?)', [table, seat, command]);
      database.run('UPDATE tables SET steps_done = ?, played_at = ? WHERE id = ?', [stepsDone, Date.now(), table]);
    });
    this.stepsDone = stepsDone;
  }
}
