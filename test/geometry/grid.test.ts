import fc from 'fast-check';
import { defineHex, Orientation, pointToCube } from 'honeycomb-grid';
import { describe, expect, test } from 'vitest';
import { bearing } from '../../src/geometry/angle';
import { GRIDS, gridFor, spanOutline } from '../../src/geometry/grid';
import { between, distance } from '../../src/geometry/point';
import { holds, sidesOf } from '../../src/geometry/polygon';

const ORIGIN = { x: 0, y: 0 };
const ROW = Math.sqrt(3) / 2;
const whole = fc.integer({ min: -5000, max: 5000 });
const anyCell = fc.record({ q: whole, r: whole });
const forAll = (...parts) => fc.assert(fc.property(...parts), { seed: 6, numRuns: 300 });

describe.each([
  ['flat-hex', Orientation.FLAT, ({ q, r }) => ({ x: q * ROW, y: r + q / 2 })],
  ['pointy-hex', Orientation.POINTY, ({ q, r }) => ({ x: q + r / 2, y: r * ROW })],
])('on %s', (kind, orientation, storedCentre) => {
  const grid = GRIDS[kind];

  test('a centre is the one that saved poses hold, to the last digit', () => {
    forAll(anyCell, (cell) => {
      expect(grid.centre(cell)).toEqual(storedCentre(cell));
    });
  });

  test('a point just inside a hex is in the cell that honeycomb finds', () => {
    const { settings } = defineHex({ orientation, dimensions: 1 / Math.sqrt(3) });
    forAll(anyCell, fc.constantFrom(...sidesOf(grid.corners)), fc.nat(100), (cell, side, percent) => {
      const [centre, border] = [grid.centre(cell), between(...side, percent / 100)];
      const point = { x: centre.x + border.x * 0.999, y: centre.y + border.y * 0.999 };
      const { q, r } = pointToCube(settings, point);
      expect([grid.cellAt(point), { q: q + 0, r: r + 0 }]).toEqual([cell, cell]);
    });
  });

  test('side i lies halfway to the neighbour in direction i', () => {
    grid.directions.forEach(({ degrees }, i) => {
      const middle = between(grid.corners[i], grid.corners[(i + 1) % 6], 0.5);
      expect(bearing(ORIGIN, middle)).toBeCloseTo(degrees);
      expect(distance(ORIGIN, middle)).toBeCloseTo(0.5);
    });
  });

  test('the span counts the steps along two neighbouring directions', () => {
    forAll(anyCell, fc.nat(5), fc.nat(50), fc.nat(50), (from, i, m, n) => {
      const [a, b] = [grid.directions[i], grid.directions[(i + 1) % 6]];
      expect(grid.span(from, { q: from.q + m * a.q + n * b.q, r: from.r + m * a.r + n * b.r })).toBe(m + n);
    });
  });
});

test.each([...Object.values(GRIDS), gridFor('square', 1)])(
  'on $kind, the outline of a span holds just the cells within it',
  (grid) => {
    const origin = { q: 0, r: 0 };
    const outline = spanOutline(grid, grid.centre(origin), 5.25);
    for (let q = -8; q <= 8; q++)
      for (let r = -8; r <= 8; r++)
        expect(holds(outline, grid.centre({ q, r }))).toBe(grid.span(origin, { q, r }) <= 5);
  },
);
