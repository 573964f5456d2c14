import { expect, test } from 'vitest';
import { encloses } from '../../src/geometry/ring';
import { habBlockMap } from '../../src/world/maps/hab-block';
import { areNeighbours, zoneMapOf } from '../../src/world/zone-map';
import { zone } from '../support/zones';

const square = zone('square', [0, 0, 10, 10]);
const corners = (...points) => ({ outline: points.map(([x, y]) => ({ x, y })) });
const hook = zone('hook', [], corners([0, 0], [30, 0], [30, 30], [26, 30], [26, 4], [0, 4]));

test.each([
  ['share a whole side', zone('b', [10, 0, 10, 10]), true],
  ['meet at a T-junction', zone('b', [10, 3, 10, 3]), true],
  ['are half a cell apart', zone('b', [10.5, 0, 10, 10]), true],
  ['overlap', zone('b', [7, 2, 10, 10]), true],
  ['lie one inside the other', zone('b', [3, 3, 4, 4]), true],
  ['touch at a corner', zone('b', [10, 10, 10, 10]), false],
  ['are two cells apart', zone('b', [12, 0, 10, 10]), false],
  ['are far apart, but linked', zone('b', [50, 0, 10, 10], { linked: ['square'] }), true],
  ['share a side that is cut', zone('b', [10, 0, 10, 10], { cut: ['square'] }), false],
])('zones that %s', (_, other, neighbours) => {
  expect([areNeighbours(square, other), areNeighbours(other, square)]).toEqual([neighbours, neighbours]);
});

test('a concave zone borders only what it touches, and its name sits inside it', () => {
  expect(areNeighbours(hook, zone('b', [8, 10, 10, 10]))).toBe(false);
  expect(areNeighbours(hook, zone('b', [16, 10, 10, 10]))).toBe(true);
  expect(encloses(hook.outline, zoneMapOf({ width: 40, height: 40 }, [hook]).heartOf(hook))).toBe(true);
});

test('a point is in the smallest zone that holds it, and bare ground is in an automatic square', () => {
  const map = zoneMapOf({ width: 40, height: 20 }, [square, zone('kiosk', [3, 3, 4, 4])]);
  const names = [5, 8, 15, 25].map((x) => map.at({ x, y: 5 }).name);
  expect(names).toEqual(['kiosk', 'square', 'A1', 'B1']);
  expect(map.zonesBetween({ x: 5, y: 5 }, { x: 25, y: 5 })).toBe(3);
});

test('the zones of Hab Block cover it, and all are joined', () => {
  const { scene, features } = habBlockMap();
  const map = zoneMapOf(scene, features);
  const drawn = features.filter(({ kind }) => kind === 'zone').length;
  expect([map.zones.length, map.routesFrom(map.zones[0], () => true).size]).toEqual([drawn, drawn]);
});
