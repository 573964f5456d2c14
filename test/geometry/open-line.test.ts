import { describe, expect, test } from 'vitest';
import { addCells, cellOutline, direction, GRIDS } from '../../src/geometry/grid';
import { hasOpenLine } from '../../src/geometry/open-line';
import { rectangle } from '../../src/geometry/polygon';
import { standing } from '../../src/world/obstruction';
import { sightAmong } from '../../src/world/sight';

const block = (left, top, right, bottom) =>
  rectangle({ x: (left + right) / 2, y: (top + bottom) / 2 }, bottom - top, right - left, 0);

describe('between two squares', () => {
  const [west, east] = [block(0, 0, 2, 2), block(10, 0, 12, 2)];
  const slit = (x, top, bottom) => [block(x, -5, x + 0.01, top), block(x, bottom, x + 0.01, 5)];

  test('a slit of a ten-thousandth is open, and a crack of no width is not', () => {
    expect(hasOpenLine(west, east, slit(6, 0.7, 0.7001))).toBe(true);
    expect(hasOpenLine(west, east, slit(6, 0.7, 0.7))).toBe(false);
  });

  test('three slits are open only when they are in line', () => {
    const through = (middle) => [...slit(4, 0.5, 0.51), ...slit(6, middle, middle + 0.01), ...slit(8, 1.5, 1.51)];
    expect([0.98, 1, 1.02].map((middle) => hasOpenLine(west, east, through(middle)))).toEqual([false, true, false]);
  });

  test('nothing is seen from inside a block of just the same shape, whichever way it is turned', () => {
    const turned = [0, 30, 90, 135, 270].map((degrees) => rectangle({ x: 1, y: 1 }, 2, 1, degrees));
    expect(turned.filter((outline) => hasOpenLine(outline, east, [outline]))).toEqual([]);
  });

  test('a wall flush with one of them shuts it off only from that side', () => {
    expect(hasOpenLine(west, east, [block(2, 0, 3, 2)])).toBe(false);
    expect(hasOpenLine(west, east, [block(-1, -5, 0, 5), block(0, 2, 12, 3)])).toBe(true);
  });
});

describe.each([GRIDS['flat-hex'], GRIDS['pointy-hex']])('a line along the edge of a $kind', (grid) => {
  const home = { q: 3, r: -7 };
  const hex = (cell) => standing({ id: 'hex', name: 'Hex' }, cellOutline(grid, cell), 8);
  const speck = (cell) => ({
    centre: grid.centre(cell),
    outline: rectangle(grid.centre(cell), 1e-4, 1e-4, 0),
    base: 0,
    top: 2,
  });

  test.each([0, 1, 2, 3, 4, 5])('is blocked between two hexes and cover beside one, both ways, facing %i', (way) => {
    const [left, right] = [way, way + 1].map((each) => addCells(home, direction(grid, each)));
    const [near, far] = [home, addCells(left, direction(grid, way + 1))].map(speck);
    for (const ends of [
      [near, far],
      [far, near],
    ]) {
      const sights = [[left, right], [left], [right], []].map((cells) => sightAmong(...ends, cells.map(hex)).sight);
      expect(sights).toEqual(['blocked', 'cover', 'cover', 'clear']);
    }
  });
});
