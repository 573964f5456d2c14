import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Failure, messageOf } from '../failure';
import { damageIn } from '../storage/damage';
import { DATABASE_FILE, whatToDoWithNoBackup } from '../storage/data-folder';
import { LAYOUT } from '../storage/layout';
import { hasCode } from '../storage/libsql';
import { lockFolder } from '../storage/lock';
import { FileSnapshot } from '../storage/queries';
import { BACKUPS, type Backup, listAll, listBackups, nextFileName, PARTIAL, picturesOf, SET_ASIDE } from './catalogue';
import { checkCopy, copyDatabase, createPrivateFile } from './copy';
import { storedPictures, writePictureList } from './needed-pictures';

export interface Restored {
  backup: Backup;
  /** Newer backups that could not be used. */
  passedOver: { name: string; fault: string }[];
  /** Where the database that was there has gone. */
  setAside: string | null;
  missingPictures: number;
}

/** The titles of a backup's tables, or why it cannot be restored. */
export function contentsOf({ file }: Backup): { titles: string[] } | { fault: string } {
  let snapshot: FileSnapshot | undefined;
  try {
    const damage = damageIn(file);
    if (damage) return { fault: `damaged: ${damage}` };
    snapshot = new FileSnapshot(file);
    if (snapshot.stepsRun > LAYOUT.length) return { fault: 'written by a newer Hexroad' };
    const tables = snapshot.all<{ title: string }>('SELECT title FROM tables ORDER BY played_at DESC');
    return { titles: tables.map(({ title }) => title) };
  } catch (error) {
    return { fault: `unreadable: ${messageOf(error)}` };
  } finally {
    snapshot?.close();
  }
}

function choose(data: string, name?: string): Pick<Restored, 'backup' | 'passedOver'> {
  const passedOver: Restored['passedOver'] = [];
  const isNamed = (backup: Backup): boolean => [backup.name, `${backup.name}.db`].includes(name ?? '');
  for (const backup of name === undefined ? listBackups(data) : listAll(data).filter(isNamed)) {
    const contents = contentsOf(backup);
    if ('titles' in contents) return { backup, passedOver };
    passedOver.push({ name: backup.name, fault: contents.fault });
  }
  const [first] = passedOver;
  if (name !== undefined)
    throw new Failure(
      first
        ? `${first.name} is ${first.fault}. Nothing was changed.`
        : `There is no backup called "${name}". See --list.`,
    );
  const found = first
    ? `None of the backups in ${join(data, BACKUPS)} is sound`
    : `There is no backup in ${join(data, BACKUPS)}`;
  throw new Failure(`${found}, so nothing was changed. ${whatToDoWithNoBackup}`);
}

/** Hexroad 0.1.0 takes no lock file, but locks the database itself. */
function throwIfLocked(file: string): void {
  // Opening an empty database would delete its log.
  if (!statSync(file, { throwIfNoEntry: false })?.size) return;
  try {
    new FileSnapshot(file).close();
  } catch (error) {
    if (hasCode(error, 'SQLITE_BUSY')) throw error;
  }
}

function setAside(data: string): string | null {
  const file = join(data, DATABASE_FILE);
  const endings = ['', '-wal', '-journal'].filter((ending) => existsSync(file + ending));
  if (endings.length === 0) return null;
  mkdirSync(join(data, SET_ASIDE), { recursive: true, mode: 0o700 });
  const aside = join(data, SET_ASIDE, nextFileName(data, SET_ASIDE));
  // A damaged file cannot say which pictures it needs.
  writePictureList(aside, storedPictures(data));
  for (const ending of endings) renameSync(file + ending, aside + ending);
  if (!existsSync(aside)) createPrivateFile(aside);
  return aside;
}

/** Puts back the named backup, or the latest sound one. The present file is moved only once a sound copy is ready. */
export async function restoreBackup(data: string, name?: string): Promise<Restored> {
  const file = join(data, DATABASE_FILE);
  let unlock: (() => void) | undefined;
  try {
    unlock = lockFolder(data);
    throwIfLocked(file);
    const chosen = choose(data, name);
    await rm(file + PARTIAL, { force: true });
    try {
      createPrivateFile(file + PARTIAL);
      copyDatabase(chosen.backup.file, file + PARTIAL);
      checkCopy(file + PARTIAL);
      const aside = setAside(data);
      await rm(`${file}-shm`, { force: true });
      renameSync(file + PARTIAL, file);
      const stored = new Set(storedPictures(data));
      const missingPictures = picturesOf(chosen.backup)?.filter((id) => !stored.has(id)).length ?? 0;
      return { ...chosen, setAside: aside, missingPictures };
    } finally {
      await rm(file + PARTIAL, { force: true });
    }
  } catch (error) {
    if (error instanceof Failure) throw error;
    if (hasCode(error, 'SQLITE_BUSY'))
      throw new Failure(`Hexroad is running on the data folder ${data}. Stop it first.`);
    throw new Failure(`Hexroad could not restore the data folder ${data}: ${messageOf(error)}.`);
  } finally {
    unlock?.();
  }
}
