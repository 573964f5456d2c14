import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlap } from '../../src/geometry/polygon';
import { outlineAt } from '../../src/geometry/pose';
import { ARTS, artAspect } from '../../src/world/art';
import { fullSize, leastSize } from '../../src/world/drawn/token';
import { withRoom } from '../../src/world/drawn/token-room';

const CAR = { art: 'car', footprint: { length: 0.45, width: 0.2 } };
const carAt = (x, y, heading = 90, altitude = 0) => ({ ...CAR, pose: { x, y, heading, altitude } });

test.each(ARTS)('the %s has the shape of its drawing', (art) => {
  const [, width, length] = readFileSync(`assets/units/${art}.svg`, 'utf8').match(/viewBox="\S+ \S+ (\S+) (\S+)"/);
  expect(artAspect(art)).toBeCloseTo(Number(width) / Number(length));
});

test('a car is drawn over two cells long on a coarse map, and at its true size on a fine one', () => {
  expect(fullSize(CAR, 40).length).toBeGreaterThan(2);
  const footprint = { length: 4.5, width: 2 };
  expect(fullSize({ ...CAR, footprint }, 24)).toEqual(footprint);
});

test('neighbours overlap only if they would at their least size, and none is drawn smaller than life', () => {
  const tenths = (least, most) => fc.integer({ min: least, max: most }).map((n) => n / 10);
  const body = fc.record({
    art: fc.constantFrom(...ARTS),
    footprint: fc.record({ length: tenths(1, 30), width: tenths(1, 12) }),
    pose: fc.record({ x: tenths(0, 90), y: tenths(0, 90), heading: tenths(0, 3599), altitude: fc.constant(0) }),
  });
  const meet = (a, b, sizeOf) => overlap(outlineAt(sizeOf(a), a.pose), outlineAt(sizeOf(b), b.pose));
  fc.assert(
    fc.property(fc.array(body, { minLength: 2, maxLength: 10, size: 'max' }), tenths(60, 900), (bodies, zoom) => {
      const drawn = withRoom(bodies, zoom);
      for (const [i, a] of drawn.entries()) {
        expect(a.length).toBeGreaterThanOrEqual(a.footprint.length);
        for (const b of drawn.slice(i + 1)) if (meet(a, b, (it) => it)) expect(meet(a, b, leastSize)).toBe(true);
      }
    }),
    { seed: 20, numRuns: 300 },
  );
});

test('a car that drives up to another shrinks no faster than it closes, and grows again beyond it', () => {
  const lengths = Array.from({ length: 241 }, (_, n) => withRoom([carAt(n / 20 - 6, 0), carAt(0, 0)], 40)[0].length);
  const full = fullSize(CAR, 40).length;
  expect([lengths[0], lengths.at(-1)]).toEqual([full, full]);
  expect(lengths[100]).toBeLessThan(1);
  for (const [n, length] of lengths.slice(1).entries()) expect(Math.abs(length - lengths[n])).toBeLessThan(0.051);
});

test('a wreck shrinks before the car beside it does', () => {
  const wreck = carAt(2, 0);
  const [car, shrunk] = withRoom([carAt(0, 0), wreck], 40, (body) => body === wreck);
  expect(car.length).toBe(fullSize(CAR, 40).length);
  expect((car.length + shrunk.length) / 2).toBeLessThan(2);
});

test('an aircraft takes no room from what it flies over', () => {
  expect(withRoom([carAt(0, 0), carAt(0, 0, 0, 1)], 40)[0].length).toBe(fullSize(CAR, 40).length);
});
