import { bearing } from '../geometry/angle';
import { indexByBox } from '../geometry/box-index';
import { GRIDS } from '../geometry/grid';
import { distance, type Point } from '../geometry/point';
import { type Box, boxAround, grow } from '../geometry/polygon';
import type { Pose } from '../geometry/pose';
import { distanceToRing, encloses, pointsAlong } from '../geometry/ring';
import type { Obstacle } from '../world/obstacle';

// A believable line between two points, for moves that the rules do not count in cells. It decides nothing.

const SQUARES = GRIDS.square;
const POSE_GAP = 1.5;

/** Tells whether a point is within `clearance` of any of these. */
export function nearAny(obstacles: readonly Obstacle[], clearance: number): (point: Point) => boolean {
  const around = indexByBox(obstacles.map(({ outline }) => ({ outline, box: grow(boxAround(outline), clearance) })));
  return (point) =>
    around(boxAround([point])).some(
      ({ outline }) => encloses(outline, point) || distanceToRing(outline, point) < clearance,
    );
}

/** The corners of the cheapest line inside `box`. `effortAt` is a whole number, and 1 on open ground. */
export function wayBetween(from: Point, to: Point, box: Box, effortAt: (point: Point) => number): Point[] {
  const [left, top] = [Math.floor(box.left), Math.floor(box.top)];
  const [columns, rows] = [Math.ceil(box.right) - left + 1, Math.ceil(box.bottom) - top + 1];
  const indexOf = ({ x, y }: Point): number => (Math.floor(y) - top) * columns + Math.floor(x) - left;
  const centreOf = (index: number): Point =>
    SQUARES.centre({ q: left + (index % columns), r: top + Math.floor(index / columns) });
  const efforts = new Uint16Array(columns * rows);
  const effortOf = (index: number): number => {
    efforts[index] ||= effortAt(centreOf(index));
    return efforts[index] as number;
  };

  const [start, goal] = [indexOf(from), indexOf(to)];
  const goalCell = { q: goal % columns, r: Math.floor(goal / columns) };
  const costs = new Float64Array(columns * rows).fill(Infinity);
  const before = new Int32Array(columns * rows).fill(-1);
  costs[start] = 0;
  // A*, with a bucket for each estimate. Lengths are doubled to make them whole.
  const buckets: number[][] = [[start]];
  for (let estimate = 0; estimate < Math.min(buckets.length, costs[goal] as number); estimate++) {
    for (const index of buckets[estimate] ?? []) {
      for (const { q: across, r: down, length } of SQUARES.directions) {
        const [q, r] = [(index % columns) + across, Math.floor(index / columns) + down];
        if (q < 0 || r < 0 || q >= columns || r >= rows) continue;
        const next = r * columns + q;
        const cost = (costs[index] as number) + 2 * length * effortOf(next);
        if (cost >= (costs[next] as number)) continue;
        costs[next] = cost;
        before[next] = index;
        const bucket = cost + 2 * SQUARES.span({ q, r }, goalCell);
        buckets[bucket] ??= [];
        buckets[bucket].push(next);
      }
    }
  }
  const cells: Point[] = [];
  for (let index = before[goal] as number; index >= 0 && index !== start; index = before[index] as number)
    cells.unshift(centreOf(index));
  return pulledTight([from, ...cells, to], (point) => effortOf(indexOf(point)));
}

/** Cuts each corner that can be cut without meeting worse ground. */
function pulledTight(points: readonly Point[], effortAt: (point: Point) => number): Point[] {
  const corners = points.slice(0, 1);
  for (let i = 1; i < points.length - 1; i++) {
    const [anchor, here, next] = [corners.at(-1), points[i], points[i + 1]] as [Point, Point, Point];
    const worst = Math.max(effortAt(here), effortAt(next));
    const shortcut = pointsAlong(anchor, next, 0.5).filter((point) => distance(point, anchor) > 0.75);
    if (shortcut.some((point) => effortAt(point) > worst) || effortAt(next) > effortAt(here)) corners.push(here);
  }
  return [...corners, ...points.slice(-1)];
}

/** Poses along a way, turning through each corner. */
export function posesAlong(way: readonly Point[], start: Pose, end: Pose): Pose[] {
  const points = [start, ...way.slice(1).flatMap((to, i) => pointsAlong(way[i] as Point, to, POSE_GAP))];
  const between = points
    .slice(1, -1)
    .map(({ x, y }, i): Pose => ({ ...start, x, y, heading: bearing(points[i] as Point, points[i + 2] as Point) }));
  return [start, ...between, end];
}
