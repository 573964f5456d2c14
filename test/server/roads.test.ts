import { expect, test } from 'vitest';
import { USUAL_ROAD } from '../../src/road-tiles/road-rules';
import { ask } from '../support/files';
import { connect, DONE, refusal, serve } from './harness';

const DESIGN = {
  ...USUAL_ROAD,
  tables: {
    ...USUAL_ROAD.tables,
    highway: [
      { shape: 'straight', weight: 7 },
      { shape: 'tunnel', weight: 1 },
    ],
  },
  pins: [{ tile: 4, shape: 'bridge' }],
};
const ROAD = { name: 'Côte d’Or', ...DESIGN, legs: [{ land: 'city', tiles: 6 }], traffic: 'light' };

const call = (server, verb, body) => ask(server, `/api/garage/roads/${verb}`, '', body);
const roadsOf = async (server) => (await ask(server, '/api/garage', '')).roads;
const importing = (server, file) => ask(server, '/api/garage/import', '', Buffer.from(JSON.stringify(file)));
const FILE = { format: 'hexroad-road', version: 2, ...ROAD };

test('a road is changed, kept through a restart, got back after it is deleted, and exported', async () => {
  const first = await serve();
  const { id } = await call(first, 'save', { road: { name: 'Draft', ...USUAL_ROAD } });
  await call(first, 'save', { id, road: ROAD });
  expect(await call(first, 'delete', { id, deleted: true })).toEqual(DONE);
  const server = await first.restart();
  await call(server, 'delete', { id, deleted: false });
  expect(await roadsOf(server)).toMatchObject([{ id, deleted: false }]);
  expect(JSON.parse(await call(server, 'export', { id }))).toEqual(FILE);
});

test('a file is imported beside a road of the same name, and a bad one is refused with its cause', async () => {
  const server = await serve();
  for (const _ of [1, 2]) await importing(server, FILE);
  const tables = (some) => ({ ...FILE, tables: { ...FILE.tables, ...some } });
  expect(await importing(server, tables({ slip: [] }))).toEqual(refusal(/Slip-road table needs at least one row/));
  expect(await importing(server, tables({ slip: [{ shape: 'loop', weight: 1 }] }))).toEqual(refusal(/shape/i));
  expect(await importing(server, { ...FILE, version: 99 })).toEqual(refusal(/newer/));
  expect((await roadsOf(server)).map(({ name }) => name)).toEqual(['Côte d’Or', 'Côte d’Or 2']);
});

test('a new chase starts with a road, from a starter or as a new encounter', async () => {
  const server = await serve();
  const map = { kind: 'road', direction: 'south', length: 6, pitch: 20, guided: true };
  const encounter = { table: null, rules: 'speed-bands', grid: 'pointy-hex', scale: 'dm', map };
  for (const [path, body] of [
    ['/api/tables', { starter: 'own-chase' }],
    ['/api/encounters', encounter],
  ]) {
    const { key } = await ask(server, path, '', { ...body, roadRules: DESIGN });
    expect((await connect(server, key)).view.get('roadRules')).toEqual(DESIGN);
    const endless = { ...DESIGN, tables: { ...DESIGN.tables, 'off-road': [{ shape: 'drop', weight: 1 }] } };
    expect(await ask(server, path, '', { ...body, roadRules: endless })).toEqual(refusal(/would never end/));
  }
});
