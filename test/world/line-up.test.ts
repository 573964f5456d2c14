import { describe, expect, test } from 'vitest';
import { LiningUp } from '../../src/client/lining-up';
import { GRID_KINDS, GRIDS } from '../../src/geometry/grid';
import { distance } from '../../src/geometry/point';
import { boxByCount, boxByMarks, countIn, guessAcross } from '../../src/world/pictures/line-up';

const PIXELS = [3000, 2000];

const inCells = ({ left, top, right, bottom }, { x, y }) => ({
  x: left + (x / PIXELS[0]) * (right - left),
  y: top + (y / PIXELS[1]) * (bottom - top),
});

describe.each(GRID_KINDS)('on a %s grid', (kind) => {
  const grid = GRIDS[kind];
  const missBy = (point) => distance(point, grid.centre(grid.cellAt(point)));
  /** A grid that is drawn on a picture, and where a GM would mark its cells. */
  const drawn = (across, down, x, y) => {
    const centre = (cell) => ({ x: x + grid.centre(cell).x * across, y: y + grid.centre(cell).y * down });
    const mark = (cell) => (kind === 'square' ? { x: x + cell.q * across, y: y + cell.r * down } : centre(cell));
    return { centre, mark };
  };
  const expectLinedUp = (box, { centre }) => {
    for (const cell of [
      { q: 0, r: 0 },
      { q: 31, r: 2 },
      { q: 3, r: 22 },
    ])
      expect(missBy(inCells(box, centre(cell)))).toBeLessThan(1e-4);
    // No more than a sliver of the picture is lost, and no whole row is empty.
    expect(Math.min(box.left, box.top)).toBeGreaterThanOrEqual(-0.1);
    expect(Math.max(box.left, box.top)).toBeLessThan(1.5);
  };

  test('two marks put every drawn cell on a cell, wherever they are and in either order', () => {
    for (const [x, y] of [
      [0, 0],
      [17, 45],
      [66, 3],
      [-20, 31],
    ]) {
      const picture = drawn(71.5, 71.5, x, y);
      const [a, b] = [picture.mark({ q: 5, r: 4 }), picture.mark({ q: 8, r: 6 })];
      // Three along and two down is three steps on squares, and five on hexes.
      const steps = kind === 'square' ? 3 : 5;
      expectLinedUp(boxByMarks(kind, PIXELS, [a, b], steps), picture);
      expectLinedUp(boxByMarks(kind, PIXELS, [b, a], steps), picture);
    }
  });

  test('marks that are far apart both ways fit a stretched picture', () => {
    const picture = drawn(70, 71, 12, 30);
    const marks = [picture.mark({ q: 1, r: 1 }), picture.mark({ q: 13, r: 11 })];
    expectLinedUp(boxByMarks(kind, PIXELS, marks, kind === 'square' ? 12 : 22), picture);
  });

  test('a typed count starts with a whole cell in the corner, and reads back the same', () => {
    for (const axis of ['x', 'y']) {
      const box = boxByCount(kind, PIXELS, axis, 30);
      expect(countIn(kind, box, axis)).toBeCloseTo(30, 4);
      expect((box.right - box.left) / (box.bottom - box.top)).toBeCloseTo(1.5, 4);
      const reach = (axis) => Math.max(...grid.corners.map((corner) => corner[axis]));
      expect(missBy({ x: box.left + reach('x'), y: box.top + reach('y') })).toBeLessThan(1e-4);
    }
  });

  test('a mark that is dragged further off counts the cells between, and typing takes over again', () => {
    const picture = drawn(80, 80, 10, 10);
    const lining = new LiningUp({ picture: { pixels: PIXELS }, plan: null }, 'map.png');
    const slightlyOff = picture.mark({ q: 2.03, r: 1 });
    for (const point of [picture.mark({ q: 1, r: 1 }), picture.mark({ q: 1, r: 1 }), slightlyOff])
      lining.mark(kind, point);
    lining.lift(kind, 1)(picture.mark({ q: 11, r: 1 }));
    expect(lining.steps.value).toBe(10);
    expectLinedUp(lining.boxOn(kind), picture);
    lining.type('y', 12);
    expect(countIn(kind, lining.boxOn(kind), 'y')).toBeCloseTo(12);
  });
});

test('30 squares, or 30 columns of flat-topped hexes, fill the picture from side to side', () => {
  expect(boxByCount('square', PIXELS, 'x', 30)).toEqual({ left: 0, top: 0, right: 30, bottom: 20 });
  const { left, right } = boxByCount('flat-hex', PIXELS, 'x', 30);
  // Each column adds three quarters of a hex's width from corner to corner.
  expect(right - left).toBeCloseTo((1 + 29 * 0.75) * (2 / Math.sqrt(3)));
});

test.each([
  ['Docks [33x22].PNG', [3000, 2000], 33],
  ['Docks 3000x2000.png', [3000, 2000], 30],
  ['Docks 600x400.png', [600, 400], 12],
  ['4x4 rally.png', [2100, 1400], 15],
  ['scan.jpg', [3011, 2003], 40],
])('the first guess for %s at %j is %i across', (name, pixels, across) => {
  expect(guessAcross(pixels, name)).toBe(across);
});
