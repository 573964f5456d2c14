import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readMapFile } from '../../src/formats/map-file';
import { measurePicture } from '../../src/server/pictures/decoding';
import { refusal } from '../server/harness';
import { quartered } from '../support/pictures';
import { lengthOf, line, universalVtt, walled } from '../support/universal-vtt';

const planOf = (fields) => readMapFile(universalVtt(fields)).plan;
const wallsOf = (...lines) => planOf({ line_of_sight: lines }).walls;

describe('Universal VTT', () => {
  test('the origin is taken from every point, and the size is an extent', () => {
    const plan = planOf({
      origin: { x: 40, y: -3 },
      line_of_sight: [line(41, -2, 45, -2, 45, 4)],
      objects_line_of_sight: [line(47, 0, 48, 1)],
      portals: [{ bounds: line(45, 4, 46, 4), closed: true }],
    });
    expect(plan).toEqual({
      cells: [10, 8],
      walls: [
        [1, 1, 5, 1],
        [5, 1, 5, 7],
        [7, 3, 8, 4],
      ],
      portals: [{ ends: [5, 7, 6, 7], closed: true }],
    });
  });

  // biome-ignore format: a table
  test.each([
    ['with one end outside',   [5, 4, 15, 4],   [[5, 4, 10, 4]]],
    ['with both ends outside', [-2, 3, 4, -3],  [[0, 1, 1, 0]]],
    ['right across',           [3, 20, 3, -20], [[3, 8, 3, 0]]],
    ['along the edge',         [-5, 8, 5, 8],   [[0, 8, 5, 8]]],
    ['beside the edge',        [0, 8.1, 5, 8.1], []],
    ['past a corner',          [-3, 1, 1, -3],  []],
    ['that touches a corner',  [-1, 1, 1, -1],  []],
    ['of no length',           [2, 2, 2, 2],    []],
  ])('a wall %s is clipped to the picture', (_, ends, walls) => {
    expect(wallsOf(line(...ends))).toEqual(walls);
  });

  test('an edge wall survives an origin that is not exact in binary', () => {
    const plan = planOf({ origin: { x: 0.1 + 0.2, y: 0 }, line_of_sight: [line(0.3, 0, 0.3, 8)] });
    expect(plan.walls).toEqual([[0, 0, 0, 8]]);
  });

  test('portals are clipped too, and each is listed whether or not it is closed', () => {
    const portals = [
      { bounds: line(9.5, 1, 10.5, 1), closed: false },
      { bounds: line(20, 1, 21, 1), closed: true },
      { bounds: line(1, 1, 1, 2) },
    ];
    expect(planOf({ portals }).portals).toEqual([
      { ends: [9.5, 1, 10, 1], closed: false },
      { ends: [1, 1, 1, 2], closed: true },
    ]);
  });

  test('an outline that stops a pixel short is closed, and a doorway is left open', () => {
    const ending = (y) => planOf({ objects_line_of_sight: [line(1, 1, 3, 1, 3, 3, 1, 3, 1, y)] }).walls.at(-1);
    expect(ending(1 + 1 / 128)).toEqual([1, 3, 1, 1]);
    expect(ending(1.5)).toEqual([1, 3, 1, 1.5]);
  });

  test('any format number will do, and lists may be absent, null or hold a lone point', () => {
    for (const format of [0.2, 1, '1.0', 99, undefined]) {
      const fields = { format, line_of_sight: [[], line(1, 1), line(1, 1, 2, 1)], objects_line_of_sight: null };
      expect(planOf({ ...fields, portals: undefined }).walls).toEqual([[1, 1, 2, 1]]);
    }
  });

  test('the picture may be bare base64 or a data URL', async () => {
    const picture = await quartered(20, 16).webp().toBuffer();
    expect(readMapFile(universalVtt({ picture })).picture).toEqual(picture);
    const image = `data:image/png;base64,${picture.toString('base64')}`;
    expect(readMapFile(universalVtt({ image })).picture).toEqual(picture);
  });

  test.each([
    [undefined, /has no picture/],
    ['', /has no picture/],
    ['C:\\Maps\\cellar.png', /names its picture/],
    [Buffer.from('GIF89a'.padEnd(2000)).toString('base64'), /not a PNG, JPEG or WebP/],
  ])('without a picture it still gives its walls, and says why (%#)', (image, note) => {
    const file = readMapFile(universalVtt({ image, line_of_sight: [line(1, 1, 2, 1)] }));
    expect(file).toMatchObject({ picture: null, plan: { walls: [[1, 1, 2, 1]] }, note: expect.stringMatching(note) });
  });

  test('a byte-order mark and CRLF change nothing', () => {
    const clean = universalVtt({ line_of_sight: [line(1, 1, 2, 1)] });
    const windows = Buffer.from(`\uFEFF${String(clean).replaceAll('\n', '\r\n')}\r\n`);
    expect(readMapFile(windows)).toEqual(readMapFile(clean));
  });

  test('50,000 wall segments are read, and one more is refused', () => {
    expect(readMapFile(walled(50_000)).plan.walls).toHaveLength(50_000);
    expect(readMapFile(walled(50_001))).toEqual(refusal('limit of 50,000 wall segments'));
  });

  test('an error in the file is named', () => {
    expect(readMapFile(universalVtt().subarray(0, 90))).toEqual(refusal('cut short'));
    expect(readMapFile(universalVtt({ line_of_sight: [line(1, 1, 'two', 1)] }))).toEqual(
      refusal('line_of_sight.0.1.x'),
    );
    expect(readMapFile(universalVtt({ resolution: undefined }))).toEqual(refusal('at resolution'));
    expect(readMapFile(universalVtt({ size: { x: 0, y: 8 } }))).toEqual(refusal('map_size.x'));
    expect(readMapFile(universalVtt({ size: { x: 1001, y: 8 } }))).toEqual(refusal('1001 by 8 cells.*limit of 1000'));
  });
});

test('other kinds of file are not maps', () => {
  expect(readMapFile(Buffer.from('%PDF-1.7'))).toEqual(refusal('PDF'));
  expect(readMapFile(Buffer.from('PK\x03\x04'))).toEqual(refusal('zip'));
  expect(readMapFile(Buffer.from('{"format": "hexroad-vehicle"}'))).toEqual(refusal('vehicle.*garage'));
  for (const text of ['{"name": "x"}', '[1]', 'null', 'Notes']) expect(readMapFile(Buffer.from(text))).toBeNull();
});

// Other people's maps, which are not part of the project. These run only where they lie beside the checkout.
const REAL_MAPS = new URL('../../../shared/maps/', import.meta.url);

// biome-ignore format: a table
test.skipIf(!existsSync(REAL_MAPS)).each([
  ['blue-tower-cropped',    [10, 12], 58.6,  4],
  ['headmaster-v0.2',       [10, 10], 30.78, 6],
  ['lich-tomb-webp',        [48, 27], 246.3, 5],
  ['meeting-webp-no-walls', [8, 8],   0,     0],
  ['oganm-objects',         [20, 20], 92.3,  3],
  ['sample-v0.3-origin',    [10, 10], 41.15, 2],
])('%s has its cells, wall length, portals and picture', async (name, cells, length, portals) => {
  const { plan, picture } = readMapFile(readFileSync(new URL(`${name}.dd2vtt`, REAL_MAPS)));
  expect(plan.cells).toEqual(cells);
  // The numbers are rounded, and closing an outline adds a pixel or two.
  expect(Math.abs(lengthOf(plan.walls) - length)).toBeLessThan(0.02);
  expect(plan.portals).toHaveLength(portals);
  const [width, height] = (await measurePicture(picture)).pixels;
  expect(width / height).toBeCloseTo(cells[0] / cells[1]);
});
