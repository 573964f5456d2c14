import { bearing } from '../geometry/angle';
import { GRIDS } from '../geometry/grid';
import type { Point } from '../geometry/point';
import type { Pose } from '../geometry/pose';
import { pointsAlong } from '../geometry/ring';
import type { Lattice } from './lattice';

// A believable line between two points, for moves that the rules do not count in cells.

const SQUARES = GRIDS.square;
const POSE_GAP = 1.5;

/** The corners of the cheapest line between two nodes. `effortOf` is a whole number: 1 on open ground, and 0 for no way. */
export function wayBetween(lattice: Lattice, start: number, goal: number, effortOf: (node: number) => number): Point[] {
  const { columns, rows, size } = lattice;
  const goalCell = { q: goal % columns, r: Math.floor(goal / columns) };
  const costs = new Float64Array(size).fill(Infinity);
  const before = new Int32Array(size).fill(-1);
  costs[start] = 0;
  // A*, with a bucket for each estimate. Lengths are doubled to make them whole.
  const buckets: number[][] = [[start]];
  for (let estimate = 0; estimate < Math.min(buckets.length, costs[goal] as number); estimate++) {
    for (const node of buckets[estimate] ?? []) {
      for (const { q: across, r: down, length } of SQUARES.directions) {
        const [q, r] = [(node % columns) + across, Math.floor(node / columns) + down];
        if (q < 0 || r < 0 || q >= columns || r >= rows) continue;
        const next = r * columns + q;
        const cost = (costs[node] as number) + 2 * length * effortOf(next);
        // A diagonal step must not slip between two nodes of a thin wall.
        if (cost >= (costs[next] as number) || !effortOf(next) || !effortOf(node + across) || !effortOf(next - across))
          continue;
        costs[next] = cost;
        before[next] = node;
        const bucket = cost + 2 * SQUARES.span({ q, r }, goalCell);
        buckets[bucket] ??= [];
        buckets[bucket].push(next);
      }
    }
  }
  const points: Point[] = [];
  for (let node = goal; node >= 0; node = before[node] as number) points.unshift(lattice.pointOf(node));
  return pulledTight(points, lattice.spacing / 2, (point) => effortOf(lattice.nodeAt(point)) || Infinity);
}

/** Cuts each corner that can be cut without meeting worse ground, which is looked for every `gap`. */
function pulledTight(points: readonly Point[], gap: number, effortAt: (point: Point) => number): Point[] {
  const corners = points.slice(0, 1);
  for (let i = 1; i < points.length - 1; i++) {
    const [anchor, here, next] = [corners.at(-1), points[i], points[i + 1]] as [Point, Point, Point];
    const worst = Math.max(effortAt(here), effortAt(next));
    const shortcut = pointsAlong(anchor, next, gap).slice(1);
    if (shortcut.some((point) => effortAt(point) > worst) || effortAt(next) > effortAt(here)) corners.push(here);
  }
  return [...corners, ...points.slice(-1)];
}

/** Poses along a way, turning through each corner. */
export function posesOnWay(way: readonly Point[], start: Pose, end: Pose): Pose[] {
  const points = [start, ...way.slice(1).flatMap((to, i) => pointsAlong(way[i] as Point, to, POSE_GAP))];
  const between = points
    .slice(1, -1)
    .map(({ x, y }, i): Pose => ({ ...start, x, y, heading: bearing(points[i] as Point, points[i + 2] as Point) }));
  return [start, ...between, end];
}
