import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellOutline, GRID_KINDS, GRIDS } from '../../src/geometry/grid';
import { bordersOf, stripsOf } from '../../src/geometry/outline';
import { encloses } from '../../src/geometry/ring';
import { areaOf } from '../world/sight-cases';

const BLOCK = Array.from({ length: 36 }, (_, i) => ({ q: (i % 6) - 3, r: Math.floor(i / 6) - 3 }));

test.each(GRID_KINDS)('on %s, strips and borders hold the cells that they are given and no others', (kind) => {
  const grid = GRIDS[kind];
  const holdsOnly = (cells) => {
    const [strips, borders] = [stripsOf(grid, cells), bordersOf(grid, cells)];
    for (const cell of BLOCK) {
      const around = (rings) => rings.filter((ring) => encloses(ring, grid.centre(cell))).length;
      expect([around(strips), around(borders) % 2]).toEqual(cells.includes(cell) ? [1, 1] : [0, 0]);
    }
    const area = strips.reduce((sum, strip) => sum + areaOf(strip), 0);
    expect(area).toBeCloseTo(cells.length * areaOf(cellOutline(grid, BLOCK[0])));
  };
  fc.assert(fc.property(fc.shuffledSubarray(BLOCK), holdsOnly), { seed: 1, numRuns: 30 });
});
