import {
  Direction as Compass,
  defineHex,
  distance,
  type Hex,
  hexToPoint,
  neighborOf,
  Orientation,
  round,
} from 'honeycomb-grid';
import { toward, wrap } from './angle';
import { add, type Point, scale } from './point';

export const GRID_KINDS = ['square', 'flat-hex', 'pointy-hex'] as const;
export type GridKind = (typeof GRID_KINDS)[number];

/** What a step across a square's corner counts for. */
export type Diagonal = 1 | 1.5;

/** Column and row on squares; axial coordinates on hexes. */
export interface Cell {
  q: number;
  r: number;
}

/** One of the ways out of a cell. Directions are numbered clockwise, from north or just past it. */
export interface Direction extends Cell {
  degrees: number;
  /** What the step counts for: 1, or along a square's diagonal perhaps 1.5. */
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

/** The distance between neighbouring rows of pointy hexes, or columns of flat ones. */
export const HEX_ROW = Math.sqrt(3) / 2;

function clockwise(firstDegrees: number, steps: [q: number, r: number, length?: number][]): Direction[] {
  return steps.map(([q, r, length = 1], i) => ({ q, r, length, degrees: firstDegrees + (360 / steps.length) * i }));
}

// Adding 0 turns -0 into 0, which JSON would otherwise do behind our back.
const whole = ({ q, r }: Cell): Cell => ({ q: q + 0, r: r + 0 });

function squareGrid(diagonal: Diagonal): Grid {
  // biome-ignore format: a compass rose
  const directions = clockwise(0, [
    [0, -1], [1, -1, diagonal], [1, 0], [1, 1, diagonal], [0, 1], [-1, 1, diagonal], [-1, 0], [-1, -1, diagonal],
  ]);
  return {
    kind: 'square',
    directions,
    sides: directions.filter(({ q, r }) => q === 0 || r === 0),
    corners: [-45, 45, 135, 225].map((degrees) => toward({ x: 0, y: 0 }, degrees, Math.SQRT1_2)),
    offset: ({ q, r }) => ({ x: q, y: r }),
    centre: ({ q, r }) => ({ x: q + 0.5, y: r + 0.5 }),
    fractionalCell: ({ x, y }) => ({ q: x - 0.5, r: y - 0.5 }),
    cellAt: ({ x, y }) => whole({ q: Math.floor(x), r: Math.floor(y) }),
    span(from, to) {
      const across = Math.abs(to.q - from.q);
      const down = Math.abs(to.r - from.r);
      return Math.max(across, down) + Math.min(across, down) * (diagonal - 1);
    },
  };
}

// A hex's radius, rounded in two ways. With the first along a row, honeycomb puts centres exactly 1 apart, and with
// the second across rows, exactly HEX_ROW apart. One radius for both would change the last digit of stored poses.
const RADIUS_ALONG = 1 / Math.sqrt(3);
const RADIUS_ACROSS = Math.sqrt(3) / 3;

function hexGrid(kind: 'flat-hex' | 'pointy-hex'): Grid {
  const { N, NE, E, SE, S, SW, W, NW } = Compass;
  const isFlat = kind === 'flat-hex';
  const GridHex = defineHex(
    isFlat
      ? { orientation: Orientation.FLAT, dimensions: { xRadius: RADIUS_ACROSS, yRadius: RADIUS_ALONG } }
      : { orientation: Orientation.POINTY, dimensions: { xRadius: RADIUS_ALONG, yRadius: RADIUS_ACROSS } },
  );
  const { settings } = GridHex;
  const { orientation, dimensions, origin } = settings;
  const originHex = new GridHex();
  const neighbours = (isFlat ? [N, NE, SE, S, SW, NW] : [NE, E, SE, SW, W, NW]).map((way) =>
    neighborOf(originHex, way),
  );
  const directions = clockwise(
    isFlat ? 0 : 30,
    neighbours.map(({ q, r }) => [q, r]),
  );

  // The planner calls this for every cell in reach. `hexToPoint` reads only these fields, and a real Hex is 5 times slower.
  const centre = ({ q, r }: Cell): Point => hexToPoint({ orientation, dimensions, origin, q, r } as Hex);

  // Not honeycomb's `pointToCube`: its last digits differ, so a point on a border would often fall in the other hex.
  const fractionalCell = isFlat
    ? ({ x, y }: Point): Cell => ({ q: x / HEX_ROW, r: y - x / HEX_ROW / 2 })
    : ({ x, y }: Point): Cell => ({ q: x - y / HEX_ROW / 2, r: y / HEX_ROW });

  return {
    kind,
    directions,
    sides: directions,
    // Honeycomb's list starts one corner further clockwise.
    corners: [...originHex.corners.slice(-1), ...originHex.corners.slice(0, -1)],
    offset: centre,
    centre,
    fractionalCell,
    cellAt: (point) => whole(round(fractionalCell(point))),
    span: (from, to) => distance(settings, from, to),
  };
}

export const GRIDS: Record<GridKind, Grid> = {
  square: squareGrid(1.5),
  'flat-hex': hexGrid('flat-hex'),
  'pointy-hex': hexGrid('pointy-hex'),
};

const EVEN_SQUARES = squareGrid(1);

export const gridFor = (kind: GridKind, diagonal?: Diagonal): Grid =>
  kind === 'square' && diagonal === 1 ? EVEN_SQUARES : GRIDS[kind];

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

/** The ground within so many cells of a point, as the grid counts them: a hexagon, an octagon or a square. */
export function spanOutline(grid: Grid, centre: Point, cells: number): Point[] {
  return grid.directions.map((way) => add(centre, scale(grid.offset(way), cells / way.length)));
}
