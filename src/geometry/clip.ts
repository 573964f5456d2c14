import { between, cross, distance, type Point, subtract } from './point';
import { type Polygon, sidesOf } from './polygon';

/** What lies on a frame's edge counts as inside it, however the rounding falls. */
const ON_EDGE = 1e-9;

/** The part of a convex ring where `depth`, a linear measure, is not negative. `mix` goes a share of the way along a side. */
export function clipRing<Corner>(
  ring: readonly Corner[],
  depth: (corner: Corner) => number,
  mix: (from: Corner, to: Corner, share: number) => Corner,
): readonly Corner[] {
  if (ring.every((corner) => depth(corner) >= 0)) return ring;
  const kept: Corner[] = [];
  let from = ring.at(-1) as Corner;
  let before = depth(from);
  for (const to of ring) {
    const after = depth(to);
    if (before * after < 0) kept.push(mix(from, to, before / (before - after)));
    if (after >= 0) kept.push(to);
    from = to;
    before = after;
  }
  return kept;
}

export const clip = (polygon: Polygon, depth: (point: Point) => number): Polygon => clipRing(polygon, depth, between);

/** The part of `polygon` inside `frame`, which runs clockwise on the map, as a hull or a rectangle does. */
export function clipTo(polygon: Polygon, frame: Polygon): Polygon {
  return sidesOf(frame).reduce((part, [from, to]) => {
    const along = subtract(to, from);
    const slack = ON_EDGE * distance(from, to);
    return clip(part, (point) => cross(along, subtract(point, from)) + slack);
  }, polygon);
}
