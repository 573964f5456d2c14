import type { Grid } from '../geometry/grid';
import { add, dot, type Point } from '../geometry/point';
import { axesOf, type Box, boxAround, extentAlong, GRAZE, type Polygon } from '../geometry/polygon';

/** A polygon with the measurements that every test against it needs. */
export interface Measured {
  outline: Polygon;
  axes: Point[];
  box: Box;
}

/** Cells `firstQ` to `lastQ` of row `r`. */
export interface Run {
  r: number;
  firstQ: number;
  lastQ: number;
}

export function measure(outline: Polygon): Measured {
  const axes: Point[] = [];
  for (const axis of axesOf(outline)) {
    if (!axes.some((known) => Math.abs(dot(known, axis)) > 1 - 1e-14)) axes.push(axis);
  }
  return { outline, axes, box: boxAround(outline) };
}

/**
 * Every cell from which `sweep` overlaps `shape`, with both given relative to the centre of cell (0, 0).
 * This is the test of `overlap`, solved for the cell: each axis limits a row to an interval.
 */
export function stamp(grid: Grid, sweep: Measured, shape: Measured): Run[] {
  const alongQ = grid.offset({ q: 1, r: 0 });
  const alongR = grid.offset({ q: 0, r: 1 });
  const limits = [...sweep.axes, ...shape.axes].map((axis) => {
    const ofSweep = extentAlong(sweep.outline, axis);
    const ofShape = extentAlong(shape.outline, axis);
    return {
      perQ: dot(axis, alongQ),
      perR: dot(axis, alongR),
      low: ofShape[0] - ofSweep[1] + GRAZE,
      high: ofShape[1] - ofSweep[0] - GRAZE,
    };
  });

  const runs: Run[] = [];
  const [top, bottom] = rowsBetween(grid, sweep.box, shape.box);
  for (let r = top; r <= bottom; r++) {
    let after = -Infinity;
    let before = Infinity;
    for (const { perQ, perR, low, high } of limits) {
      const from = low - perR * r;
      const to = high - perR * r;
      if (Math.abs(perQ) > 1e-9) {
        after = Math.max(after, (perQ > 0 ? from : to) / perQ);
        before = Math.min(before, (perQ > 0 ? to : from) / perQ);
      } else if (from >= 0 || to <= 0) {
        after = Infinity;
      }
    }
    const firstQ = Math.floor(after) + 1;
    const lastQ = Math.ceil(before) - 1;
    if (firstQ <= lastQ) runs.push({ r, firstQ, lastQ });
  }
  return runs;
}

function rowsBetween(grid: Grid, sweep: Box, shape: Box): [number, number] {
  const origin = grid.centre({ q: 0, r: 0 });
  // On every grid, rows count up towards the south and never towards the east.
  const rowAt = (x: number, y: number): number => grid.fractionalCell(add(origin, { x, y })).r;
  return [
    Math.ceil(rowAt(shape.right - sweep.left, shape.top - sweep.bottom)),
    Math.floor(rowAt(shape.left - sweep.right, shape.bottom - sweep.top)),
  ];
}
