import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

// What a data folder holds besides its database: backups, and the files that a restore has set aside.
// Each is NAME.db, with the ids of the pictures that it needs in NAME.pictures.

export const BACKUPS = 'backups';
export const SET_ASIDE = 'set-aside';
/** Ends the name of a file that is still being written. */
export const PARTIAL = '.partial';

export interface Backup {
  /** Such as `0042_2026-03-14_21-30`, in local time. */
  name: string;
  /** Backups are in this order, whatever the clock has done. */
  number: number;
  /** Such as `2026-03-14`. */
  day: string;
  /** In milliseconds since 1970, to the minute. */
  madeAt: number;
  /** Empty for an ordinary backup. */
  label: string;
  file: string;
  bytes: number;
}

const FILE_NAME = /^((\d+)_(\d{4}-\d\d-\d\d)_(\d\d)-(\d\d)(?:_([\w-]+))?)\.db$/;

export const namesIn = (folder: string): string[] =>
  statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];

function listIn(folder: string): Backup[] {
  return namesIn(folder).flatMap((fileName) => {
    const [, name, number, day = '', hour, minute, label = ''] = FILE_NAME.exec(fileName) ?? [];
    const file = join(folder, fileName);
    const bytes = statSync(file, { throwIfNoEntry: false })?.size;
    if (!name || bytes === undefined) return [];
    return { name, number: Number(number), day, madeAt: Date.parse(`${day}T${hour}:${minute}`), label, file, bytes };
  });
}

/** Newest first, with the files that were set aside. */
export const listAll = (data: string): Backup[] =>
  [BACKUPS, SET_ASIDE].flatMap((folder) => listIn(join(data, folder))).sort((a, b) => b.number - a.number);

/** Newest first. */
export const listBackups = (data: string): Backup[] => listAll(data).filter(({ label }) => label !== SET_ASIDE);

export function nextFileName(data: string, label: string): string {
  const number = String((listAll(data)[0]?.number ?? 0) + 1).padStart(4, '0');
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return `${number}_${local.slice(0, 10)}_${local.slice(11, 13)}-${local.slice(14, 16)}${label && `_${label}`}.db`;
}

export const pictureListOf = (file: string): string => file.replace(/\.db$/, '.pictures');

/** Null if its list is lost. */
export function picturesOf({ file }: Backup): string[] | null {
  const list = pictureListOf(file);
  return existsSync(list) ? readFileSync(list, 'utf8').split(/\s+/).filter(Boolean) : null;
}

/** Whether a backup needs a picture. One that is still being made, or that has lost its list, may need any. */
export function neededByBackups(data: string): (picture: string) => boolean {
  const lists = listAll(data).map(picturesOf);
  if (lists.includes(null) || namesIn(join(data, BACKUPS)).some((name) => name.endsWith(PARTIAL))) return () => true;
  const needed = new Set(lists.flat());
  return (picture) => needed.has(picture);
}
