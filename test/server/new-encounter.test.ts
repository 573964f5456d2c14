import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { isOpenAt } from '../../src/engine/visibility/fog';
import { RULESETS } from '../../src/rules/registry';
import { featureSchema } from '../../src/world/feature';
import { sceneSchema } from '../../src/world/scene';
import { cornerOf, quartered } from '../support/pictures';
import { line, universalVtt, walled } from '../support/universal-vtt';
import { campaignOf } from './campaign/helpers';
import { call, connect, DONE, gathered, post, refusal, serve, shown, terminal } from './harness';

const BLANK = { kind: 'blank', width: 60, height: 40, ground: 'grass' };
const TOWN = { kind: 'generated', style: 'town', seed: 5, width: 60, height: 40 };
const ROAD = { kind: 'road', direction: 'south', length: 5, pitch: 20, guided: true };
const BOX = { left: 0, top: 0, right: 60, bottom: 40 };
const ELSEWHERE = { host: '192.0.2.1' };

const bearing = (key) => ({ authorization: `Bearer ${key}` });

async function create(server, fields, headers) {
  const wanted = { table: null, rules: 'speed-bands', grid: 'square', scale: 'dm', map: BLANK, ...fields };
  return (await post(server, '/api/encounters', wanted, headers)).body;
}

/** The last line of the answer. */
async function upload(server, bytes) {
  const { body } = await call(server, '/api/maps', { method: 'POST', body: bytes });
  return typeof body === 'string' ? JSON.parse(body.trim().split('\n').at(-1)) : body;
}

const fromFile = ({ id }, box = BOX, unclosed = 'windows') => ({ kind: 'file', upload: id, box, unclosed });
const picture = () => quartered(600, 400).png().toBuffer();
const stored = ({ data }) => readdirSync(data, { recursive: true }).filter((name) => name.endsWith('original'));

describe.each(RULESETS)('$title', ({ id: rules, grids, scales, roads, templates }) => {
  test.each([BLANK, TOWN, ...(roads ? [ROAD] : [])])(
    'a $kind map opens empty, takes units, and starts a fight',
    async (map) => {
      const server = await serve();
      const setting = { rules, grid: grids.at(-1), scale: scales[0] };
      const table = await create(server, { ...setting, name: ' Ambush ', map });
      const gm = await connect(server, table.key);
      expect([table.title, gm.view.scene.name, gm.view.all('unit'), gm.view.fight.on]).toEqual([
        'Ambush',
        'Ambush',
        [],
        false,
      ]);
      if (map !== ROAD) expect(gm.view.scene).toMatchObject({ grid: setting.grid, width: 60, height: 40 });
      for (const [side, x] of [
        ['party', 5],
        ['foe', map === ROAD ? -15 : 30],
      ])
        expect(await gm.send({ type: 'add', template: templates[0].id, side, at: { x, y: 0, heading: 90 } })).toEqual(
          DONE,
        );
      expect(await gm.send({ type: 'fight', on: true })).toEqual(DONE);
      expect(gm.view.fight).toMatchObject({ on: true, round: 1 });
    },
  );
});

test('a measure is kept on any kind of map, is the game’s own if none is given, and is refused if it cannot be', async () => {
  const server = await serve();
  const measure = { length: 2.5, unit: 'yards', diagonal: 1.5 };
  const sceneOf = async (fields) =>
    (await connect(server, (await create(server, { rules: 'any-game', ...fields })).key)).view.scene;
  for (const map of [BLANK, TOWN, fromFile(await upload(server, await picture()))])
    expect((await sceneOf({ measure, map })).measure).toEqual(measure);
  expect(await sceneOf({})).toMatchObject({ scale: 'm', measure: { length: 5, unit: 'feet' } });
  expect(await create(server, { measure })).toEqual(refusal('has its own scale'));
  expect(await create(server, { rules: 'any-game', measure: { ...measure, length: 0 } })).toEqual(refusal('0.1'));
});

test('a grid, a scale or a road that the rules do not have is refused', async () => {
  const narrow = { ...RULESETS[0], id: 'narrow', title: 'Narrow', grids: ['square'], scales: ['m'], roads: undefined };
  const server = await serve({ rulesets: [narrow] });
  const refused = (fields) => create(server, { rules: 'narrow', scale: 'm', ...fields });
  expect(await refused({ grid: 'flat-hex' })).toEqual(refusal('Narrow cannot be played on that grid'));
  expect(await refused({ scale: 'dm' })).toEqual(refusal('at that scale'));
  expect(await refused({ map: ROAD })).toEqual(refusal('rolling road'));
  expect(await refused({ rules: 'chess' })).toEqual(refusal('no rules called .chess'));
  expect(await refused({ map: { ...BLANK, width: 1001 } })).toEqual(refusal('map.width'));
  expect(server.lobby.tables()).toEqual([]);
});

test('only a table’s own GM adds to it, in its own rules, and the party comes along', async () => {
  const { server, table, gm, ana } = await gathered();
  const other = await create(server, {});
  const before = shown(gm);
  const adding = { table: table.id, map: ROAD };
  for (const key of ['', ana.key, other.key])
    expect(await create(server, adding, bearing(key))).toEqual(refusal('Only the table’s GM'));
  expect(await create(server, {}, { ...ELSEWHERE, ...bearing(table.key) })).toEqual(refusal('use the host link'));
  expect(await create(server, { ...adding, rules: 'road-chase' }, bearing(table.key))).toEqual(
    refusal('This table plays'),
  );
  await gm.caughtUp();
  expect(shown(gm)).toEqual(before);

  const party = gm.view.all('unit').filter(({ side }) => side === 'party');
  await campaignOf({ server, table, gm }).show((await create(server, adding, bearing(table.key))).added);
  await ana.caughtUp();
  expect(ana.view.scene.name).toBe('Open road');
  expect(ana.view.all('unit').map(({ id, present }) => [id, present])).toEqual(party.map(({ id }) => [id, true]));
});

test.each([
  ['windows', { style: 'window' }],
  ['doors', { style: 'door', open: true }],
])('walls go where the picture goes, and unclosed portals become %s', async (unclosed, becomes) => {
  const server = await serve();
  const portals = [true, false].map((closed) => ({ bounds: line(1, 2, 2, 2), closed }));
  const sent = await upload(
    server,
    universalVtt({ picture: await picture(), line_of_sight: [line(0, 0, 10, 8)], portals }),
  );
  const box = { left: 0.5, top: 0, right: 20.5, bottom: 16 };
  const { key } = await create(server, { map: fromFile(sent, box, unclosed) });
  const restarted = await server.restart();
  const { view } = await connect(restarted, key);
  expect(sceneSchema.parse(view.scene).backdrop).toEqual({ id: sent.picture.id, pixels: [600, 400], box });
  expect(view.all('feature').map((feature) => featureSchema.parse(feature))).toMatchObject([
    { style: 'traced', from: { x: 0.5, y: 0 }, to: { x: 20.5, y: 16 } },
    { style: 'door', open: false, from: { x: 2.5, y: 4 }, to: { x: 4.5, y: 4 } },
    becomes,
  ]);
  expect(restarted.lobby.pictures.has(sent.picture.id)).toBe(true);
});

describe('an upload leaves nothing behind', () => {
  test('when the dialog is closed, even if another upload of it was used', async () => {
    const server = await serve();
    const [first, second] = [await upload(server, await picture()), await upload(server, await picture())];
    await call(server, `/api/maps/${first.id}`, { method: 'DELETE' });
    expect(await create(server, { map: fromFile(first) })).toEqual(refusal('no longer holds'));
    const third = await upload(server, await picture());
    await create(server, { map: fromFile(second) });
    await call(server, `/api/maps/${third.id}`, { method: 'DELETE' });
    expect(stored(server)).toEqual([expect.stringContaining(second.picture.id)]);
  });

  test('when the browser gives up during the tiling', async () => {
    const server = await serve();
    const bytes = await quartered(8000, 6000).jpeg().toBuffer();
    const firstLine = await new Promise((resolve) => {
      const sent = request({ host: '127.0.0.1', port: server.port, path: '/api/maps', method: 'POST' }, (response) =>
        response.once('data', (text) => {
          resolve(JSON.parse(String(text).split('\n')[0]));
          sent.destroy();
        }),
      ).end(bytes);
    });
    expect(firstLine).toEqual({ progress: expect.any(Number) });
    await expect.poll(() => readdirSync(join(server.data, 'pictures')), { timeout: 30_000 }).toEqual([]);
  });

  test('when the database is full, which is reported, and it can be tried again', async () => {
    terminal();
    const server = await serve();
    const walls = Array.from({ length: 500 }, (_, i) => line(i / 50, 0, i / 50, 8));
    const sent = await upload(server, universalVtt({ picture: await picture(), line_of_sight: walls }));
    server.database.all('PRAGMA max_page_count = 1');
    expect(await create(server, { map: fromFile(sent) })).toEqual(refusal('nothing was changed.*disk is full'));
    expect([server.lobby.tables(), server.lobby.pictures.has(sent.picture.id)]).toEqual([[], false]);
    server.database.all('PRAGMA max_page_count = 100000');
    expect(await create(server, { map: fromFile(sent) })).toHaveProperty('key');
  });
});

describe('a map’s picture, for players', () => {
  async function underFog() {
    const { server, table, gm, ana } = await gathered();
    const sent = await upload(server, await picture());
    const { added } = await create(
      server,
      { table: table.id, map: fromFile(sent), fog: 'painted' },
      bearing(table.key),
    );
    await campaignOf({ server, table, gm }).show(added);
    await Promise.all([gm.caughtUp(), ana.caughtUp()]);
    const get = (id, part, key) =>
      fetch(`http://127.0.0.1:${server.port}/pictures/${id}/${part}`, { headers: bearing(key) });
    /** The colours at (10, 10) and (45, 30) in cells, in the first tile of a level. */
    const cornersIn = async (screen, key, level) => {
      const response = await get(screen.view.scene.backdrop.id, `${level}/0_0`, key);
      const { data, info } = await sharp(await response.arrayBuffer())
        .raw()
        .toBuffer({ resolveWithObject: true });
      const at = (x, y) => cornerOf(data.subarray(3 * (level + 1) * 5 * (y * info.width + x)));
      return [at(10, 10), at(45, 30)];
    };
    const reveal = (x, y) =>
      gm.send({ type: 'fog', change: { kind: 'stroke', reveal: true, radius: 4, points: [{ x, y }] } });
    return { server, table, gm, ana, sent, get, cornersIn, reveal };
  }

  test('has whatever the fog covers painted out, at every level', async () => {
    const { table, gm, ana, cornersIn, reveal } = await underFog();
    expect(await cornersIn(ana, ana.key, 0)).toEqual([undefined, undefined]);
    await reveal(10, 10);
    for (const level of [0, 1]) {
      expect(await cornersIn(ana, ana.key, level)).toEqual(['topLeft', undefined]);
      expect(await cornersIn(gm, table.key, level)).toEqual(['topLeft', 'bottomRight']);
    }
    await gm.send({ type: 'fog', change: { kind: 'mode', mode: 'off' } });
    expect(await cornersIn(ana, ana.key, 1)).toEqual(['topLeft', 'bottomRight']);
  });

  test('is sent again only when the fog over that tile has changed', async () => {
    const { server, ana, get, reveal } = await underFog();
    const { id } = ana.view.scene.backdrop;
    const tag = (await get(id, '1/1_0', ana.key)).headers.get('etag');
    const again = async () =>
      (await call(server, `/pictures/${id}/1/1_0`, { headers: { ...bearing(ana.key), 'if-none-match': tag } })).status;
    await reveal(10, 10);
    expect(await again()).toBe(304);
    await reveal(55, 10);
    expect(await again()).toBe(200);
  });

  test('cannot be had whole with anything that a player is sent', async () => {
    const { server, ana, sent, get } = await underFog();
    expect(JSON.stringify(ana.heard)).not.toContain(sent.picture.id);
    const { id } = ana.view.scene.backdrop;
    expect((await get(id, 'small', ana.key)).status).toBe(404);
    expect((await get(id, '0/0_0', '')).status).toBe(404);
    expect((await get(sent.picture.id, '0/0_0', ana.key)).status).toBe(404);
    expect((await call(server, `/pictures/${sent.picture.id}/0/0_0`, { headers: ELSEWHERE })).status).toBe(403);
  });
});

test('an encounter that opens under line of sight explores only as far as its range', async () => {
  const { server, table, gm, ana } = await gathered();
  await gm.send({ type: 'undo' });
  const campaign = campaignOf({ server, table, gm });
  await campaign.show(await campaign.add('Dark', { fog: 'sight', sightRange: 5 }));
  await ana.caughtUp();
  const { x, y } = ana.view.get('unit', 'truck').pose;
  expect([4, 7].map((far) => isOpenAt(ana.view, 'explored', { x: x + far, y }))).toEqual([true, false]);
});

test('a file that is large enough for a thread of its own gives its walls and picture, or its fault', async () => {
  const server = await serve();
  const file = JSON.stringify({ ...JSON.parse(walled(5000)), image: (await picture()).toString('base64') });
  const made = await upload(server, Buffer.from(file));
  expect([made.plan.walls.length, made.picture.pixels]).toEqual([5000, [600, 400]]);
  expect(made.plan.walls[251]).toEqual([4.125, 4.25, 4.875, 4.75]);
  expect(await upload(server, Buffer.from(file.slice(0, -10)))).toEqual(refusal(/cut short or damaged/));
});
