import type { Cell, Grid } from './grid';
import { add, type Point } from './point';

const pointKey = ({ x, y }: Point): number => Math.round(x * 60) * 1e7 + Math.round(y * 60);

/** The closed borders of a set of cells: one round each island, and one round each hole. */
export function bordersOf(grid: Grid, cells: readonly Cell[]): Point[][] {
  // Keys are small integers, relative to one of the cells, because a Set looks those up much faster than strings.
  const [origin = { q: 0, r: 0 }] = cells;
  const cellKey = (q: number, r: number): number => (q - origin.q) * 4096 + r - origin.r;
  const inside = new Set(cells.map(({ q, r }) => cellKey(q, r)));
  const leaving = new Map<number, [Point, Point][]>();
  for (const cell of cells) {
    grid.sides.forEach((side, i) => {
      if (inside.has(cellKey(cell.q + side.q, cell.r + side.r))) return;
      const centre = grid.centre(cell);
      const from = add(centre, grid.corners[i] as Point);
      const to = add(centre, grid.corners[(i + 1) % grid.corners.length] as Point);
      const key = pointKey(from);
      leaving.set(key, [...(leaving.get(key) ?? []), [from, to]]);
    });
  }
  const borders: Point[][] = [];
  for (const edges of leaving.values()) {
    while (edges.length > 0) {
      const border: Point[] = [];
      for (let edge = edges.pop(); edge; edge = leaving.get(pointKey(edge[1]))?.pop()) border.push(edge[0]);
      borders.push(border);
    }
  }
  return borders;
}

/** The same ground as strips along each row. A strip has no holes, so it can be filled as it is. */
export function stripsOf(grid: Grid, cells: readonly Cell[]): Point[][] {
  const rows = new Map<number, Cell[]>();
  for (const cell of cells) {
    const row = rows.get(cell.r);
    if (row) row.push(cell);
    else rows.set(cell.r, [cell]);
  }
  return [...rows.values()].flatMap((row) => runsIn(row).map((run) => stripOver(grid, run)));
}

/** The first and last cell of each unbroken run. */
function runsIn(row: readonly Cell[]): [Cell, Cell][] {
  const runs: [Cell, Cell][] = [];
  for (const cell of row.toSorted((a, b) => a.q - b.q)) {
    const run = runs.at(-1);
    if (run?.[1].q === cell.q - 1) run[1] = cell;
    else runs.push([cell, cell]);
  }
  return runs;
}

function stripOver(grid: Grid, [first, last]: [Cell, Cell]): Point[] {
  const count = grid.corners.length;
  const sideTowards = (q: number): number => grid.sides.findIndex((side) => side.q === q && side.r === 0);
  const [onward, back] = [sideTowards(1), sideTowards(-1)];
  const points: Point[] = [];
  // Out along one flank and home along the other, taking each cell's corners up to the side that it shares.
  const flank = (from: Cell, step: number, side: number): void => {
    for (let q = from.q; q >= first.q && q <= last.q; q += step) {
      const centre = grid.centre({ q, r: from.r });
      for (let i = q === from.q ? 1 : 2; i <= count / 2; i++)
        points.push(add(centre, grid.corners[(side + i) % count] as Point));
    }
  };
  flank(first, 1, back);
  flank(last, -1, onward);
  return points;
}
