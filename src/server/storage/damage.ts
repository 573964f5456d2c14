import { statSync } from 'node:fs';
import { hasCode } from './libsql';
import { FileSnapshot } from './queries';

/** What SQLite says of a file that is not as it wrote it. */
const DAMAGE_CODES = ['SQLITE_CORRUPT', 'SQLITE_NOTADB'];

/**
 * SQLite's own check follows a long value from page to page, but does not look inside the last. That page holds
 * over 500 bytes of the value, and no text of ours has so many zeros in a row.
 */
const BLANK = 'zeroblob(400)';

export const isDamage = (error: unknown): error is Error => hasCode(error, ...DAMAGE_CODES);

export const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

function hasBlankPage(snapshot: FileSnapshot): boolean {
  const tables = snapshot.all<{ name: string; test: string }>(`
    SELECT tables.name, group_concat(format('instr(CAST("%w" AS BLOB), ${BLANK})', columns.name), ' OR ') AS test
    FROM saved.sqlite_schema AS tables, pragma_table_info(tables.name, 'saved') AS columns
    WHERE tables.type = 'table' AND columns.type = 'TEXT' GROUP BY tables.name`);
  return tables.some(
    ({ name, test }) => snapshot.all(`SELECT 1 FROM saved."${name}" WHERE ${test} LIMIT 1`).length > 0,
  );
}

/** Reads all of a database file, changes none of it, and says what is wrong with it. Null if it is sound. */
export function damageIn(file: string): string | null {
  // Opening an empty database would delete its log.
  if (sizeOf(file) === 0) return 'the file is empty';
  let snapshot: FileSnapshot | undefined;
  try {
    snapshot = new FileSnapshot(file);
    const [{ page_size: page } = { page_size: 1 }] = snapshot.all<{ page_size: number }>('PRAGMA saved.page_size');
    // After a crash, the rest of the last page may be in the log.
    if (sizeOf(file) % page !== 0 && sizeOf(`${file}-wal`) === 0) return 'the file is cut short';
    const [verdict] = snapshot.all<{ quick_check: string }>('PRAGMA saved.quick_check(1)');
    if (verdict?.quick_check !== 'ok') return `SQLite reports "${verdict?.quick_check.split('\n').at(-1)}"`;
    return hasBlankPage(snapshot) ? 'a page of the file is blank' : null;
  } catch (error) {
    if (!isDamage(error)) throw error;
    return `SQLite reports "${error.message}"`;
  } finally {
    snapshot?.close();
  }
}
