import type { Backup } from './catalogue';

// Only days and months that have a backup are counted, so a long break from play costs none.
const RECENT = 4;
const DAYS = 7;
const MONTHS = 12;
const UPGRADES = 2;

export const MAX_BACKUP_BYTES = 2e9;
/** However large the database, there is room for this many. */
const MIN_ROOM = 3;

/** The first in the list for each key. */
const firstOfEach = (backups: Backup[], keyOf: (backup: Backup) => string): Backup[] =>
  backups.filter((backup, index) => backups.findIndex((other) => keyOf(other) === keyOf(backup)) === index);

/** Given the backups, newest first, of which the first has just been found sound. That one is always kept. */
export function backupsToDrop(backups: Backup[], maxBytes = MAX_BACKUP_BYTES): Backup[] {
  const days = firstOfEach(backups, ({ day }) => day).slice(0, DAYS);
  const months = firstOfEach(backups, ({ day }) => day.slice(0, 7)).slice(0, MONTHS);
  // An upgrade that fails is tried at each start, and only the first backup is from before any of it.
  const labelled = backups.filter(({ label }) => label !== '');
  const upgrades = firstOfEach(labelled, ({ label }) => label)
    .slice(0, UPGRADES)
    .flatMap((last) => [labelled.findLast(({ label }) => label === last.label) as Backup, last]);
  // When space is short, the first of these stay.
  const wanted = [
    ...days.slice(0, 2),
    ...upgrades.slice(0, 1),
    ...days,
    ...backups.slice(0, RECENT),
    ...upgrades,
    ...months,
  ];

  let room = Math.max(maxBytes, MIN_ROOM * (backups[0]?.bytes ?? 0));
  const kept = new Set<Backup>();
  for (const backup of new Set(wanted)) {
    if (backup.bytes > room) continue;
    room -= backup.bytes;
    kept.add(backup);
  }
  return backups.filter((backup) => !kept.has(backup));
}
