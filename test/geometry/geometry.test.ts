import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bearing } from '../../src/geometry/angle';
import { GRIDS } from '../../src/geometry/grid';
import { bordersOf } from '../../src/geometry/outline';
import { holds, overlap, rectangle } from '../../src/geometry/polygon';
import { outlineAt } from '../../src/geometry/pose';
import { turnSweep } from '../../src/geometry/sweep';

const ORIGIN = { x: 0, y: 0 };

test.each(Object.values(GRIDS))('on $kind, each direction leads to the cell at its bearing', (grid) => {
  for (const way of grid.directions) {
    expect(bearing(grid.centre({ q: 0, r: 0 }), grid.centre(way))).toBeCloseTo(way.degrees);
    expect(grid.cellAt(grid.centre(way))).toEqual({ q: way.q, r: way.r });
  }
});

test.each(Object.values(GRIDS))('on $kind, a ring of cells has a border outside and one inside', (grid) => {
  expect(
    bordersOf(grid, grid.directions)
      .map((border) => border.length)
      .sort((a, b) => a - b),
  ).toEqual(grid.kind === 'square' ? [4, 12] : [6, 18]);
});

test('shapes that only share an edge do not overlap', () => {
  const at = (x) => rectangle({ x, y: 0 }, 1, 1, 0);
  expect([overlap(at(0), at(1)), overlap(at(0), at(0.999))]).toEqual([false, true]);
});

test('a turn’s sweep is the ground that the turning footprint covers, to within 1%', () => {
  const footprint = { length: 10, width: 3 };
  const sweep = turnSweep(footprint, 0, 60);
  const coveredAt = (scale, point) =>
    Array.from({ length: 241 }, (_, quarter) => quarter / 4).some((heading) =>
      holds(outlineAt({ length: 10 * scale, width: 3 * scale }, { ...ORIGIN, heading }), point),
    );
  const coordinate = fc.integer({ min: -550, max: 550 }).map((hundredths) => hundredths / 100);
  fc.assert(
    fc.property(fc.record({ x: coordinate, y: coordinate }), (point) =>
      sweep.some((part) => holds(part, point)) ? coveredAt(1.01, point) : !coveredAt(0.99, point),
    ),
    { seed: 3, numRuns: 400 },
  );
});
