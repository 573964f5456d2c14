import { describe, expect, test } from 'vitest';
import { areaOf } from '../../src/geometry/carve';
import { clipTo } from '../../src/geometry/clip';
import { GRID_KINDS } from '../../src/geometry/grid';
import { between, distance } from '../../src/geometry/point';
import { holds, overlap } from '../../src/geometry/polygon';
import { encloses } from '../../src/geometry/ring';
import { layoutOf } from '../../src/road-tiles/lands';
import { placeOf } from '../../src/road-tiles/lands/plot';
import { withScenery } from '../../src/road-tiles/lands/scenery';
import { straightHighway } from '../../src/road-tiles/tables';
import { featureSchema, isSolid, outlineOf } from '../../src/world/feature';
import { generateMap } from '../../src/world/generate';

const PLACES = [-2, -1, 0, 1].flatMap((r) => [0, 1, 2].map((q) => ({ q, r })));
const sceneOf = (land, pitch, seed = 1) => ({ seed, route: { pitch, legs: [{ land, tiles: 9 }] } });
const highway = (land, at, pitch, seed) =>
  withScenery(sceneOf(land, pitch, seed), straightHighway(at, pitch), layoutOf);
const offRoad = (land, at, pitch, heading) =>
  withScenery(sceneOf(land, pitch), { at, heading, roads: [], cliffs: [], features: [] }, layoutOf);
const ofForm = ({ features }, form) => features.filter(({ mass }) => mass?.form === form);
const isWet = ({ features }, point) =>
  features.some((each) => each.style === 'deep-water' && encloses(each.outline, point));
const isClosed = (tile, point) =>
  isWet(tile, point) || tile.features.some((each) => isSolid(each) && holds(outlineOf(each), point));

describe.each(['city', 'docks'])('on a road through the %s', (land) => {
  test.each([10, 15, 20, 31, 40])('at pitch %i, scenery is valid and few, and no solid is on another', (pitch) => {
    for (const tile of PLACES.flatMap((at) => [highway(land, at, pitch), offRoad(land, at, pitch, 0)])) {
      expect(featureSchema.array().safeParse(tile.features).error).toBeUndefined();
      expect(tile.features.length).toBeLessThanOrEqual(pitch <= 20 ? 25 : 40);
      const outlines = tile.features.filter(isSolid).map(outlineOf);
      const shared = outlines.flatMap((a, i) =>
        outlines.slice(0, i).map((b) => (overlap(a, b) ? areaOf(clipTo(a, b)) : 0)),
      );
      expect(Math.max(0, ...shared)).toBeLessThan(0.05);
    }
  });

  test('a tile that is entered off the road has a straight run across it', () => {
    for (const at of PLACES) {
      const { gates } = placeOf(1, at, 20);
      for (let heading = 0; heading < 6; heading++) {
        const tile = offRoad(land, at, 20, heading);
        const run = Array.from({ length: 21 }, (_, i) => between(gates[(heading + 3) % 6], gates[heading], i / 20));
        expect(run.filter((point) => isClosed(tile, point))).toEqual([]);
      }
    }
  });
});

test('a city highway has buildings on both sides, and a lamp on each', () => {
  for (const seed of [1, 2, 3]) {
    const tile = highway('city', { q: 0, r: 0 }, 20, seed);
    const sidesOf = (features) => [...new Set(features.map(({ centre }) => Math.sign(centre.y)))].sort();
    expect(sidesOf(ofForm(tile, 'tower'))).toEqual([-1, 1]);
    expect(sidesOf(tile.features.filter(({ kind }) => kind === 'lamp'))).toEqual([-1, 1]);
  }
});

test('ships lie in the water, and cranes stand on the quay', () => {
  const tiles = [0, 1, 2, 3, 4, 5].map((q) => highway('docks', { q, r: 0 }, 20));
  const wetness = (form) =>
    tiles.flatMap((tile) =>
      ofForm(tile, form)
        .flatMap(outlineOf)
        .map((corner) => isWet(tile, corner)),
    );
  expect(new Set(wetness('ship'))).toEqual(new Set([true]));
  expect(new Set(wetness('crane'))).toEqual(new Set([false]));
});

test.each(GRID_KINDS)('on %s, a quayside has a floodlit ship at the far end from the start', (grid) => {
  for (const scale of ['m', 'dm']) {
    const map = generateMap({ style: 'docks', seed: 1, grid, scale, width: 72, height: 72 });
    const [ship] = ofForm(map, 'ship');
    expect(outlineOf(ship).filter((corner) => !isWet(map, corner))).toEqual([]);
    expect(distance(ship.centre, map.scene.start.centre)).toBeGreaterThan(24);
    const lit = map.features.filter(
      ({ kind, centre, radius }) => kind === 'lamp' && distance(centre, ship.centre) < radius + ship.length / 2,
    );
    expect(lit).not.toEqual([]);
  }
});

test('where the city gives way to the docks, the channel begins square, a tile further on', () => {
  const legs = [
    { land: 'city', tiles: 3 },
    { land: 'docks', tiles: 4 },
  ];
  const tiles = [0, 1].flatMap((r) =>
    [2, 3, 4, 5, 6].map((q) =>
      withScenery({ seed: 1, route: { pitch: 20, legs } }, straightHighway({ q, r }, 20), layoutOf),
    ),
  );
  // The lands meet at 70.
  const wet = (x) => [6, 8.5, 11, 13].map((y) => tiles.some((tile) => isWet(tile, { x, y })));
  for (let x = 50; x < 90; x += 3) expect(wet(x)).toEqual([false, false, false, false]);
  for (const x of [90.5, 94, 99]) expect(wet(x)).toEqual([true, true, true, true]);
  const ships = tiles.flatMap((tile) => ofForm(tile, 'ship')).flatMap(outlineOf);
  expect(Math.min(...ships.map(({ x }) => x))).toBeGreaterThan(90);
});
