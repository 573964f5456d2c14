import { describe, expect, test } from 'vitest';
import { between } from '../../src/geometry/point';
import { boxHolds } from '../../src/geometry/polygon';
import { placeToName } from '../../src/render/road/brink';
import { finishLine } from '../../src/road-tiles/finish';
import { HEXES, rowOf, tileAt } from '../../src/road-tiles/lattice';
import { isOnRoad } from '../../src/road-tiles/tile';
import { frameOf } from '../../src/ui/chase/frame';
import { tilesFor } from '../road-tiles/laying';

const ROUTE = { length: 10, pitch: 20 };

test('the finish line runs between the destination’s row and the one before it', () => {
  const line = finishLine(ROUTE, { x: 150, y: -70 }, 3);
  expect([line[0].y < -70 - 40, line.at(-1).y > -70 + 40]).toEqual([true, true]);
  for (const [index, point] of line.slice(1).entries()) {
    const { x, y } = between(line[index], point, 0.5);
    const arrived = [-2, 2].map((by) => rowOf(tileAt(HEXES.cellAt({ x: x + by, y }), 20)) >= 10);
    expect(arrived).toEqual([false, true]);
  }
});

describe('the minimap', () => {
  test('holds the start, the destination and a pack that has spread sideways', () => {
    const pack = [
      { x: 120, y: -90 },
      { x: 70, y: 35 },
    ];
    const frame = frameOf(ROUTE, pack[0], pack);
    expect([...pack, { x: 0, y: 0 }, { x: 200, y: -90 }].filter((point) => !boxHolds(frame, point))).toEqual([]);
  });

  test('slides along a long route, and keeps a straggler in view', () => {
    const pack = [
      { x: 9000, y: 800 },
      { x: 8750, y: 800 },
    ];
    const frame = frameOf({ ...ROUTE, length: 1000 }, pack[0], pack);
    expect([...pack, { x: 0, y: 0 }].map((point) => boxHolds(frame, point))).toEqual([true, true, false]);
  });
});

test.each([10, 20])('at pitch %i, a cliff beside a road is named off the asphalt', (pitch) => {
  const tiles = [[5], [6, 3], [6, 4]].flatMap((rolls) => tilesFor('off-road', rolls, pitch));
  const named = tiles.flatMap((tile) => {
    const place = placeToName(tile, tile.cliffs[0], pitch);
    return place ? [tile.roads.some((road) => isOnRoad(tile.at, road, pitch, place))] : [];
  });
  expect(new Set(named)).toEqual(new Set([false]));
});
