import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inspect } from '../../src/cli/inspect';
import { writeGameFile } from '../../src/formats/game-file';
import { writeRoadFile } from '../../src/formats/road-file';
import { writeVehicleFile } from '../../src/formats/vehicle-file';
import { USUAL_ROAD } from '../../src/road-tiles/road-rules';
import { anyGame } from '../../src/rules/any-game';
import { RULESETS } from '../../src/rules/registry';
import { sampleSave } from '../formats/sample';
import { folderWith, playing, post, serve, tempFolder } from '../server/harness';
import { ask } from '../support/files';
import { quartered } from '../support/pictures';
import { tableFileOf } from '../support/table-files';
import { line, universalVtt } from '../support/universal-vtt';

// No name says what its file holds.
const fileOf = (bytes) => join(folderWith({ 'Mon fichier é.PNG': bytes }), 'Mon fichier é.PNG');
const jsonOf = async (bytes) => JSON.parse(await inspect.run([fileOf(bytes), '--json']));
const half = (bytes) => Buffer.from(bytes).subarray(0, bytes.length >> 1);

const vehicleFile = (ruleset) => writeVehicleFile({ ruleset, design: ruleset.templates[0], picture: null });
const tableFile = () => tableFileOf(sampleSave());

test('a map gives its cells, walls and every portal, from the picture’s top-left', async () => {
  const bytes = universalVtt({
    origin: { x: 2, y: 1 },
    picture: await quartered(200, 160).jpeg().toBuffer(),
    line_of_sight: [line(0, 2, 5, 2, 5, 6)],
    portals: [true, false].map((closed, i) => ({ bounds: line(6 + i, 3, 7 + i, 3), closed })),
  });
  expect(await jsonOf(bytes)).toEqual({
    kind: 'map',
    picture: { format: 'JPEG', pixels: [200, 160] },
    cells: [10, 8],
    cellsGuessed: false,
    walls: [
      [0, 1, 3, 1],
      [3, 1, 3, 5],
    ],
    doors: [
      [4, 2, 5, 2],
      [5, 2, 6, 2],
    ],
  });
  expect(await inspect.run([fileOf(bytes)])).toMatch(/Walls: +2 segments, 7.00 cells long/);
});

test('a bare picture has no walls, and its cells are marked as a guess', async () => {
  const bytes = await quartered(1400, 700).webp().toBuffer();
  expect(await jsonOf(bytes)).toMatchObject({ cells: [10, 5], cellsGuessed: true, walls: [], doors: [] });
});

test('a game file gives its name, its house rules and its designs', async () => {
  const [{ name, house, designs }] = anyGame.games;
  const filed = designs.map((design) => ({ design, picture: null }));
  const report = await jsonOf(writeGameFile({ ruleset: anyGame, name, house, designs: filed }));
  expect(report).toEqual({ kind: 'game', ruleset: 'any-game', name, house, designs, pictures: 0 });
});

test('a road file gives its name, its tables and its pins', async () => {
  const road = { name: 'Coast road', ...USUAL_ROAD, pins: [{ tile: 4, shape: 'bridge' }] };
  expect(await jsonOf(writeRoadFile(road))).toEqual({ kind: 'road', ...road });
});

test.each(RULESETS)('a vehicle file of $title gives its name and rules', async (ruleset) => {
  expect(await jsonOf(vehicleFile(ruleset))).toMatchObject({
    kind: 'vehicle',
    ruleset: ruleset.id,
    name: ruleset.templates[0].name,
  });
});

test('an encounter file gives its name, rules and units', async () => {
  const { server, table } = await playing();
  const report = await jsonOf(await ask(server, '/api/table/encounters/export', table.key, { id: 'first' }));
  expect(report).toMatchObject({
    kind: 'encounter',
    title: 'Lay-by',
    ruleset: 'speed-bands',
    units: ['Pickup', 'Truck'],
  });
});

test('a map at any scale gives its measure', async () => {
  const server = await serve();
  const measure = { length: 2.5, unit: 'yards', diagonal: 1 };
  const map = { kind: 'blank', width: 20, height: 20, ground: 'grass' };
  const { body } = await post(server, '/api/encounters', {
    table: null,
    rules: 'any-game',
    grid: 'square',
    scale: 'm',
    measure,
    map,
  });
  const bytes = await ask(server, '/api/table/encounters/export', body.key, { id: 'first' });
  expect(await jsonOf(bytes)).toMatchObject({ measure });
  expect(await inspect.run([fileOf(bytes)])).toMatch(/A cell: +2.5 yd, and a diagonal counts 1\n/);
});

test('a table file gives its title, rules and units', async () => {
  const { title, records } = sampleSave();
  const report = await jsonOf(await tableFile());
  expect(report).toMatchObject({ kind: 'table', title, ruleset: 'speed-bands', pictures: 0 });
  expect(report.units.toSorted()).toEqual(
    records.flatMap(({ kind, after }) => (kind === 'unit' ? after.name : [])).toSorted(),
  );
});

test('a file that cannot be read is named, with the cause', async () => {
  const png = await quartered(900, 900).png().toBuffer();
  const large = fileOf('');
  truncateSync(large, 200_000_001);
  for (const [path, cause] of [
    [fileOf(half(png)), 'PNG picture is cut short'],
    [fileOf(universalVtt({ picture: half(png) })), 'PNG picture is cut short'],
    [fileOf(half(universalVtt({ picture: png }))), 'Universal VTT file is cut short'],
    [fileOf(half(vehicleFile(RULESETS[0]))), 'vehicle file is cut short'],
    [fileOf(vehicleFile(RULESETS[0]).replace(/"version": \d+/, '"version": 999')), 'newer'],
    [fileOf(half(await tableFile())), 'table file is damaged'],
    [fileOf('Notes'), 'not a picture'],
    [fileOf(''), 'empty'],
    [large, 'limit of 200 MB'],
    [tempFolder(), 'a folder'],
    [join(tempFolder(), 'none'), 'no such file'],
  ]) {
    const { message } = await inspect.run([path]).catch((error) => error);
    expect(message).toContain(path);
    expect(message).toContain(cause);
  }
  await expect(inspect.run([])).rejects.toThrow('takes one file');
});
