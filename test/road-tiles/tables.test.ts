import { describe, expect, test } from 'vitest';
import { dieOf, USUAL_ROAD } from '../../src/road-tiles/road-rules';
import { candidatesFor, needsAnotherRoll, tableFor } from '../../src/road-tiles/tables';
import { HOME, tilesFor, WAYS } from './laying';

const SIDES = ['ahead', 'right', 'back right', 'behind', 'back left', 'left'];

/** A tile in words, as seen by someone who enters it. */
function told(tile) {
  const roads = SIDES.flatMap((side, i) => {
    const table = tableFor(tile, (tile.heading + i) % 6);
    return table === 'off-road' ? [] : `${table} ${side}`;
  });
  const cliffs = tile.cliffs.map(({ bend, drops }) => `${bend ? 'curved' : 'straight'} cliff ${drops ? 'down' : 'up'}`);
  return [...cliffs, ...roads, ...tile.features.map(({ prop }) => prop)].join(', ');
}

// Where there are two, the placer chooses.
// biome-ignore format: a table
const RESULTS = [
  ['highway',  [1], ['highway behind, collapse']],
  ['highway',  [2], ['highway behind, highway left']],
  ['highway',  [3], ['highway right, highway behind']],
  ['highway',  [4], ['highway behind, highway left', 'highway right, highway behind']],
  ['highway',  [5], ['highway ahead, highway behind, slip left', 'highway ahead, slip right, highway behind']],
  ['highway',  [6], ['highway ahead, highway behind']],
  ['slip',     [1], ['slip behind, slip left']],
  ['slip',     [2], ['slip right, slip behind']],
  ['slip',     [3], ['slip behind, slip left', 'slip right, slip behind']],
  ['slip',     [4], ['slip ahead, slip behind, slip left', 'slip ahead, slip right, slip behind']],
  ['slip',     [5], ['highway back right, slip behind, highway left', 'highway right, slip behind, highway back left']],
  ['slip',     [6, 1], ['curved cliff down, slip behind']],
  ['slip',     [6, 4], ['slip ahead, slip behind']],
  ['slip',     [6, 6, 2], ['straight cliff down, curved cliff up, slip behind']],
  ['off-road', [1], ['curved cliff down']],
  ['off-road', [2], ['curved cliff up']],
  ['off-road', [3], ['slip back right, slip left', 'slip right, slip back left']],
  ['off-road', [4], ['slip ahead, slip behind']],
  ['off-road', [5], ['straight cliff down, highway back right, highway left', 'straight cliff down, highway right, highway back left']],
  ['off-road', [6, 1], ['straight cliff down, curved cliff down']],
  ['off-road', [6, 4], ['straight cliff down, slip ahead']],
  ['off-road', [6, 6, 4], ['straight cliff down, slip ahead']],
];

test.each(RESULTS)('on the %s table, %j builds what the rules say from every edge', (table, rolls, expected) => {
  for (const heading of WAYS) expect(tilesFor(table, rolls, 20, heading).map(told)).toEqual(expected);
});

test('each table has one row for each face of a d6', () => {
  expect(Object.values(USUAL_ROAD.tables).flatMap((rows) => [rows.length, dieOf(rows)])).toEqual([6, 6, 6, 6, 6, 6]);
});

test('only a 6 on the slip-road or off-road table is rolled again', () => {
  const again = (table, ...before) => [1, 2, 3, 4, 5, 6].filter((roll) => needsAnotherRoll(table, [...before, roll]));
  expect([again('highway'), again('slip'), again('off-road')]).toEqual([[], [6], [6]]);
  expect([again('slip', 6), again('off-road', 6, 6)]).toEqual([[6], [6]]);
  expect(needsAnotherRoll('highway', [])).toBe(true);
});

describe('the guided road', () => {
  const [NORTH_EAST, EAST, SOUTH_EAST] = [0, 1, 2];
  const offered = (heading, table, roll, guided = true) =>
    candidatesFor({ at: HOME, heading, pitch: 20, guided }, table, [roll]).map((each) => [each.name, each.guided]);

  test('mirrors a curve that would point away from the destination, and says so', () => {
    expect(offered(NORTH_EAST, 'highway', 2)).toEqual([['Curves right', true]]);
    expect(offered(SOUTH_EAST, 'highway', 3)).toEqual([['Curves left', true]]);
    expect(offered(NORTH_EAST, 'slip', 1)).toEqual([['Curves right', true]]);
    expect(offered(SOUTH_EAST, 'slip', 2)).toEqual([['Curves left', true]]);
  });

  test('takes away the orientation that would point away, and says so', () => {
    expect(offered(NORTH_EAST, 'highway', 4)).toEqual([['Curves right', true]]);
    expect(offered(SOUTH_EAST, 'highway', 5)).toEqual([['Slip-road left', true]]);
  });

  test('leaves alone what leads onward, and everything when it is off', () => {
    expect(offered(EAST, 'highway', 2)).toEqual([['Curves left', false]]);
    expect(offered(NORTH_EAST, 'highway', 3)).toEqual([['Curves right', false]]);
    expect(offered(NORTH_EAST, 'highway', 2, false)).toEqual([['Curves left', false]]);
  });

  test('never lets a road that is heading onward leave by a backward edge', () => {
    for (const heading of [NORTH_EAST, EAST, SOUTH_EAST]) {
      for (const [table, rolls] of RESULTS) {
        const candidates = candidatesFor({ at: HOME, heading, pitch: 20, guided: true }, table, rolls);
        const exits = candidates.flatMap(({ tile }) => tile.roads.map((road) => (road.heading + road.turn + 6) % 6));
        expect(candidates).not.toEqual([]);
        expect(exits.filter((exit) => exit > SOUTH_EAST)).toEqual([]);
      }
    }
  });
});
