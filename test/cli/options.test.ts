import { isAbsolute, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parseOptions } from '../../src/cli/options';
import { ownOrigin } from '../../src/server/addresses';

test('by default it listens on every address, opens the browser, and saves in a folder of its own', () => {
  const { data, ...options } = parseOptions([]);
  expect(options).toMatchObject({ port: 4390, host: undefined, allowHosts: [], open: true });
  expect(isAbsolute(data)).toBe(true);
  expect(data).toContain('hexroad');
});

test('a relative data folder is taken from the current one', () => {
  expect(parseOptions(['--data', 'saves']).data).toBe(resolve('saves'));
});

test.each([
  [['--port', 'eighty'], /--port takes a number.*"eighty"/],
  [['--port', '65536'], /0 to 65535/],
  [['--port', '80.5'], /--port takes a number/],
  [['--port='], /--port takes a number/],
  [['--port'], /--port.*missing/],
  [['--data', '--no-open'], /--data/],
  [['--data='], /--data needs a folder/],
  [['--host='], /--host needs an address/],
  [['--allow-host', 'http://table.test'], /bare name/],
  [['--allow-host', 'table.test:80'], /bare name/],
  [['crossroads'], /Unexpected argument 'crossroads'/],
])('%j is refused in one line', (args, reason) => {
  expect(() => parseOptions(args)).toThrow(reason);
  expect(() => parseOptions(args)).not.toThrow(/\n/);
});

test.each([
  ['::', 'http://localhost:80'],
  ['0.0.0.0', 'http://localhost:80'],
  ['::1', 'http://[::1]:80'],
  ['192.168.1.20', 'http://192.168.1.20:80'],
])('listening on %s, the link is %s', (address, link) => {
  expect(ownOrigin({ address, port: 80 })).toBe(link);
});
