import { execFile } from 'node:child_process';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { post, tempFolder } from '../server/harness';
import { buildCommandFirst, command, started } from './command';

buildCommandFirst();

const run = (...args) => promisify(execFile)(process.execPath, [command, ...args]).catch((failed) => failed);

test('an evening that ends with Ctrl+C is restored after its database is emptied', async () => {
  const data = tempFolder();
  const evening = await started(data);
  const { key } = (await post(evening, '/api/tables', { starter: 'crossroads' })).body;
  expect(await run('restore', '--data', data)).toMatchObject({ code: 1, stderr: expect.stringMatching(/is running/) });
  await evening.kill('SIGINT');
  truncateSync(join(data, 'hexroad.db'));

  const refused = await run('--data', data, '--port', '0', '--host', '127.0.0.1', '--no-open');
  expect([refused.code, refused.stderr]).toEqual([1, expect.stringMatching(/^.*is empty.* restore --data '.*'\n$/)]);
  expect((await run('restore', '--data', data, '--list')).stdout).toMatch(/0001_\S+ .* 1 table: Crossroads/);
  expect((await run('restore', '--data', data)).stdout).toMatch(/^Restored 0001_.*\n.*set-aside/);
  const { body } = await post(await started(data), '/api/home', { keys: [key] });
  expect(body.tables).toMatchObject([{ title: 'Crossroads' }]);
});
