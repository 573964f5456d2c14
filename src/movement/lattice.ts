import { remembered } from '../geometry/memo';
import type { Point } from '../geometry/point';
import { type Box, boxAround, convexHull, type Polygon, sidesOf } from '../geometry/polygon';
import type { Ring } from '../geometry/ring';

/** The nodes of one row that a shape covers, from `first` to `last`. */
type Run = [row: number, first: number, last: number];

const CORNERS_ON_A_CIRCLE = 16;

/** A convex shape, with all the ground within `margin` of it. */
export function widened(polygon: Polygon, margin: number): Polygon {
  const turn = (2 * Math.PI) / CORNERS_ON_A_CIRCLE;
  const radius = margin / Math.cos(turn / 2);
  const around = ({ x, y }: Point): Point[] =>
    Array.from({ length: CORNERS_ON_A_CIRCLE }, (_, i) => ({
      x: x + radius * Math.cos((i + 0.5) * turn),
      y: y + radius * Math.sin((i + 0.5) * turn),
    }));
  return convexHull(polygon.flatMap(around));
}

function runsIn(ring: Ring, spacing: number): Run[] {
  const { top, bottom } = boxAround(ring);
  const sides = sidesOf(ring);
  const firstFrom = (at: number): number => Math.ceil(at / spacing - 0.5);
  const runs: Run[] = [];
  for (let row = firstFrom(top); row < firstFrom(bottom); row++) {
    const y = (row + 0.5) * spacing;
    const crossings = sides
      .filter(([from, to]) => from.y > y !== to.y > y)
      .map(([from, to]) => firstFrom(from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y)))
      .sort((a, b) => a - b);
    for (let i = 1; i < crossings.length; i += 2)
      runs.push([row, crossings[i - 1] as number, (crossings[i] as number) - 1]);
  }
  return runs;
}

/** Outlines never change in place, and the same ones are painted for every unit's offers. */
const RUNS = new WeakMap<Ring, Map<string, Run[]>>();

/** Evenly spaced nodes over a box, numbered row by row. Each is the middle of a square of side `spacing`. */
export class Lattice {
  readonly columns: number;
  readonly rows: number;
  private readonly left: number;
  private readonly top: number;

  constructor(
    box: Box,
    readonly spacing: number,
  ) {
    this.left = Math.floor(box.left / spacing);
    this.top = Math.floor(box.top / spacing);
    this.columns = Math.max(1, Math.ceil(box.right / spacing) - this.left);
    this.rows = Math.max(1, Math.ceil(box.bottom / spacing) - this.top);
  }

  get size(): number {
    return this.columns * this.rows;
  }

  /** −1 outside the box. */
  nodeAt({ x, y }: Point): number {
    const [column, row] = [Math.floor(x / this.spacing) - this.left, Math.floor(y / this.spacing) - this.top];
    return column < 0 || row < 0 || column >= this.columns || row >= this.rows ? -1 : row * this.columns + column;
  }

  pointOf(node: number): Point {
    const [column, row] = [node % this.columns, Math.floor(node / this.columns)];
    return { x: (this.left + column + 0.5) * this.spacing, y: (this.top + row + 0.5) * this.spacing };
  }

  /** Sets the value of each node in an outline. With a margin, the outline must be convex. */
  paint(values: Int32Array, value: number, outline: Ring, margin = 0): void {
    const known = RUNS.get(outline) ?? new Map<string, Run[]>();
    RUNS.set(outline, known);
    const runs = remembered(known, `${this.spacing} ${margin}`, () =>
      runsIn(margin > 0 ? widened(outline, margin) : outline, this.spacing),
    );
    for (const [row, first, last] of runs) {
      if (row < this.top || row >= this.top + this.rows) continue;
      const start = (row - this.top) * this.columns;
      const [from, to] = [Math.max(0, first - this.left), Math.min(this.columns, last + 1 - this.left)];
      if (from < to) values.fill(value, start + from, start + to);
    }
  }
}
