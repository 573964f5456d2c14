import { toward } from '../geometry/angle';
import { distance, nearestOnSegment, type Point } from '../geometry/point';
import type { Footprint, Pose } from '../geometry/pose';
import type { Unit } from './unit';

// How large a unit is on screen. On a coarse map it is drawn larger than it is; the rules never use this.

const MIN_PIXELS = 24;

/** In cells. `zoom` is pixels to a cell. */
export function drawnLength({ length, width }: Footprint, zoom: number): number {
  const boxy = width / length > 0.75;
  return Math.max(length, Math.min(boxy ? 1.4 : 1.7, 0.95 + length), MIN_PIXELS / zoom);
}

/** The radius of the ring that a unit wears, in cells. */
export function ringRadius(footprint: Footprint, zoom: number): number {
  return Math.hypot(drawnLength(footprint, zoom), footprint.width) / 2 + 5 / zoom;
}

const HANDLE_GAP_PIXELS = 18;
export const HANDLE_PIXELS = 13;

export const handleRadius = (footprint: Footprint, zoom: number): number =>
  ringRadius(footprint, zoom) + HANDLE_GAP_PIXELS / zoom;

/** How far a point is outside a footprint, taking its ends as round. */
export function distanceTo({ length, width }: Footprint, pose: Pose, point: Point): number {
  const half = Math.max(0, length - width) / 2;
  const spine = nearestOnSegment(point, toward(pose, pose.heading, half), toward(pose, pose.heading, -half));
  return distance(point, spine) - width / 2;
}

/** The unit nearest to a point, if it is within `slack` cells. */
export function unitNear(units: readonly Unit[], point: Point, slack: number): Unit | undefined {
  const away = (unit: Unit): number => distanceTo(unit.footprint, unit.pose, point);
  return units.filter((unit) => unit.present && away(unit) <= slack).sort((a, b) => away(a) - away(b))[0];
}
