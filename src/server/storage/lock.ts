import { join } from 'node:path';
import { loadLibsql } from './libsql';

export const LOCK_FILE = 'hexroad.db-lock';

/**
 * Takes a data folder for this process, and returns what gives it up. Throws SQLITE_BUSY if another has it.
 * The lock is SQLite's, on an empty file, so the system lets go of it however the process ends.
 */
export function lockFolder(folder: string): () => void {
  const lock = new (loadLibsql())(join(folder, LOCK_FILE));
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    throw error;
  }
  return () => void lock.close();
}
