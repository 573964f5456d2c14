import { addCells, type Cell, cellKey, type Grid } from './grid';
import { add, type Point } from './point';

const pointKey = ({ x, y }: Point): number => Math.round(x * 60) * 1e7 + Math.round(y * 60);

/** The closed borders of a set of cells: one round each island, and one round each hole. */
export function bordersOf(grid: Grid, cells: readonly Cell[]): Point[][] {
  const inside = new Set(cells.map(cellKey));
  const leaving = new Map<number, [Point, Point][]>();
  for (const cell of cells) {
    for (const [i, side] of grid.sides.entries()) {
      if (inside.has(cellKey(addCells(cell, side)))) continue;
      const corner = (index: number): Point =>
        add(grid.centre(cell), grid.corners[index % grid.corners.length] as Point);
      const key = pointKey(corner(i));
      leaving.set(key, [...(leaving.get(key) ?? []), [corner(i), corner(i + 1)]]);
    }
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
  return [...rows.values()].flatMap((row) => bordersOf(grid, row));
}
