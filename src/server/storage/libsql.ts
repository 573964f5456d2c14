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
