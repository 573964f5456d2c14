import { expect, test } from 'vitest';
import { Failure } from '../../src/server/failure';
import { loadLibsql } from '../../src/server/storage/libsql';

const failing = (code) => () => {
  throw Object.assign(new Error('The specified module could not be found.'), { code });
};

test('on Windows, SQLite that does not load is explained by the Visual C++ runtime', () => {
  const load = () => loadLibsql(failing('ERR_DLOPEN_FAILED'), 'win32');
  expect(load).toThrow(Failure);
  expect(load).toThrow(/Visual C\+\+ runtime.*vc_redist\.x64\.exe/);
});

test.each([
  ['ERR_DLOPEN_FAILED', 'linux'],
  ['MODULE_NOT_FOUND', 'win32'],
])('%s on %s keeps its own cause', (code, platform) => {
  expect(() => loadLibsql(failing(code), platform)).toThrow('The specified module could not be found.');
});
