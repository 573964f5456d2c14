import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellKey } from '../../src/geometry/grid';
import { EXTRA_KINDS, withBlockage, withExtras } from '../../src/road-tiles/extras';
import { cellsOf, HEXES } from '../../src/road-tiles/lattice';
import { tableFor } from '../../src/road-tiles/tables';
import { driven, edgesReached, HOME, lastHex, resultsOf, roadOf, stepped, tilesFor, WAYS } from './laying';

const PITCHES = [10, 11, 20, 40];
const RESULTS = ['highway', 'slip', 'off-road'].flatMap((table) => resultsOf(table, 1).map((rolls) => [table, rolls]));

/** For each edge with a road, the edges that can be driven to from it. */
function routesOn(tile, pitch) {
  const road = roadOf(pitch, [tile]);
  const edges = WAYS.filter((edge) => tableFor(tile, edge) !== 'off-road');
  return edges.map((edge) => edgesReached(road, tile, edge, edges));
}

test('no combination of extras closes a road', () => {
  const kind = fc.oneof(fc.constant('rubble'), fc.constantFrom(...EXTRA_KINDS));
  const extras = fc.array(fc.record({ kind, shift: fc.nat(13) }), { minLength: 1, maxLength: 10, size: 'max' });
  const site = fc.tuple(fc.constantFrom(...RESULTS), fc.integer({ min: 10, max: 40 }), fc.nat(5), fc.nat(1));
  const property = fc.property(site, extras, ([[table, rolls], pitch, heading, orientation], chosen) => {
    const bare = tilesFor(table, rolls, pitch, heading).at(-orientation);
    expect(routesOn(withExtras(bare, pitch, chosen).tile, pitch)).toEqual(routesOn(bare, pitch));
  });
  fc.assert(property, { seed: 4, numRuns: 60 });
}, 20_000);

test.each(PITCHES)('at pitch %i, a blockage closes the whole roadway, branches and all', (pitch) => {
  const throughRoads = RESULTS.filter(
    ([table, [roll]]) => ({ highway: roll > 1, slip: roll < 6, 'off-road': roll > 2 && roll < 6 })[table],
  );
  for (const [table, rolls] of throughRoads) {
    for (const heading of WAYS) {
      for (const bare of tilesFor(table, rolls, pitch, heading)) {
        const tile = withBlockage(bare, pitch);
        const entry = (bare.roads[0].heading + 3) % 6;
        const exits = bare.roads.map((road) => (road.heading + road.turn + 6) % 6);
        const reached = (laid) => edgesReached(roadOf(pitch, [laid]), laid, entry, exits);
        expect([reached(bare), reached(tile)], `${table} ${rolls} heading ${heading}`).toEqual([exits, []]);
      }
    }
  }
});

test.each(PITCHES)('at pitch %i, every lane of a highway runs into its Collapse, and not into a barrier', (pitch) => {
  for (const heading of WAYS) {
    const [tile] = tilesFor('highway', [1], pitch, heading);
    const road = roadOf(pitch, [tile]);
    const reached = driven(road, tile, [lastHex(HOME, heading + 3, pitch)]);
    const cells = cellsOf(HOME, pitch);
    const last = cells.filter((cell) => reached.has(cellKey(cell)) && !reached.has(cellKey(stepped(cell, heading))));
    expect(last.map((cell) => road.crossing(cell, heading))).toEqual(Array(7).fill('level'));
  }
});

test.each(RESULTS)('on the %s table, %j has room for each kind of extra', (table, rolls) => {
  const [bare] = tilesFor(table, rolls, 20);
  for (const kind of EXTRA_KINDS) {
    const { tile, positions } = withExtras(bare, 20, [{ kind, shift: 0 }]);
    expect(tile.features.length, kind).toBe(bare.features.length + 1);
    if (kind === 'enemy') expect(roadOf(20, [tile]).isRoad(HEXES.cellAt(positions[0]))).toBe(false);
  }
});

test('a ramp launches whatever leaves it within 60° of its heading', () => {
  const { tile, positions } = withExtras(tilesFor('highway', [6], 20)[0], 20, [{ kind: 'ramp', shift: 0 }]);
  const road = roadOf(20, [tile]);
  expect(WAYS.filter((way) => road.crossing(HEXES.cellAt(positions[0]), way) === 'ramp')).toEqual([0, 1, 2]);
});
