import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { startersOf } from '../../src/engine/contract/ruleset';
import { RULESETS } from '../../src/rules/registry';
import { storeParts } from '../../src/server/storage/saves';
import { insertTable } from '../../src/server/storage/tables';
import { pictureIn } from '../../src/world/art';
import { roll, sampleSave, sampleToken } from '../formats/sample';
import { ask, fixtureFile, playedSave } from '../support/files';
import { inParts, readSave } from '../support/saves';
import { connect, DONE, gathered, playing, post, refusal, serve, shown, terminal } from './harness';

const exported = (server, { key }, history = true) => ask(server, '/api/table/export', key, { history });
const imported = (server, file) => ask(server, '/api/tables/import', '', file);
const rowsIn = ({ database }) =>
  ['tables', 'records', 'history', 'checkpoints'].map((name) => database.all(`SELECT 1 FROM ${name}`).length);

describe('export and import', () => {
  test.each(startersOf(RULESETS))(
    'give an equal table after random play of $starter.title',
    async (start) => {
      const [here, there] = [await serve(), await serve()];
      const table = await here.addGame(playedSave(start, 2, 40));
      const gm = await connect(here, table.key);
      const { art } = await ask(here, '/api/tokens', table.key, (await sampleToken()).picture);
      const picture = await here.lobby.pictures.read(pictureIn(art).id);
      const subject = { kind: 'profile', id: gm.view.all('unit')[0].id };
      expect(await gm.send({ type: 'edit', subject, path: ['art'], value: art })).toEqual(DONE);
      await gm.send(roll());
      await gm.send({ type: 'undo' });

      const copy = await imported(there, await exported(here, table));
      expect(copy.refused).toBeUndefined();
      expect(readSave(there.database, copy.id)).toEqual(readSave(here.database, table.id));
      expect(await there.lobby.pictures.read(pictureIn(art).id)).toEqual(picture);
      const other = await connect(there, copy.key);
      expect([shown(other), other.history]).toEqual([shown(await connect(here, table.key)), gm.history]);
    },
    60_000,
  );

  test('an export holds no key or invitation, and an import issues new ones and seats nobody', async () => {
    const { server, table, ana, code, screenKey } = await gathered();
    const file = await exported(server, table);
    const text = Object.values(unzipSync(file))
      .map((bytes) => strFromU8(bytes))
      .join('');
    const secrets = [table.key, ana.key, code, screenKey, server.lobby.hostKey];
    expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);

    const copy = await imported(server, file);
    const { roomStatus, view } = await connect(server, copy.key);
    expect(copy.title).toBe('Lay-by 2');
    expect(
      [copy.key, roomStatus.joinLinks.invitation, roomStatus.joinLinks.screenKey].filter((key) =>
        secrets.includes(key),
      ),
    ).toEqual([]);
    expect([roomStatus.players, view.get('unit', 'truck').owners]).toEqual([[], []]);
  });

  test('an import opens with the autopilot stopped', async () => {
    const server = await serve();
    const { roomStatus } = await connect(server, (await imported(server, fixtureFile('table-1.zip'))).key);
    expect(roomStatus.autopilot.on).toBe(false);
  });

  test('a roll that was waiting still waits after an import and a change, whoever it waited for', async () => {
    const { server, table, gm } = await gathered();
    await gm.socket.emitWithAck('preferences', { ownDice: true });
    await gm.send(roll());
    await gm.socket.emitWithAck('preferences', { ownDice: false });
    const other = await connect(server, (await imported(server, await exported(server, table))).key);
    expect(await other.send({ type: 'reactions', unit: 'truck', reactions: 'never' })).toEqual(DONE);
    expect(other.view.get('prompt').question.kind).toBe('roll');
  });

  test('the longest title, and the numbered title of its copy, are both ones that Rename takes', async () => {
    const { server, table } = await gathered();
    const rename = ({ key }, name) => ask(server, '/api/table/rename', key, { name });
    expect(await rename(table, `${'a'.repeat(77)}🚗b`)).toEqual(DONE);
    const copy = await imported(server, await exported(server, table));
    expect(copy.title).toBe(`${'a'.repeat(77)} 2`);
    expect(await rename(copy, copy.title)).toEqual(DONE);
  });

  test('without its history, a table stands as it did, with nothing to undo', async () => {
    const { server, table, gm } = await playing(sampleSave((send) => send(roll())));
    const other = await connect(server, (await imported(server, await exported(server, table, false))).key);
    expect([shown(other), other.history]).toEqual([shown(gm), { undo: null, redo: null }]);
  });

  test('a refused import leaves nothing, and neither does one that a crash broke off', async () => {
    const server = await serve();
    expect(await imported(server, fixtureFile('table-1.zip').subarray(0, 900))).toEqual(refusal(/cut short/));
    expect(rowsIn(server)).toEqual([0, 0, 0, 0]);
    server.database.write(() => insertTable(server.database, 'half', sampleSave()));
    await storeParts(server.database, 'half', inParts(sampleSave()).parts);
    expect(rowsIn(await server.restart())).toEqual([0, 0, 0, 0]);
  });

  test('only the table’s GM may use its files, and only one who may start a table may import', async () => {
    const { server, table, ana, screenKey } = await gathered();
    const verbs =
      'export export/ticket encounters/export encounters/export/ticket encounters/import log rename delete restore erase checkpoints checkpoints/save checkpoints/return checkpoints/delete';
    for (const verb of verbs.split(' '))
      for (const key of [ana.key, screenKey, ''])
        expect((await post(server, `/api/table/${verb}`, {}, { authorization: `Bearer ${key}` })).status, verb).toBe(
          403,
        );
    const remote = { host: `192.0.2.1:${server.port}`, authorization: `Bearer ${table.key}` };
    expect((await post(server, '/api/tables/import', 'PK', remote)).body).toEqual(refusal(/host link/));
  });
});

test('a full disk is reported, and no import, checkpoint or design is shown as done', async () => {
  terminal();
  const { server, table } = await playing();
  const before = rowsIn(server);
  server.database.all('PRAGMA max_page_count = 1');
  const full = refusal(/could not be saved.*disk is full/);
  expect(await imported(server, fixtureFile('table-1.zip'))).toEqual(full);
  await vi.waitFor(() => expect(rowsIn(server)).toEqual(before));
  expect(readdirSync(join(server.data, 'pictures'), { recursive: true })).toEqual([]);

  const replies = [];
  while (!replies.at(-1)?.refused && replies.length < 20)
    replies.push(await ask(server, '/api/garage/import', '', fixtureFile('vehicle-1.json')));
  expect(replies.pop()).toEqual(full);
  expect((await ask(server, '/api/garage', '')).designs).toEqual(replies);

  // A checkpoint is one short row, so some fit in the pages that the file already has.
  const save = () => ask(server, '/api/table/checkpoints/save', table.key, { name: '€'.repeat(80) });
  let saved = 0;
  while (!(await save()).refused) saved++;
  expect(await save()).toEqual(full);
  expect((await ask(server, '/api/table/checkpoints', table.key)).checkpoints).toHaveLength(saved);
});

describe('checkpoints', () => {
  const at = (server, { key }, verb, body?) => ask(server, `/api/table/checkpoints${verb}`, key, body);

  test('one brings back a vehicle deleted 50 commands and a restart ago, and going back can be undone', async () => {
    const { server: first, table, gm: early } = await playing();
    const pickup = early.view.get('unit', 'pickup');
    const { checkpoints } = await at(first, table, '/save', { name: ' Before “it” ' });
    await early.send({ type: 'remove', unit: 'pickup' });
    for (let count = 0; count < 50; count++) await early.send(roll());
    const server = await first.restart();
    const gm = await connect(server, table.key);
    const before = shown(gm);

    expect(await at(server, table, '/return', { id: checkpoints[0].id })).toEqual(DONE);
    await gm.caughtUp();
    expect([gm.view.get('unit', 'pickup'), gm.history.undo]).toEqual([pickup, 'Go back to Before “it”']);
    await gm.send({ type: 'undo' });
    expect(shown(gm)).toEqual(before);
  });

  test('they are listed newest first, belong to one table, and stop at 100', async () => {
    const checkpoints = Array.from({ length: 99 }, (_, savedAt) => ({ name: 'Old', savedAt, records: [] }));
    const { server, table } = await playing({ ...sampleSave(), checkpoints });
    const other = await server.addGame(sampleSave());
    const [{ id, name }] = (await at(server, table, '/save', { name: 'New' })).checkpoints;
    expect(name).toBe('New');
    expect(await at(server, other, '/return', { id })).toEqual(refusal(/no such checkpoint/));
    await at(server, other, '/delete', { id });
    expect(await at(server, table, '/save', { name: 'More' })).toEqual(refusal(/at most 100/));
    expect((await at(server, table, '/delete', { id })).checkpoints).toHaveLength(99);
  });
});

describe('saved tables', () => {
  test('a deleted table tells its screens, admits nobody, and is restored with its players', async () => {
    const { server, table, gm, ana, code } = await gathered();
    const [before, dropped] = [shown(ana), Promise.all([gm, ana].map(({ socket }) => once(socket, 'disconnect')))];
    expect(await ask(server, '/api/table/delete', table.key)).toEqual(DONE);
    await dropped;
    for (const { key } of [table, ana]) await expect(connect(server, key)).rejects.toThrow(/has deleted this table/);
    expect((await post(server, '/api/join', { code, name: 'Cy' })).status).toBe(404);
    const home = async (keys) => (await post(server, '/api/home', { keys })).body;
    expect(await home([table.key])).toMatchObject({ tables: [], deleted: [{ id: table.id }] });
    expect((await home([])).deleted).toEqual([]);

    expect(await ask(server, '/api/table/restore', table.key)).toEqual(DONE);
    expect(shown(await connect(server, ana.key))).toEqual(before);
  });

  test('only a deleted table can be erased, and then nothing of it is left', async () => {
    const { server, table } = await gathered();
    await ask(server, '/api/table/checkpoints/save', table.key, { name: 'Now' });
    expect(await ask(server, '/api/table/erase', table.key)).toEqual(refusal(/Only a deleted table/));
    await ask(server, '/api/table/delete', table.key);
    expect(await ask(server, '/api/table/erase', table.key)).toEqual(DONE);
    expect(rowsIn(server)).toEqual([0, 0, 0, 0]);
  });

  test('a new name reaches the screens and the log', async () => {
    const { server, table } = await playing(sampleSave((send) => send(roll('d100', true))));
    expect(await ask(server, '/api/table/rename', table.key, { name: 'Friday' })).toEqual(DONE);
    expect((await connect(server, table.key)).welcome.table.title).toBe('Friday');
    const log = async (secrets) => String(await ask(server, '/api/table/log', table.key, { secrets }));
    expect(await log(true)).toMatch(/^Friday\n.*\[secret\] The GM rolls d100/s);
    expect(await log(false)).not.toContain('d100');
  });
});
