import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'libsql';
import { Failure, messageOf } from '../failure';
import { LAYOUT } from './layout';
import { loadLibsql } from './libsql';
import { lockFolder } from './lock';
import { Reader, Snapshot, type Values } from './queries';

export const DATABASE_FILE = 'hexroad.db';

/** The SQLite file of a data folder, which this process alone writes to. */
export class Database extends Reader {
  private readonly snapshots = new Set<Snapshot>();

  private constructor(
    readonly folder: string,
    sqlite: Sqlite.Database,
    private readonly unlock: () => void,
  ) {
    super(sqlite);
  }

  static open(folder: string): Database {
    const Libsql = loadLibsql();
    let unlock: (() => void) | undefined;
    try {
      // The file holds every key.
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      unlock = lockFolder(folder);
      const database = new Database(folder, new Libsql(join(folder, DATABASE_FILE)), unlock);
      database.prepareFile();
      return database;
    } catch (error) {
      unlock?.();
      // Hexroad 0.1.0 locks the database itself, which gives the same error.
      if (error instanceof Libsql.SqliteError && error.code === 'SQLITE_BUSY') {
        throw new Failure(`Hexroad is already running on the data folder ${folder}.`);
      }
      throw new Failure(`Hexroad cannot use the data folder ${folder}: ${messageOf(error)}.`);
    }
  }

  /** What is saved now, to read at leisure while play goes on. Close it: the log grows for as long as it is open. */
  snapshot(): Snapshot {
    const snapshot = new Snapshot(join(this.folder, DATABASE_FILE), () => this.snapshots.delete(snapshot));
    this.snapshots.add(snapshot);
    return snapshot;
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

  /** Leaves a single file. libsql keeps it open until its statements are collected, but outside WAL mode that holds no lock. */
  close(): void {
    for (const snapshot of this.snapshots) snapshot.close();
    try {
      this.sqlite.exec('PRAGMA journal_mode = DELETE');
    } catch (error) {
      console.error(`The last changes stay in ${DATABASE_FILE}-wal, so keep that file too: ${messageOf(error)}.`);
    }
    this.sqlite.close();
    this.unlock();
  }

  private prepareFile(): void {
    const stepsRun = this.all<{ user_version: number }>('PRAGMA user_version')[0]?.user_version ?? 0;
    if (stepsRun > LAYOUT.length) throw new Error('it was written by a newer Hexroad, so update this one');
    // FULL syncs the log at each commit, and on macOS only `fullfsync` reaches past the drive's cache.
    this.sqlite.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON',
    );
    // In kB. A large map's import would overflow the usual 2 MB, and write some pages twice.
    this.sqlite.exec('PRAGMA cache_size = -32000');
    // In bytes. The log shrinks to this once a long snapshot has closed.
    this.sqlite.exec('PRAGMA journal_size_limit = 64000000');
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
}
