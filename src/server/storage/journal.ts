import type { ChangesByHolder, Commit, Entry, Journal, StepHeading } from '../../engine/store/journal';
import { type Change, holderOf, TABLE } from '../../engine/store/records';
import type { Database } from './database';
import { putRecords } from './records';

export function appendEntry(database: Database, table: string, entry: Entry, json = JSON.stringify(entry)): void {
  const row = [table, entry.backstage ?? TABLE, entry.step, json];
  database.run('INSERT INTO history (table_id, backstage, step, entry) VALUES (?, ?, ?, ?)', row);
}

/** Sorts changes that are made at the table into the table's own and the encounter's. */
export function byHolder(changes: readonly Change[], onTable: string): ChangesByHolder {
  const of = (holder: string): [string, Change[]] => [
    holder,
    changes.filter(({ kind }) => holderOf(kind, onTable) === holder),
  ];
  return new Map([of(TABLE), of(onTable)]);
}

/** A commit that may reach several encounters. */
export interface WideCommit extends Pick<Commit, 'seat' | 'command' | 'stepsDone'> {
  changes: ChangesByHolder;
  entries: Entry[];
}

/** The table's history on disk, or an encounter's backstage one. A commit writes the records too, in the same transaction. */
export class SqliteJournal implements Journal {
  /** The `backstage` column of its rows. */
  private readonly name: string;

  constructor(
    private readonly database: Database,
    private readonly table: string,
    private readonly place: { encounter: string; isBackstage: boolean },
    public stepsDone: number,
  ) {
    this.name = place.isBackstage ? place.encounter : TABLE;
  }

  hasApplied(seat: string, command: string): boolean {
    const sql = 'SELECT 1 FROM applied WHERE table_id = ? AND seat = ? AND command = ?';
    return this.database.all(sql, [this.table, seat, command]).length > 0;
  }

  entriesOf(step: number): Entry[] {
    const sql = 'SELECT entry AS json FROM history WHERE table_id = ? AND backstage = ? AND step = ? ORDER BY sequence';
    return this.database.parsed(sql, [this.table, this.name, step]);
  }

  headingOf(step: number): StepHeading | null {
    const sql = `SELECT json_extract(entry, '$.command', '$.label') AS json FROM history
      WHERE table_id = ? AND backstage = ? AND step = ? ORDER BY sequence LIMIT 1`;
    const [first] = this.database.parsed<[string, string]>(sql, [this.table, this.name, step]);
    return first ? { command: first[0], label: first[1] } : null;
  }

  lastLineOf(step: number): string | undefined {
    // A step may hold a whole map, so only its last entries are read.
    const sql = `SELECT max(change.value ->> 'id') AS id
      FROM (SELECT entry FROM history WHERE table_id = ? AND backstage = ? AND step = ? ORDER BY sequence DESC LIMIT 3),
        json_each(entry, '$.changes') AS change
      WHERE change.value ->> 'kind' = 'log' AND change.value ->> 'after' IS NOT NULL`;
    return this.database.all<{ id: string | null }>(sql, [this.table, this.name, step])[0]?.id ?? undefined;
  }

  commit({ changes, entry, ...rest }: Commit): void {
    const { encounter, isBackstage } = this.place;
    this.commitWide({
      ...rest,
      changes: isBackstage ? new Map([[encounter, changes]]) : byHolder(changes, encounter),
      entries: entry ? [{ ...entry, ...(isBackstage && { backstage: encounter }) }] : [],
    });
  }

  commitWide({ seat, command, changes, stepsDone, entries }: WideCommit): void {
    const { database, table, name } = this;
    database.write(() => {
      for (const [holder, puts] of changes) putRecords(database, { table, holder }, puts);
      if (entries.length > 0)
        database.run('DELETE FROM history WHERE table_id = ? AND backstage = ? AND step > ?', [
          table,
          name,
          this.stepsDone,
        ]);
      for (const entry of entries) appendEntry(database, table, entry);
      database.run('INSERT INTO applied VALUES (?, ?, ?)', [table, seat, command]);
      // A backstage history's count is in its encounter's `revision`.
      const sql = 'UPDATE tables SET steps_done = iif(?1 = ?2, ?3, steps_done), played_at = ?4 WHERE id = ?5';
      database.run(sql, [name, TABLE, stepsDone, Date.now(), table]);
    });
    this.stepsDone = stepsDone;
  }
}
