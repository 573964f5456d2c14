import { createRequire } from 'node:module';
import type Sqlite from 'libsql';
import { Failure } from '../failure';

const NO_RUNTIME =
  'Hexroad cannot load SQLite, which on Windows needs the Microsoft Visual C++ runtime. ' +
  'Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe and start again.';

/** Loaded on demand, since an `import` that fails would end the process before the cause could be explained. */
export function loadLibsql(
  load: (name: string) => typeof Sqlite = createRequire(import.meta.url),
  platform = process.platform,
): typeof Sqlite {
  try {
    return load('libsql');
  } catch (error) {
    // Windows says only that a module was not found, and names libsql's own file in place of the missing one.
    const isDllMissing = platform === 'win32' && (error as NodeJS.ErrnoException).code === 'ERR_DLOPEN_FAILED';
    throw isDllMissing ? new Failure(NO_RUNTIME) : error;
  }
}

/** Whether an error is SQLite's, with one of these codes or a finer one, such as SQLITE_BUSY_RECOVERY for SQLITE_BUSY. */
export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  error instanceof Error && 'code' in error && codes.some((code) => String(error.code).startsWith(code));
