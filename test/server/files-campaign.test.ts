import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { startersOf } from '../../src/engine/contract/ruleset';
import { RULESETS } from '../../src/rules/registry';
import { appendEntry } from '../../src/server/storage/journal';
import { roll, sampleSave, sampleToken, sha256 } from '../formats/sample';
import { ask, fixtureFile, playedSave } from '../support/files';
import { quartered } from '../support/pictures';
import { readSave } from '../support/saves';
import { readTable } from '../support/table-files';
import { line, universalVtt } from '../support/universal-vtt';
import { connect, DONE, playing, refusal, serve } from './harness';

const exported = (server, { key }, history = true) => ask(server, '/api/table/export', key, { history });
const imported = (server, file) => ask(server, '/api/tables/import', '', file);
const at = (server, { key }, path, body?) => ask(server, `/api/table/${path}`, key, body);
const namesAt = async (server, table) => (await at(server, table, 'encounters')).encounters.map(({ name }) => name);
const fetched = ({ port }, url) => fetch(`http://127.0.0.1:${port}${url}`);
const spools = ({ data }) => readdirSync(data).filter((name) => name.startsWith('upload-'));
const show = (gm, encounter, bring = []) => gm.send({ type: 'show', encounter, bring });

/** Adds an encounter with a picture of its own and some walls. */
async function addMap(server, table, name, side = 20) {
  const picture = await quartered(side, 16).png().toBuffer();
  const walls = Array.from({ length: 6 }, (_, index) => line(1, index + 1, 3, index + 1));
  const upload = await ask(server, '/api/maps', table.key, universalVtt({ picture, line_of_sight: walls }));
  const map = { kind: 'file', upload: upload.id, box: { left: 0, top: 0, right: 10, bottom: 8 }, unclosed: 'doors' };
  const wanted = { table: table.id, name, rules: 'speed-bands', grid: 'square', scale: 'dm', fog: 'off', map };
  expect((await ask(server, '/api/encounters', table.key, wanted)).refused).toBeUndefined();
  return { id: (await at(server, table, 'encounters')).encounters.at(-1).id, picture: sha256(picture) };
}

describe('a campaign', () => {
  test('comes back equal, with its maps, checkpoints, backstage work and deleted encounters', async () => {
    const { server, table, gm } = await playing();
    const [bridge, mill] = [await addMap(server, table, 'Bridge'), await addMap(server, table, 'Mill', 21)];
    await at(server, table, 'checkpoints/save', { name: 'Dawn' });
    await at(server, table, 'encounters/change', { id: bridge.id, name: 'Burnt bridge' });
    expect(await show(gm, bridge.id, ['truck'])).toEqual(DONE);
    await at(server, table, 'checkpoints/save', { name: 'Noon' });
    await at(server, table, 'encounters/change', { id: mill.id, deleted: true });
    await gm.send(roll());

    const there = await serve();
    const copy = await imported(there, await exported(server, table));
    expect(readSave(there.database, copy.id)).toEqual(readSave(server.database, table.id));
    expect([bridge, mill].map(({ picture }) => there.lobby.pictures.has(picture))).toEqual([true, true]);
    expect(spools(there)).toEqual([]);
  });

  test('without its history keeps a deleted encounter, and its picture, only if a checkpoint lists it', async () => {
    const { server, table } = await playing();
    const listed = await addMap(server, table, 'Bridge');
    await at(server, table, 'checkpoints/save', { name: 'Dawn' });
    const unlisted = await addMap(server, table, 'Mill', 21);
    await at(server, table, 'encounters/change', { id: listed.id, name: 'Ford' });
    for (const { id } of [listed, unlisted]) await at(server, table, 'encounters/change', { id, deleted: true });
    const file = await exported(server, table, false);
    const { history, pictures } = await readTable(file);
    expect([history, [...pictures.keys()]]).toEqual([[], [listed.picture]]);
    expect(await namesAt(server, await imported(server, file))).toEqual(['Lay-by', 'Ford']);
  });

  test('is exported without a lost picture, naming what lacks it, and the file plays', async () => {
    const { server, table, gm } = await playing();
    const [bridge, mill] = [await addMap(server, table, 'Bridge'), await addMap(server, table, 'Mill', 21)];
    const { art } = await ask(server, '/api/tokens', table.key, (await sampleToken()).picture);
    await gm.send({ type: 'edit', subject: { kind: 'profile', id: 'truck' }, path: ['art'], value: art });
    const folderOf = (id) => server.lobby.pictures.folderOf(id);
    rmSync(folderOf(bridge.picture), { recursive: true });
    writeFileSync(join(folderOf(art.split(':')[1]), 'original'), 'spoilt');

    const { url, warning } = await at(server, table, 'export/ticket', { history: true });
    expect(warning).toMatch(/the token of “Truck” in “Lay-by” and the map of “Bridge”\./);
    const there = await serve();
    const copy = await imported(there, Buffer.from(await (await fetched(server, url)).arrayBuffer()));
    const other = await connect(there, copy.key);
    expect([other.view.get('unit', 'truck').art, there.lobby.pictures.has(mill.picture)]).toEqual(['car', true]);
    expect(await show(other, bridge.id, ['truck'])).toEqual(DONE);
  });
});

test('a ticket holds no key, works once, and gives the table as it was when it was asked for', async () => {
  const { server, table, gm } = await playing();
  const { url, warning } = await at(server, table, 'export/ticket', { history: true });
  expect([url.includes(table.key), warning]).toEqual([false, undefined]);
  expect(await gm.send({ type: 'remove', unit: 'pickup' })).toEqual(DONE);
  const { records } = await readTable(Buffer.from(await (await fetched(server, url)).arrayBuffer()));
  expect(records.map(({ id }) => id)).toContain('pickup');
  expect((await fetched(server, url)).status).toBe(404);
});

test('a download that is broken off lets go of its snapshot', async () => {
  // More than the sockets' buffers hold.
  const history = Array.from({ length: 40 }, () => ({ step: 1, label: randomBytes(3e5).toString('base64') }));
  const { server, table } = await playing();
  server.database.write(() => {
    for (const entry of history) appendEntry(server.database, table.id, entry);
  });
  const opened = vi.spyOn(server.database, 'snapshot');
  const { url } = await at(server, table, 'export/ticket', { history: true });
  const closed = vi.spyOn(opened.mock.results[0].value, 'close');
  const download = request({ host: '127.0.0.1', port: server.port, path: url }).end();
  await once(download, 'response');
  expect(closed).not.toHaveBeenCalled();
  download.destroy();
  await vi.waitFor(() => expect(closed).toHaveBeenCalled(), 20_000);
});

describe('an import leaves nothing', () => {
  const begun = (server, headers = {}) =>
    request({ host: '127.0.0.1', port: server.port, method: 'POST', path: '/api/tables/import', headers }).on(
      'error',
      () => {},
    );

  test('when it is cancelled while the file is sent, or while it is read', async () => {
    const server = await serve();
    const sending = begun(server);
    sending.write('PK');
    await vi.waitFor(() => expect(spools(server)).toHaveLength(1), 20_000);
    sending.destroy();
    const reading = begun(server).end(fixtureFile('table-1.zip'));
    await once(reading, 'response');
    reading.destroy();
    await vi.waitFor(
      () => expect([spools(server), server.database.all('SELECT 1 FROM tables')]).toEqual([[], []]),
      20_000,
    );
    expect(readdirSync(join(server.data, 'pictures'))).toEqual([]);
  });

  test('after a crash, or when it is over the limit', async () => {
    const server = await serve();
    const tooLarge = begun(server, { 'content-length': 8e9 + 1 });
    tooLarge.write('PK');
    expect((await once(tooLarge, 'response'))[0].statusCode).toBe(413);
    tooLarge.destroy();
    writeFileSync(join(server.data, 'upload-abc.tmp'), 'PK');
    expect(spools(await server.restart())).toEqual([]);
  });
});

describe('one encounter', () => {
  const shared = (server, table, id) => at(server, table, 'encounters/export', { id });
  const taken = (server, table, file) => at(server, table, 'encounters/import', file);

  test('goes to another server with its picture and notes, and waits in the list', async () => {
    const { server, table } = await playing();
    const { id, picture } = await addMap(server, table, 'Bridge');
    await at(server, table, 'encounters/change', { id, notes: 'Mined' });
    const there = await playing();
    const { added, encounters } = await taken(there.server, there.table, await shared(server, table, id));
    expect(encounters.at(-1)).toMatchObject({ id: added, name: 'Bridge', notes: 'Mined', onTable: false });
    expect(there.server.lobby.pictures.has(picture)).toBe(true);
    expect(await show(there.gm, added, ['truck'])).toEqual(DONE);
    await there.gm.caughtUp();
    expect([there.gm.view.scene.backdrop.id, there.gm.view.all('feature').length]).toEqual([picture, 6]);
  });

  test.each(startersOf(RULESETS))(
    'of $starter.title keeps its fight, and no trace of a unit that has gone on',
    async (start) => {
      const { server, table, gm } = await playing(playedSave(start, 3, 10));
      const [{ round }, units] = [gm.view.fight, gm.view.all('unit').map(({ id }) => id)];
      const gone = gm.view.fight.active ?? units[0];
      expect(await show(gm, 'second', [gone])).toEqual(DONE);
      const file = await shared(server, table, 'first');
      const records = strFromU8(unzipSync(file)['records.jsonl']).trim().split('\n').map(JSON.parse);
      const of = (...kinds) => records.filter(({ kind }) => kinds.includes(kind));
      expect(of('log', 'dice', 'game', 'removed')).toEqual([]);
      expect(
        of('unit')
          .map(({ id }) => id)
          .sort(),
      ).toEqual(units.filter((id) => id !== gone));
      expect(JSON.stringify(of('fight', 'pack', 'watch', 'agenda'))).not.toContain(`"${gone}"`);
      expect(of('fight')[0].after.round).toBe(round);
      expect(await show(gm, (await taken(server, table, file)).added)).toEqual(DONE);
    },
  );

  test('is numbered if its name is taken, but not for the players', async () => {
    const { server, table } = await playing();
    const { encounters } = await taken(server, table, await shared(server, table, 'first'));
    expect(encounters.at(-1)).toMatchObject({ name: 'Lay-by 2', playersName: 'Lay-by' });
  });

  test('has no owners', async () => {
    const save = sampleSave();
    const owned = (put) => (put.kind === 'unit' ? { ...put, after: { ...put.after, owners: ['ana'] } } : put);
    const { server, table } = await playing({ ...save, backstage: save.records.map(owned) });
    expect(strFromU8(unzipSync(await shared(server, table, 'second'))['records.jsonl'])).not.toContain('"ana"');
  });

  test('is refused by other rules and as a table, and a table is refused as one, each with what to do', async () => {
    const { server, table } = await playing();
    const file = await shared(server, table, 'first');
    const [{ starter }] = startersOf(RULESETS.filter(({ id }) => id === 'zones'));
    const other = await ask(server, '/api/tables', '', { starter: starter.id });
    expect(await taken(server, other, file)).toEqual(refusal(/is for the rules “.+”.*Import it at a table with those/));
    expect(await imported(server, file)).toEqual(refusal(/one encounter, not a table.*under Encounters/));
    expect(await taken(server, table, fixtureFile('table-1.zip'))).toEqual(refusal(/whole table.*Import a table/));
    expect(await namesAt(server, table)).toEqual(['Lay-by']);
  });
});
