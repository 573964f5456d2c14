import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'libsql';
import { Failure, messageOf } from '../failure';
import { Alarm } from './alarm';
import { isDamage } from './damage';
import { checkDataFolder, DATABASE_FILE, damageReport } from './data-folder';
import { FileGuard } from './file-guard';
import { LAYOUT } from './layout';
import { hasCode, loadLibsql } from './libsql';
import { lockFolder } from './lock';
import { FileSnapshot, Reader, type Snapshot, type Values } from './queries';

/** So that the GM hears of a lost file before anyone has a move refused. */
const WATCH_MS = 2000;

// Players read these too, so they name no path.
const LOST = 'Hexroad’s data folder, or the database in it, was removed or replaced.';
const DAMAGED = 'Hexroad’s database is damaged. Its terminal says how to restore a backup.';

/** The SQLite file of a data folder, which this process alone writes to. */
export class Database extends Reader {
  readonly alarm = new Alarm();
  /** Called after each write that is saved. */
  onWrite = (): void => {};
  readonly file: string;
  private readonly snapshots = new Set<Snapshot>();
  private readonly guard: FileGuard;
  private readonly watch = setInterval(() => this.whyNotWrite(), WATCH_MS).unref();
  private isDamaged = false;

  private constructor(
    readonly folder: string,
    sqlite: Sqlite.Database,
    private readonly unlock: () => void,
  ) {
    super(sqlite);
    this.file = join(folder, DATABASE_FILE);
    this.guard = new FileGuard(this.file);
  }

  /** Ready for use. A server takes the two steps apart, with a backup between them. */
  static open(folder: string): Database {
    const database = Database.openAsItIs(folder);
    database.runLayout();
    return database;
  }

  /** Takes the folder and checks its database, which may be empty or in an older layout. */
  static openAsItIs(folder: string): Database {
    const Libsql = loadLibsql();
    let unlock: (() => void) | undefined;
    try {
      // The file holds every key.
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      unlock = lockFolder(folder);
      checkDataFolder(folder);
      const sqlite = new Libsql(join(folder, DATABASE_FILE));
      configure(sqlite);
      return new Database(folder, sqlite, unlock);
    } catch (error) {
      unlock?.();
      // Hexroad 0.1.0 locks the database itself, which gives the same error.
      if (hasCode(error, 'SQLITE_BUSY')) throw new Failure(`Hexroad is already running on the data folder ${folder}.`);
      throw error instanceof Failure ? error : cannotUse(folder, error);
    }
  }

  /** How many of the layout's steps the file has had. */
  get stepsRun(): number {
    return this.all<{ user_version: number }>('PRAGMA user_version')[0]?.user_version ?? 0;
  }

  get isFileLost(): boolean {
    return !this.guard.isIntact;
  }

  /** The file has left the folder, but this connection can still read it as it was. */
  get canBeRescued(): boolean {
    return this.isFileLost && this.guard.isUnchanged;
  }

  runLayout(): void {
    try {
      this.transaction(() => {
        for (const step of LAYOUT.slice(this.stepsRun)) this.sqlite.exec(step);
        this.sqlite.exec(`PRAGMA user_version = ${LAYOUT.length}`);
      });
    } catch (error) {
      throw cannotUse(this.folder, error);
    }
  }

  /** What is saved now, to read at leisure while play goes on. Close it: the log grows for as long as it is open. */
  snapshot(): Snapshot {
    // Only this connection can still read a lost file, and nothing is written to it meanwhile.
    if (this.isFileLost) return Object.assign(new Reader(this.sqlite), { close() {} });
    const snapshot = new FileSnapshot(this.file, {
      onClose: () => this.snapshots.delete(snapshot),
      explain: (error) => this.explain(error),
    });
    this.snapshots.add(snapshot);
    return snapshot;
  }

  run(sql: string, values: Values = []): void {
    if (this.sqlite.inTransaction) this.statement(sql).run(values);
    else this.write(() => this.run(sql, values));
  }

  /** When this returns, all of the work is on the disk. When it throws, none is. */
  write<Result>(work: () => Result): Result {
    const reason = this.whyNotWrite();
    if (reason) throw new Failure(`That could not be saved, so nothing was changed. ${reason}`);
    try {
      const result = this.transaction(work);
      this.onWrite();
      return result;
    } catch (error) {
      if (isDamage(error)) throw this.explain(error);
      if (!(error instanceof loadLibsql().SqliteError)) throw error;
      throw new Failure(`That could not be saved, so nothing was changed: ${error.message}.`);
    }
  }

  /** Null if a write now would be there at the next start. A folder that is moved back is used again. */
  whyNotWrite(): string | null {
    if (this.isDamaged) return DAMAGED;
    const reason = this.isFileLost ? LOST : null;
    if (this.alarm.setStoppage(reason) && reason)
      console.error(
        `${this.file} was removed or replaced, so nothing more can be saved. If you moved it, move it back. ` +
          'If not, export your tables now. Ctrl+C then rescues what it can as a backup.',
      );
    return reason;
  }

  /** Nothing is written after this, since a restore would lose it. */
  noteDamage(damage: string): void {
    this.isDamaged = true;
    if (this.alarm.setStoppage(DAMAGED)) console.error(`Stop Hexroad. ${damageReport(this.folder, damage)}`);
  }

  /** Folds the log into the file. libsql keeps that open until its statements are collected, but outside WAL mode it holds no lock. */
  close(): void {
    clearInterval(this.watch);
    this.alarm.onChange = () => {};
    for (const snapshot of this.snapshots) snapshot.close();
    try {
      // What has these names now is not ours to change.
      if (!this.isFileLost) this.sqlite.exec('PRAGMA journal_mode = DELETE');
    } catch (error) {
      console.error(`The last changes stay in ${DATABASE_FILE}-wal, so keep that file too: ${messageOf(error)}.`);
    }
    this.sqlite.close();
    this.guard.close();
    this.unlock();
  }

  protected override explain(error: unknown): unknown {
    // Stored JSON that does not parse harms only its own table.
    if (error instanceof SyntaxError) console.error(damageReport(this.folder, 'a stored record cannot be read'));
    else if (!isDamage(error)) return error;
    else if (this.isFileLost) return new Failure(LOST);
    else this.noteDamage(`SQLite reports "${error.message}"`);
    return new Failure(DAMAGED);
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
      this.guard.noteOwnWrite();
    }
  }
}

const cannotUse = (folder: string, error: unknown): Failure =>
  new Failure(`Hexroad cannot use the data folder ${folder}: ${messageOf(error)}.`);

function configure(sqlite: Sqlite.Database): void {
  // FULL syncs the log at each commit, and on macOS only `fullfsync` reaches past the drive's cache.
  sqlite.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON');
  // In kB. A large map's import would overflow the usual 2 MB, and write some pages twice.
  sqlite.exec('PRAGMA cache_size = -32000');
  // In bytes. The log shrinks to this once a long snapshot has closed.
  sqlite.exec('PRAGMA journal_size_limit = 64000000');
  // The first read creates the log.
  sqlite.exec('PRAGMA schema_version');
}
