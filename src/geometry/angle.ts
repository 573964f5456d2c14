import type { Point } from './point';

// Angles are compass degrees: 0 is north, and they count clockwise.

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** The remainder that is never negative. */
export const wrap = (value: number, period: number): number => ((value % period) + period) % period;

/** The smaller turn from one angle to another, from -180 (exclusive) to 180. Right is positive. */
export function turnBetween(from: number, to: number): number {
  return 180 - wrap(180 - (to - from), 360);
}

export function bearing(from: Point, to: Point): number {
  return wrap((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI, 360);
}

/** The point `length` away from `from` in a compass direction. */
export function toward(from: Point, degrees: number, length: number): Point {
  const angle = radians(degrees);
  return { x: from.x + Math.sin(angle) * length, y: from.y - Math.cos(angle) * length };
}
