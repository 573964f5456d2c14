import { bearing, turnBetween } from './angle';
import type { Point } from './point';
import { holds, middle, type Polygon } from './polygon';

/** Whether any part of a shape lies within `width` degrees centred on a compass direction, at any distance. */
export function inWedge(apex: Point, degrees: number, width: number, shape: Polygon): boolean {
  if (width >= 360 || holds(shape, apex)) return true;
  // From outside, a convex shape fills one span of bearings, of less than half a circle.
  const toward = bearing(apex, middle(shape));
  const offsets = shape.map((corner) => turnBetween(toward, bearing(apex, corner)));
  const [left, right] = [Math.min(...offsets), Math.max(...offsets)];
  return Math.abs(turnBetween(degrees, toward + (left + right) / 2)) <= (width + right - left) / 2 + 1e-9;
}
