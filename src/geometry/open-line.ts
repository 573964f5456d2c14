import { clip, clipRing, clipTo } from './clip';
import { distance, type Point } from './point';
import { GRAZE, gap, overlap, type Polygon, sidesOf } from './polygon';

// The lines that cross two facing sides are a convex set, whose corners are the four lines from end to end. An obstacle
// leaves two convex parts of such a set: the lines that pass wholly to its left, and those that pass wholly to its right.
// So the question is settled by clipping, and no line is ever sampled.

/** How far a line must stay from an obstacle. It closes cracks of no width, whatever the rounding. */
const CLEARANCE = 1e-7;

/** A directed line. `x` and `y` are its normal, which points to its left. */
interface Line extends Point {
  offset: number;
}

/** A convex set of lines, as its corners. */
type Bundle = readonly Line[];
type Side = readonly [Point, Point];

function lineThrough(from: Point, to: Point): Line {
  const length = distance(from, to);
  const [x, y] = [(to.y - from.y) / length, (from.x - to.x) / length];
  return { x, y, offset: x * from.x + y * from.y };
}

const leftOf = (line: Line, { x, y }: Point): number => line.x * x + line.y * y - line.offset;

const mixLines = (a: Line, b: Line, share: number): Line => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
  offset: a.offset + (b.offset - a.offset) * share,
});

/** The lines that have all of an obstacle on their left (1) or their right (-1). */
function passing(bundle: Bundle, obstacle: Polygon, hand: 1 | -1): Bundle {
  return obstacle.reduce(
    (lines, corner) => clipRing(lines, (line) => hand * leftOf(line, corner) - CLEARANCE, mixLines),
    bundle,
  );
}

/** The part of `side` that is in front of `other`. A clockwise outline has its outside on the left. */
function partFacing(side: Side, other: Side): Side | null {
  const front = lineThrough(...other);
  const [first, second] = side.map((end) => leftOf(front, end)) as [number, number];
  if (Math.max(first, second) < CLEARANCE) return null;
  if (Math.min(first, second) >= 0) return side;
  const [crossing] = clip(side, (point) => leftOf(front, point)).filter((point) => !side.includes(point));
  const part: Side = first < 0 ? [crossing as Point, side[1]] : [side[0], crossing as Point];
  return distance(...part) < CLEARANCE ? null : part;
}

function isOpenBetween([a0, a1]: Side, [b0, b1]: Side, obstacles: readonly Polygon[]): boolean {
  // Within this corridor a line is the same as the segment between the two sides.
  const corridor = [a1, a0, b1, b0];
  const inside = obstacles.map((obstacle) => clipTo(obstacle, corridor)).filter((part) => part.length > 0);
  const all = [lineThrough(a0, b0), lineThrough(a0, b1), lineThrough(a1, b1), lineThrough(a1, b0)];
  const pending: [lines: Bundle, passed: number][] = [[all, 0]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [lines, passed] = next;
    const obstacle = inside[passed];
    if (!obstacle) return true;
    for (const hand of [1, -1] as const) {
      const rest = passing(lines, obstacle, hand);
      if (rest.length > 0) pending.push([rest, passed + 1]);
    }
  }
  return false;
}

/** Whether any segment from one clockwise outline to another misses every obstacle. Outlines that touch need none. */
export function hasOpenLine(a: Polygon, b: Polygon, obstacles: readonly Polygon[]): boolean {
  if (obstacles.length === 0 || overlap(a, b) || gap(a, b) < GRAZE) return true;
  return sidesOf(a).some((ofA) =>
    sidesOf(b).some((ofB) => {
      const [from, to] = [partFacing(ofA, ofB), partFacing(ofB, ofA)];
      return from !== null && to !== null && isOpenBetween(from, to, obstacles);
    }),
  );
}
