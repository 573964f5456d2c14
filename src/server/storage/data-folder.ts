import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { listAll, listBackups, namesIn } from '../backups/catalogue';
import { Failure } from '../failure';
import { PICTURES, pictureIdOfFolder } from '../pictures/layout';
import { damageIn, sizeOf } from './damage';
import { LAYOUT } from './layout';
import { loadLibsql } from './libsql';
import { FileSnapshot } from './queries';

export const DATABASE_FILE = 'hexroad.db';

const LAUNCHERS: Record<string, string> = { start: 'npm start --', dev: 'npm start --', npx: 'npx hexroad' };

function quoted(path: string): string {
  if (process.platform === 'win32') return `"${path}"`;
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

/** As it is typed by someone who started Hexroad the way that this process was started. */
export function restoreCommand(folder: string): string {
  const program = LAUNCHERS[process.env.npm_lifecycle_event ?? ''] ?? 'hexroad';
  return `${program} restore --data ${quoted(folder)}`;
}

export const whatToDoWithNoBackup =
  'If you have a copy of the data folder, put that back. If not, move the folder somewhere safe, start again, and import any tables that you have exported.';

export function damageReport(folder: string, damage: string): string {
  const advice =
    listBackups(folder).length > 0
      ? `To put back the latest sound backup, run: ${restoreCommand(folder)}`
      : `There is no backup for \`${restoreCommand(folder)}\` to put back. ${whatToDoWithNoBackup}`;
  return `The database ${join(folder, DATABASE_FILE)} is damaged: ${damage}. ${advice}`;
}

/** The folder of pictures is made only once a first start has saved its database. Another program's does not count. */
function hasBeenUsed(folder: string): boolean {
  const pictures = namesIn(join(folder, PICTURES)).filter((name) => !name.startsWith('.'));
  const isOurs = existsSync(join(folder, PICTURES)) && (pictures.length === 0 || pictures.some(pictureIdOfFolder));
  return isOurs || listAll(folder).length > 0;
}

function stepsRunIn(file: string): number {
  const snapshot = new FileSnapshot(file);
  try {
    return snapshot.stepsRun;
  } finally {
    snapshot.close();
  }
}

function damageAtStart(folder: string): string | null {
  const file = join(folder, DATABASE_FILE);
  // A crash while the journal mode was changing leaves this. Reading rolls it back, which takes a connection that may write.
  if (existsSync(`${file}-journal`) && sizeOf(file) > 0) {
    const sqlite = new (loadLibsql())(file);
    try {
      sqlite.exec('PRAGMA user_version');
    } finally {
      sqlite.close();
    }
  }
  if (sizeOf(file) === 0) {
    if (!hasBeenUsed(folder) && sizeOf(`${file}-wal`) === 0) return null;
    return existsSync(file) ? 'the file is empty' : 'the file is missing';
  }
  const damage = damageIn(file);
  if (damage) return damage;
  const stepsRun = stepsRunIn(file);
  if (stepsRun > LAYOUT.length) throw new Error('it was written by a newer Hexroad, so update this one');
  return stepsRun === 0 && hasBeenUsed(folder) ? 'the file holds nothing' : null;
}

/** Throws unless the folder is new, or has a sound database that this version can use. */
export function checkDataFolder(folder: string): void {
  const damage = damageAtStart(folder);
  if (damage) throw new Failure(damageReport(folder, damage));
}
