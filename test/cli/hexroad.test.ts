import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { runDown, sampleSave, takeTheHit } from '../formats/sample';
import { connect, folderWith, post, serve, shown, tempFolder } from '../server/harness';
import { walled } from '../support/universal-vtt';
import { buildCommandFirst, command, hexroad, started } from './command';

buildCommandFirst();

async function finished(data, ...args) {
  const { child, exited } = hexroad(data, ...args);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), exited]);
  return { status, stdout, stderr };
}

function expectFailure({ status, stdout, stderr }, reason) {
  expect(stderr.split('\n')).toEqual([expect.stringMatching(reason), '']);
  expect([status, stdout]).toEqual([1, '']);
}

test('killed in the middle of a Run Down prompt, it comes back at that prompt', async () => {
  const setup = await serve();
  const { key } = await setup.addGame(sampleSave());
  await setup.close();

  const first = await started(setup.data);
  const gm = await connect(first, key);
  const beforeRunDown = shown(gm);
  const run = runDown(gm.view);
  expect(await gm.send(run, 'the-run-down')).toEqual({ done: true });
  await first.kill();
  expect(gm.view.get('prompt').question.title).toBe('Pickup, react');

  const second = await started(setup.data);
  const again = await connect(second, key);
  expect(await again.send(run, 'the-run-down')).toEqual({ done: true });
  expect(shown(again)).toEqual(shown(gm));
  expect(await again.send(takeTheHit(again.view))).toEqual({ done: true });
  expect(again.view.get('prompt')).toBeUndefined();
  expect(again.view.get('unit', 'pickup').sheet.lastHit).not.toBe('none');
  await again.send({ type: 'undo' });
  expect(shown(again)).toEqual(beforeRunDown);
});

test('it makes its data folder, prints the host’s link, and answers to each allowed name', async () => {
  const server = await started(join(tempFolder(), 'new', 'folder'), '--allow-host', 'A.test', '--allow-host=b.test');
  for (const host of ['a.test', 'b.test']) {
    const { body } = await post(server, '/api/home', { keys: [] }, { host, authorization: `Bearer ${server.hostKey}` });
    expect(body.isHost).toBe(true);
  }
});

test('--version and --help print, and start nothing', async () => {
  const data = join(tempFolder(), 'unmade');
  expect(await finished(data, '--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(await finished(data, '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--allow-host') });
  expect(existsSync(data)).toBe(false);
});

describe('inspect', () => {
  async function run(...args) {
    const child = spawn(process.execPath, [command, ...args]);
    const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
    return { status, stdout, stderr };
  }

  test('a long report reaches a pipe whole', async () => {
    const { status, stdout } = await run('inspect', join(folderWith({ 'a.uvtt': walled(50_000) }), 'a.uvtt'), '--json');
    expect([status, JSON.parse(stdout).walls.length]).toEqual([0, 50_000]);
  });

  test('a file that cannot be read is one line, and status 1', async () => {
    expectFailure(await run('inspect', join(tempFolder(), 'none'), '--json'), /none: There is no such file/);
  });

  test('both kinds of --help describe it', async () => {
    for (const args of [['--help'], ['inspect', '--help']])
      expect(await run(...args)).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('hexroad inspect FILE [--json]'),
      });
  });
});

describe('a failed start is one line, and status 1', () => {
  test('a bad option', async () => {
    expectFailure(await finished(tempFolder(), '--prot', '80'), /Unknown option '--prot'/);
  });

  test('a port in use', async () => {
    const { port } = await serve();
    expectFailure(await finished(tempFolder(), '--port', `${port}`), `Port ${port} is in use`);
  });

  test('a second start on the same folder and port, which leaves the first running', async () => {
    const first = await serve();
    expectFailure(await finished(first.data, '--port', `${first.port}`), /^Hexroad is already running/);
    expect((await post(first, '/api/tables', { starter: 'crossroads' })).status).toBe(200);
  });

  test('a data folder that cannot be made', async () => {
    const file = join(tempFolder(), 'a-file');
    writeFileSync(file, '');
    expectFailure(await finished(join(file, 'data')), /cannot use the data folder .*a-file/);
  });

  test('a database that is something else, which is left alone', async () => {
    const data = tempFolder();
    const [file, content] = [join(data, 'hexroad.db'), 'Notes for next week. '.repeat(50)];
    writeFileSync(file, content);
    expectFailure(await finished(data), /not a database/);
    expect(readFileSync(file, 'utf8')).toBe(content);
  });

  test('a database from a newer version, which is left alone', async () => {
    const { data, database, close } = await serve();
    database.run('PRAGMA user_version = 999');
    await close();
    const before = readFileSync(join(data, 'hexroad.db'));
    expectFailure(await finished(data), /newer Hexroad/);
    expect(readFileSync(join(data, 'hexroad.db')).equals(before)).toBe(true);
  });
});
