import { expect, test } from 'vitest';
import { cellKey, directionNear } from '../../src/geometry/grid';
import { standsOn, touchedBy } from '../../src/movement/contact';
import { FORWARD } from '../../src/movement/step';
import { withBlockage, withExtras } from '../../src/road-tiles/extras';
import { HEXES } from '../../src/road-tiles/lattice';
import { sceneryObstacles } from '../../src/world/obstacle';
import { resultsOf, roadOf, stepped, tilesFor, WAYS } from './laying';

const PITCHES = [10, 13, 20, 40];

/** A proposed ramp, with the hexes from which it launches a bike. */
function rampOn(bare, pitch, shift = 0) {
  const { tile, positions } = withExtras(bare, pitch, [{ kind: 'ramp', shift }]);
  const facing = directionNear(HEXES, tile.features.at(-1).heading);
  const middle = { ...HEXES.cellAt(positions[0]), facing };
  const around = { grid: HEXES, footprint: { length: 0.8, width: 0.5 }, obstacles: sceneryObstacles(tile.features) };
  const road = roadOf(pitch, [tile]);
  const crashesAt = (cell) => standsOn(around, { ...cell, facing }) !== undefined;
  const lanes = [middle, ...WAYS.map((way) => stepped(middle, way))].filter(
    (cell) => road.crossing(cell, facing) === 'ramp' && !crashesAt(cell),
  );
  return {
    middle,
    atTheLip: touchedBy(around, middle, FORWARD).length > 0,
    crashes: (speeds) =>
      speeds.flatMap((speed) => lanes.filter((cell) => crashesAt(stepped(cell, facing, 2 * speed))).map(cellKey)),
  };
}

test.each(PITCHES)('at pitch %i, the first ramp proposed clears a Collapse from Speed 2, in every lane', (pitch) => {
  for (const heading of WAYS) {
    const { atTheLip, crashes } = rampOn(tilesFor('highway', [1], pitch, heading)[0], pitch);
    expect([atTheLip, crashes([2, 3, 4, 5])], `heading ${heading}`).toEqual([true, []]);
  }
});

test.each(PITCHES)(
  'at pitch %i, the first ramp proposed clears a blockage from Speed 2, on every row',
  (pitch) => {
    for (const table of ['highway', 'slip', 'off-road']) {
      // A Collapse behind the blockage is a second thing to jump.
      for (const rolls of resultsOf(table, 1).slice(table === 'highway' ? 1 : 0)) {
        for (const bare of [1, 2].flatMap((heading) => tilesFor(table, rolls, pitch, heading))) {
          const { atTheLip, crashes } = rampOn(withBlockage(bare, pitch), pitch);
          expect([atTheLip, crashes([2, 3, 4, 5])], `${table} ${rolls}`).toEqual([true, []]);
        }
      }
    }
  },
  20_000,
);

test('no other position launches a rider into a Collapse', () => {
  const [collapse] = tilesFor('highway', [1], 20);
  for (let shift = 0; shift < 14; shift++) expect(rampOn(collapse, 20, shift).crashes([2, 3, 4, 5])).toEqual([]);
});

test('the first ramp proposed on a cliff down is at its edge', () => {
  const [bare] = tilesFor('off-road', [1], 20);
  const { middle } = rampOn(bare, 20);
  expect(roadOf(20, [bare]).crossing(middle, middle.facing)).toBe('cliff-down');
});
