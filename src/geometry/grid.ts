import { round } from 'honeycomb-grid';
import { toward, wrap } from './angle';
import { add, type Point } from './point';

export const GRID_KINDS = ['square', 'flat-hex', 'pointy-hex'] as const;
export type GridKind = (typeof GRID_KINDS)[number];

/** Column and row on squares; axial coordinates on hexes. */
export interface Cell {
  q: number;
  r: number;
}

/** One of the ways out of a cell. Directions are numbered clockwise, from north or just past it. */
export interface Direction extends Cell {
  degrees: number;
  /** What the step counts for: 1, or 1.5 along a square's diagonal. */
  length: number;
}

/** Neighbouring cells are 1 apart on every grid. */
export interface Grid {
  kind: GridKind;
  directions: readonly Direction[];
  /** The neighbours that share a side; side `i` runs from corner `i` to corner `i + 1`. */
  sides: readonly Cell[];
  /** Relative to a cell's centre. */
  corners: readonly Point[];
  /** How far a point moves when its cell moves by `cell`. */
  offset(cell: Cell): Point;
  centre(cell: Cell): Point;
  /** Cell coordinates before rounding. */
  fractionalCell(point: Point): Cell;
  cellAt(point: Point): Cell;
  /** The length of the shortest chain of steps between two cells. */
  span(from: Cell, to: Cell): number;
}

const ROW = Math.sqrt(3) / 2;

function clockwise(firstDegrees: number, steps: [q: number, r: number, length?: number][]): Direction[] {
  return steps.map(([q, r, length = 1], i) => ({ q, r, length, degrees: firstDegrees + (360 / steps.length) * i }));
}

// Adding 0 turns -0 into 0, which JSON would otherwise do behind our back.
const whole = ({ q, r }: Cell): Cell => ({ q: q + 0, r: r + 0 });

function squareGrid(): Grid {
  // biome-ignore format: a compass rose
  const directions = clockwise(0, [
    [0, -1], [1, -1, 1.5], [1, 0], [1, 1, 1.5], [0, 1], [-1, 1, 1.5], [-1, 0], [-1, -1, 1.5],
  ]);
  return {
    kind: 'square',
    directions,
    sides: directions.filter((direction) => direction.length === 1),
    corners: [-45, 45, 135, 225].map((degrees) => toward({ x: 0, y: 0 }, degrees, Math.SQRT1_2)),
    offset: ({ q, r }) => ({ x: q, y: r }),
    centre: ({ q, r }) => ({ x: q + 0.5, y: r + 0.5 }),
    fractionalCell: ({ x, y }) => ({ q: x - 0.5, r: y - 0.5 }),
    cellAt: ({ x, y }) => whole({ q: Math.floor(x), r: Math.floor(y) }),
    span(from, to) {
      const across = Math.abs(to.q - from.q);
      const down = Math.abs(to.r - from.r);
      return Math.max(across, down) + Math.min(across, down) / 2;
    },
  };
}

function hexGrid(
  kind: GridKind,
  directions: Direction[],
  centre: (cell: Cell) => Point,
  fractionalCell: (point: Point) => Cell,
): Grid {
  return {
    kind,
    directions,
    sides: directions,
    corners: directions.map(({ degrees }) => toward({ x: 0, y: 0 }, degrees - 30, 1 / Math.sqrt(3))),
    offset: centre,
    centre,
    fractionalCell,
    cellAt: (point) => whole(round(fractionalCell(point))),
    span(from, to) {
      const q = to.q - from.q;
      const r = to.r - from.r;
      return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
    },
  };
}

// biome-ignore format: compass roses
export const GRIDS: Record<GridKind, Grid> = {
  square: squareGrid(),
  'flat-hex': hexGrid(
    'flat-hex',
    clockwise(0, [[0, -1], [1, -1], [1, 0], [0, 1], [-1, 1], [-1, 0]]),
    ({ q, r }) => ({ x: q * ROW, y: r + q / 2 }),
    ({ x, y }) => ({ q: x / ROW, r: y - x / ROW / 2 }),
  ),
  'pointy-hex': hexGrid(
    'pointy-hex',
    clockwise(30, [[1, -1], [1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1]]),
    ({ q, r }) => ({ x: q + r / 2, y: r * ROW }),
    ({ x, y }) => ({ q: x - y / ROW / 2, r: y / ROW }),
  ),
};

/** The direction with this number, counting round as often as needed. */
export function direction(grid: Grid, index: number): Direction {
  return grid.directions[wrap(index, grid.directions.length)] as Direction;
}

/** The angle between neighbouring directions: 45 or 60. */
export const notch = (grid: Grid): number => 360 / grid.directions.length;

/** The number of the direction nearest to a compass angle. */
export function directionNear(grid: Grid, degrees: number): number {
  return wrap(Math.round((degrees - direction(grid, 0).degrees) / notch(grid)), grid.directions.length);
}

export const addCells = (a: Cell, b: Cell): Cell => ({ q: a.q + b.q, r: a.r + b.r });
export const subtractCells = (a: Cell, b: Cell): Cell => ({ q: a.q - b.q, r: a.r - b.r });
export const sameCell = (a: Cell, b: Cell): boolean => a.q === b.q && a.r === b.r;
export const cellKey = ({ q, r }: Cell): string => `${q},${r}`;

export function cellOutline(grid: Grid, cell: Cell): Point[] {
  const centre = grid.centre(cell);
  return grid.corners.map((corner) => add(centre, corner));
}
