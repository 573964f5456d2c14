import { expect, test } from 'vitest';
import { cellsIn } from '../../src/geometry/ring';
import { layoutOf } from '../../src/road-tiles/lands';
import { withScenery } from '../../src/road-tiles/lands/scenery';
import { HEXES } from '../../src/road-tiles/lattice';
import { straightHighway } from '../../src/road-tiles/tables';
import { roadOf } from './laying';

const laid = (land, seed, pitch, q, more = {}) =>
  withScenery(
    { seed, route: { pitch, legs: [{ land, tiles: 1 }] } },
    { ...straightHighway({ q, r: 0 }, pitch), ...more },
    layoutOf,
  );

const onRoad = (tile, pitch) =>
  tile.features
    .filter(({ kind }) => kind === 'hazard')
    .flatMap(({ name, outline }) => cellsIn(HEXES, outline).map((cell) => ({ name, ...cell })))
    .filter((cell) => roadOf(pitch, [tile]).isRoad(cell));

test.each([10, 20, 40])('at pitch %i, a ford crosses all seven lanes of every fifth tile of forest', (pitch) => {
  for (let q = 0; q < 10; q++) {
    const lanes = new Set(onRoad(laid('forest', q, pitch, q), pitch).map(({ name, r }) => `${name} ${r}`));
    expect([...lanes].sort()).toEqual(q % 5 === 3 ? [-3, -2, -1, 0, 1, 2, 3].map((r) => `Ford ${r}`).sort() : []);
  }
});

test('a set piece has no ford', () => {
  expect(onRoad(laid('forest', 1, 20, 3, { piece: 'bridge' }), 20)).toEqual([]);
});

test.each([
  ['canyon', 'Dunes'],
  ['snow', 'Frozen lake'],
])('in the %s, %s is beside the road and never on it', (land, name) => {
  const tiles = Array.from({ length: 40 }, (_, q) => laid(land, 7, 20, q));
  expect(tiles.flatMap(({ features }) => features.map((each) => each.name))).toContain(name);
  expect(tiles.flatMap((tile) => onRoad(tile, 20))).toEqual([]);
});
