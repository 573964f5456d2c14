import { appendFileSync, writeFileSync } from 'node:fs';
import { damageIn } from '../storage/damage';
import { loadLibsql } from '../storage/libsql';
import { attachReadOnly } from '../storage/queries';

/** SQLite copies into an empty file and keeps its permissions. A database holds every key. */
export const createPrivateFile = (file: string): void => writeFileSync(file, '', { mode: 0o600, flag: 'wx' });

/** Copies a database as it is at this moment, with what is in its log, into an empty file. */
export function copyDatabase(from: string, to: string): void {
  const sqlite = new (loadLibsql())(':memory:');
  attachReadOnly(sqlite, from);
  try {
    sqlite.prepare('VACUUM saved INTO ?').run([to]);
  } finally {
    sqlite.exec('DETACH saved');
    sqlite.close();
  }
}

/** Syncs a copy to the disk, and throws unless it is sound. */
export function checkCopy(file: string): void {
  appendFileSync(file, '', { flush: true });
  const damage = damageIn(file);
  if (damage) throw new Error(`the copy was not sound (${damage})`);
}
