import { wrap } from '../../geometry/angle';
import { GRIDS, type GridKind, HEX_ROW } from '../../geometry/grid';
import { add, type Point, scale, subtract } from '../../geometry/point';
import type { Box } from '../../geometry/polygon';
import type { Pixels } from './pyramid';

// Lining a grid up with a picture. The result is the box, in cells, that the picture is stretched over.

/** Along either side of a map. */
export const MAX_CELLS = 1000;

const ORIGIN = { q: 0, r: 0 };
/** In cells. A picture may lose this much at its top and left, where a mark just misses the edge. */
const SLIVER = 0.1;
/** Marks that are this many cells apart each way can also tell that a picture is stretched. */
const FAR_APART = 5;
/** Pixels to a cell, as map makers often export. */
const USUAL_CELLS = [140, 128, 100, 70, 150, 72, 50];
const USUAL_ACROSS = 40;

export type Axis = keyof Point;

/** The room that `n` whole cells take along an axis is `n * pitch + extra`. The pattern repeats after `period`. */
const SQUARE = { pitch: 1, extra: 0, period: 1 };
const SIDE_TO_SIDE = { pitch: 1, extra: 0.5, period: 1 };
const INTERLOCKED = { pitch: HEX_ROW, extra: 1 / HEX_ROW - HEX_ROW, period: 2 * HEX_ROW };

const SPACING: Record<GridKind, Record<Axis, typeof SQUARE> & { firstCentre: Point }> = {
  square: { x: SQUARE, y: SQUARE, firstCentre: { x: 0.5, y: 0.5 } },
  'flat-hex': { x: INTERLOCKED, y: SIDE_TO_SIDE, firstCentre: { x: 0.5 / HEX_ROW, y: 0.5 } },
  'pointy-hex': { x: SIDE_TO_SIDE, y: INTERLOCKED, firstCentre: { x: 0.5, y: 0.5 / HEX_ROW } },
};

/** `size` is the picture's, and `centre` is that of any cell from the picture's top-left, both in cells. */
function placed(kind: GridKind, size: Point, centre: Point): Box {
  const corners = [ORIGIN, { q: 1, r: 0 }, { q: 0, r: 1 }].map((cell) => {
    const corner = subtract(GRIDS[kind].centre(cell), centre);
    const nearest = (axis: Axis): number => wrap(corner[axis] + SLIVER, SPACING[kind][axis].period) - SLIVER;
    return { x: nearest('x'), y: nearest('y') };
  });
  const { x, y } = corners.reduce((a, b) => (b.x + b.y < a.x + a.y ? b : a));
  const tidy = (value: number): number => Math.round(value * 1e6) / 1e6 + 0;
  return { left: tidy(x), top: tidy(y), right: tidy(x + size.x), bottom: tidy(y + size.y) };
}

/** The picture holds `count` whole cells along an axis, starting with one in its top-left corner. */
export function boxByCount(kind: GridKind, [width, height]: Pixels, axis: Axis, count: number): Box {
  const { pitch, extra } = SPACING[kind][axis];
  const picture = { x: width, y: height };
  return placed(kind, scale(picture, (count * pitch + extra) / picture[axis]), SPACING[kind].firstCentre);
}

/** How many cells a box holds along an axis, counted as `boxByCount` does. */
export function countIn(kind: GridKind, { left, top, right, bottom }: Box, axis: Axis): number {
  const { pitch, extra } = SPACING[kind][axis];
  return ((axis === 'x' ? right - left : bottom - top) - extra) / pitch;
}

/** Steps from cell to cell that an offset is worth. A square's diagonal counts as one. */
export function stepsIn(kind: GridKind, offset: Point): number {
  const grid = GRIDS[kind];
  return kind === 'square'
    ? Math.max(Math.abs(offset.x), Math.abs(offset.y))
    : grid.span(ORIGIN, grid.fractionalCell(offset));
}

/** The marks are pixels, `steps` apart: at corners of squares, or centres of hexes. */
export function boxByMarks(
  kind: GridKind,
  [width, height]: Pixels,
  [first, second]: [Point, Point],
  steps: number,
): Box {
  const grid = GRIDS[kind];
  const apart = subtract(second, first);
  const even = steps / stepsIn(kind, apart);
  const whole = grid.offset(grid.cellAt(add(grid.centre(ORIGIN), scale(apart, even))));
  const stretched = Math.min(Math.abs(whole.x), Math.abs(whole.y)) >= FAR_APART;
  const inCells = ({ x, y }: Point): Point =>
    stretched ? { x: (x * whole.x) / apart.x, y: (y * whole.y) / apart.y } : scale({ x, y }, even);
  return placed(kind, inCells({ x: width, y: height }), add(inCells(first), grid.centre(ORIGIN)));
}

/** A first guess at the squares across a picture: from a name such as "Docks 30x20", or from a usual size of cell. */
export function guessAcross([width, height]: Pixels, fileName: string): number {
  const named = [...fileName.matchAll(/(?<!\d)([1-9]\d{0,2})\s?[x×]\s?([1-9]\d{0,2})(?!\d)/gi)]
    .map(([, across, down]) => [Number(across), Number(down)] as const)
    .find(([across, down]) => across < width && Math.abs((across * height) / width - down) < 0.5);
  const cell = USUAL_CELLS.find((side) => width % side === 0 && height % side === 0 && width >= 10 * side);
  return named?.[0] ?? (cell ? width / cell : USUAL_ACROSS);
}
