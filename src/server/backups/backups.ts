import { execFile } from 'node:child_process';
import { mkdirSync, renameSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { SAVE_VERSION } from '../../formats/migrations';
import { Failure, messageOf } from '../failure';
import { restoreCommand } from '../storage/data-folder';
import type { Database } from '../storage/database';
import { LAYOUT } from '../storage/layout';
import { BACKUPS, listAll, listBackups, namesIn, nextFileName, PARTIAL, pictureListOf, SET_ASIDE } from './catalogue';
import type { CopierReport } from './copier';
import copierPath from './copier?entry';
import { createPrivateFile } from './copy';
import { backupsToDrop } from './thinning';

const MINUTE = 60_000;
/** A backup follows each change: this soon at the earliest, and this long after the backup before. */
export const BACKUP_DELAY_MS = MINUTE;
export const BACKUP_INTERVAL_MS = 15 * MINUTE;

/** Its number rises with each new layout or format, so that one upgrade's backups are told from the next one's. */
const BEFORE_UPGRADE = `before-upgrade-${LAYOUT.length + SAVE_VERSION}`;

/** Makes a running server's backups, one at a time. */
export class Backups {
  private readonly folder: string;
  private isDue = false;
  private isRunning = false;
  private lastTried = -Infinity;
  private timer: NodeJS.Timeout | undefined;
  private latest: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: Database,
    /** Erases the pictures that nothing needs. */
    private readonly sweepPictures: () => Promise<void>,
  ) {
    this.folder = join(database.folder, BACKUPS);
  }

  /** Throws if an upgrade is waiting and no backup can be made. */
  async beforeUpgrade(): Promise<void> {
    const { database } = this;
    if (database.stepsRun === 0) return;
    const isOld =
      database.stepsRun < LAYOUT.length ||
      database.all('SELECT 1 FROM tables WHERE version < ?', [SAVE_VERSION]).length > 0;
    if (!isOld) return;
    console.log('Backing up your tables, and upgrading them. A long campaign can take a minute or two.');
    try {
      await this.make(BEFORE_UPGRADE);
    } catch (error) {
      throw new Failure(
        `Hexroad backs up your tables before it upgrades them, and could not write to ${this.folder}: ${messageOf(error)}. ` +
          'Nothing was changed. Put that right, and start again.',
      );
    }
  }

  /** From now on, a backup follows each change. One is made at once if the last run ended without it. */
  start(): void {
    const { database } = this;
    this.isRunning = true;
    database.onWrite = () => this.schedule(BACKUP_DELAY_MS);
    const [last] = listAll(database.folder);
    const since = last && last.label !== SET_ASIDE ? last.madeAt : 0;
    if (database.all('SELECT 1 FROM tables WHERE played_at > ? LIMIT 1', [since]).length > 0) this.schedule(0);
  }

  /** Backs up whatever has changed since the last time. Call it once nothing more is written. */
  async stop(): Promise<void> {
    const { database, isRunning } = this;
    this.isRunning = false;
    clearTimeout(this.timer);
    await this.latest;
    if (!isRunning) return;
    if (database.canBeRescued) await this.rescue();
    else if (this.isDue) await this.backUp();
  }

  /** A failure is told in the terminal and to every GM, and it is tried again later. */
  backUp(): Promise<void> {
    const done = this.latest.then(() => this.attempt());
    this.latest = done;
    return done;
  }

  private schedule(soonest: number): void {
    this.isDue = true;
    if (this.timer || !this.isRunning) return;
    const wait = Math.max(soonest, this.lastTried + BACKUP_INTERVAL_MS - performance.now());
    this.timer = setTimeout(() => {
      this.timer = undefined;
      void this.backUp();
    }, wait);
  }

  private async attempt(): Promise<void> {
    const { database } = this;
    this.lastTried = performance.now();
    if (database.whyNotWrite()) return this.schedule(BACKUP_DELAY_MS);
    this.isDue = false;
    try {
      await this.make('');
      database.alarm.setWarning(null);
    } catch (error) {
      console.error(`Hexroad could not make a backup in ${this.folder}: ${messageOf(error)}.`);
      database.alarm.setWarning('The last backup failed. Hexroad’s terminal says why, and it will try again.');
      return this.schedule(BACKUP_DELAY_MS);
    }
    if (!database.whyNotWrite()) await this.sweepPictures().catch(console.error);
  }

  /** The file is gone from the folder, but can be read for as long as it is open. */
  private async rescue(): Promise<void> {
    const { database } = this;
    try {
      await this.make('', (partial) => database.all('VACUUM INTO ?', [partial]));
      console.error(
        `Your tables were rescued into ${this.folder}. To use them, run: ${restoreCommand(database.folder)}`,
      );
    } catch (error) {
      console.error(`Your tables could not be rescued into ${this.folder}: ${messageOf(error)}.`);
    }
  }

  /** `fill` copies the database, in place of the copier. */
  private async make(label: string, fill?: (partial: string) => unknown): Promise<void> {
    const { database } = this;
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    await this.clearLeftovers();
    const file = join(this.folder, nextFileName(database.folder, label));
    try {
      createPrivateFile(file + PARTIAL);
      fill?.(file + PARTIAL);
      const { error, damage } = await runCopier([database.folder, file, ...(fill ? [] : [database.file])]);
      if (damage && !database.isFileLost) database.noteDamage(damage);
      if (error) throw new Error(error);
      if (!fill && database.isFileLost) throw new Error('the database was replaced meanwhile');
      renameSync(file + PARTIAL, file);
      for (const old of backupsToDrop(listBackups(database.folder))) await rm(old.file);
    } finally {
      await this.clearLeftovers();
    }
  }

  /** What a failed backup has left, and the picture lists of those that are gone. */
  private async clearLeftovers(): Promise<void> {
    const lists = new Set(listBackups(this.database.folder).map(({ file }) => pictureListOf(file)));
    for (const name of namesIn(this.folder)) {
      const file = join(this.folder, name);
      if (/^\d+_.+\.(pictures|db\.partial(-journal)?)$/.test(name) && !lists.has(file)) await rm(file, { force: true });
    }
  }
}

async function runCopier(args: string[]): Promise<CopierReport> {
  const running = promisify(execFile)(process.execPath, [copierPath, ...args]);
  const { stdout } = await running.catch((error) => {
    throw error.signal ? new Error(`it was stopped by ${error.signal}`) : error;
  });
  return JSON.parse(stdout);
}
