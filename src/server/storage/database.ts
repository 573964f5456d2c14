import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'libsql';
import { Failure, messageOf } from '../failure';
import { LAYOUT } from './layout';
import { loadLibsql } from './libsql';

export const DATABASE_FILE = 'hexroad.db';

/** libsql aborts the process when it is asked to bind a boolean. */
type Values = (string | number)[];

/** The SQLite file of a data folder, held by this process alone. */
export class Database {
  private readonly statements = new Map<string, Sqlite.Statement<unknown[]>>();

  private constructor(
    readonly folder: string,
    private readonly sqlite: Sqlite.Database,
  ) {}

  static open(folder: string): Database {
    const Libsql = loadLibsql();
    try {
      // The file holds every key.
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      const database = new Database(folder, new Libsql(join(folder, DATABASE_FILE)));
      database.prepareFile();
      return database;
    } catch (error) {
      if (error instanceof Libsql.SqliteError && error.code === 'SQLITE_BUSY') {
        throw new Failure(`Hexroad is already running on the data folder ${folder}.`);
      }
      throw new Failure(`Hexroad cannot use the data folder ${folder}: ${messageOf(error)}.`);
    }
  }

  all<Row>(sql: string, values: Values = []): Row[] {
    return this.statement(sql).all(values) as Row[];
  }

  /** For a query whose one column holds JSON and is named `json`. */
  parsed<Value>(sql: string, values: Values): Value[] {
    return this.all<{ json: string }>(sql, values).map(({ json }) => JSON.parse(json));
  }

  /** The same, for long values: all are read now, and each is parsed when it is reached. */
  lazily<Value>(sql: string, values: Values): Iterable<Value> {
    const rows = this.all<{ json: string }>(sql, values);
    return {
      *[Symbol.iterator](): Generator<Value> {
        for (const { json } of rows) yield JSON.parse(json);
      },
    };
  }

  run(sql: string, values: Values = []): void {
    this.statement(sql).run(values);
  }

  /** When this returns, all of the work is on the disk. When it throws, none is. */
  write<Result>(work: () => Result): Result {
    try {
      return this.transaction(work);
    } catch (error) {
      if (!(error instanceof loadLibsql().SqliteError)) throw error;
      throw new Failure(`That could not be saved, so nothing was changed: ${error.message}.`);
    }
  }

  /** Leaves a single file. libsql keeps the lock until its statements are collected, so that is given up first. */
  close(): void {
    try {
      this.sqlite.exec('PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; PRAGMA user_version');
    } catch (error) {
      console.error(`The last changes stay in ${DATABASE_FILE}-wal, so keep that file too: ${messageOf(error)}.`);
    }
    this.sqlite.close();
  }

  private prepareFile(): void {
    this.sqlite.exec('PRAGMA locking_mode = EXCLUSIVE');
    const stepsRun = this.all<{ user_version: number }>('PRAGMA user_version')[0]?.user_version ?? 0;
    if (stepsRun > LAYOUT.length) throw new Error('it was written by a newer Hexroad, so update this one');
    // FULL syncs the log at each commit, and on macOS only `fullfsync` reaches past the drive's cache.
    this.sqlite.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON',
    );
    // In kB. A large map's import would overflow the usual 2 MB, and write some pages twice.
    this.sqlite.exec('PRAGMA cache_size = -32000');
    this.transaction(() => {
      for (const step of LAYOUT.slice(stepsRun)) this.sqlite.exec(step);
      this.sqlite.exec(`PRAGMA user_version = ${LAYOUT.length}`);
    });
  }

  /** SQLite rolls back by itself on a full disk. libsql's `transaction()` then rolls back again, and hides the cause. */
  private transaction<Result>(work: () => Result): Result {
    this.sqlite.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.sqlite.exec('COMMIT');
      return result;
    } finally {
      if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
    }
  }

  private statement(sql: string): Sqlite.Statement<unknown[]> {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
