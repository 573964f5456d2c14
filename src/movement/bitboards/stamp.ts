import type { Grid } from '../../geometry/grid';
import type { Point } from '../../geometry/point';
import { GRAZE, type Polygon } from '../../geometry/polygon';

// A press stamps every obstacle near a unit a dozen times, so the numbers here are in flat lists.

/** A polygon with the measurements that every test against it needs. Its extents are in cells. */
export interface Measured {
  /** The x and y of each corner. */
  corners: number[];
  /** For the normal of each side: its x and y, how far a step in `q` and in `r` goes along it, and the polygon's extent. */
  axes: number[];
  lowQ: number;
  highQ: number;
  lowR: number;
  highR: number;
}

const AXIS_SIZE = 6;

/** Cells `firstQ` to `lastQ` of row `r`. */
export interface Run {
  r: number;
  firstQ: number;
  lastQ: number;
}

/** Finds the cells from which a sweep overlaps a shape. Both are given relative to the centre of cell (0, 0). */
export class Stamper {
  private readonly alongQ: Point;
  private readonly alongR: Point;
  /** For each row of the pair in hand, the `q` after which they overlap, and the one before which they do. */
  private after = new Float64Array(0);
  private before = new Float64Array(0);

  constructor(grid: Grid) {
    this.alongQ = grid.offset({ q: 1, r: 0 });
    this.alongR = grid.offset({ q: 0, r: 1 });
  }

  measure(outline: Polygon): Measured {
    const { alongQ, alongR } = this;
    const area = alongQ.x * alongR.y - alongQ.y * alongR.x;
    const shape: Measured = {
      corners: [],
      axes: [],
      lowQ: Infinity,
      highQ: -Infinity,
      lowR: Infinity,
      highR: -Infinity,
    };
    for (const { x, y } of outline) {
      const q = (x * alongR.y - y * alongR.x) / area;
      const r = (y * alongQ.x - x * alongQ.y) / area;
      shape.corners.push(x, y);
      shape.lowQ = Math.min(shape.lowQ, q);
      shape.highQ = Math.max(shape.highQ, q);
      shape.lowR = Math.min(shape.lowR, r);
      shape.highR = Math.max(shape.highR, r);
    }
    for (let at = 0; at < shape.corners.length; at += 2) this.addAxis(shape, at);
    return shape;
  }

  /** The parts of a turn's sweep mostly stamp the same cells, so what earlier runs hold is passed over. */
  stamp(parts: readonly Measured[], shape: Measured): Run[] {
    const runs: Run[] = [];
    for (const part of parts) {
      const left = Math.ceil(shape.lowQ - part.highQ);
      const right = Math.floor(shape.highQ - part.lowQ);
      const bottom = Math.floor(shape.highR - part.lowR);
      let top = Math.ceil(shape.lowR - part.highR);
      while (top <= bottom && holds(runs, top, left, right)) top++;
      if (top > bottom || left > right) continue;
      this.openRows(bottom - top + 1, left, right);
      this.narrow(shape.axes, part.corners, 1, top, bottom);
      this.narrow(part.axes, shape.corners, -1, top, bottom);
      for (let r = top; r <= bottom; r++) {
        const firstQ = Math.floor(this.after[r - top] as number) + 1;
        const lastQ = Math.ceil(this.before[r - top] as number) - 1;
        if (firstQ <= lastQ && !holds(runs, r, firstQ, lastQ))
          runs.push({ r: r | 0, firstQ: firstQ | 0, lastQ: lastQ | 0 });
      }
    }
    return runs;
  }

  private openRows(count: number, left: number, right: number): void {
    if (count > this.after.length)
      [this.after, this.before] = [new Float64Array(2 * count), new Float64Array(2 * count)];
    for (let row = 0; row < count; row++) {
      this.after[row] = left - 1;
      this.before[row] = right + 1;
    }
  }

  /**
   * This is the test of `overlap`, solved for the cell: each axis limits a row to an interval.
   * `sign` is 1 if the axes are the shape's, and −1 if they are the sweep's, which is the one that moves.
   */
  private narrow(axes: readonly number[], other: readonly number[], sign: number, top: number, bottom: number): void {
    const { after, before } = this;
    for (let at = 0; at < axes.length; at += AXIS_SIZE) {
      const x = axes[at] as number;
      const y = axes[at + 1] as number;
      let low = Infinity;
      let high = -Infinity;
      for (let corner = 0; corner < other.length; corner += 2) {
        const along = (other[corner] as number) * x + (other[corner + 1] as number) * y;
        low = Math.min(low, along);
        high = Math.max(high, along);
      }
      const perQ = sign * (axes[at + 2] as number);
      const perR = sign * (axes[at + 3] as number);
      const from = (axes[at + 4] as number) - high + GRAZE;
      const to = (axes[at + 5] as number) - low - GRAZE;
      // An axis that lies across the rows holds all of a row or none of it, which a very steep limit also does.
      const inQ = Math.abs(perQ) > 1e-12 ? 1 / perQ : 1e30;
      for (let r = top; r <= bottom; r++) {
        const first = ((inQ > 0 ? from : to) - perR * r) * inQ;
        const last = ((inQ > 0 ? to : from) - perR * r) * inQ;
        after[r - top] = Math.max(after[r - top] as number, first);
        before[r - top] = Math.min(before[r - top] as number, last);
      }
    }
  }

  private addAxis({ corners, axes }: Measured, from: number): void {
    const to = (from + 2) % corners.length;
    const across = (corners[from + 1] as number) - (corners[to + 1] as number);
    const down = (corners[to] as number) - (corners[from] as number);
    const length = Math.sqrt(across * across + down * down);
    if (length < GRAZE) return;
    const x = across / length;
    const y = down / length;
    for (let at = 0; at < axes.length; at += AXIS_SIZE)
      if (Math.abs((axes[at] as number) * x + (axes[at + 1] as number) * y) > 1 - 1e-14) return;
    let low = Infinity;
    let high = -Infinity;
    for (let at = 0; at < corners.length; at += 2) {
      const along = (corners[at] as number) * x + (corners[at + 1] as number) * y;
      low = Math.min(low, along);
      high = Math.max(high, along);
    }
    const { alongQ, alongR } = this;
    axes.push(x, y, x * alongQ.x + y * alongQ.y, x * alongR.x + y * alongR.y, low, high);
  }
}

function holds(runs: readonly Run[], r: number, firstQ: number, lastQ: number): boolean {
  for (const run of runs) if (run.r === r && run.firstQ <= firstQ && run.lastQ >= lastQ) return true;
  return false;
}
