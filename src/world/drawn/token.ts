import { toward } from '../../geometry/angle';
import { distance, nearestOnSegment, type Point } from '../../geometry/point';
import type { Footprint, Pose } from '../../geometry/pose';
import { type Art, artAspect } from '../art';
import type { Unit } from '../unit';

// How large a unit is on screen. On a coarse map it is drawn larger than it is; the rules never use this.

export interface Body {
  art: Art;
  footprint: Footprint;
}

/** How long a car is drawn, where it is really shorter. */
export const CAR_CELLS = 2.7;
/** Far out it is more cells, and close in it is fewer, down to `CLOSE_CELLS`. */
const CAR_PIXELS = { least: 40, most: 140 };
const CLOSE_CELLS = 1.9;
/** In a crowd, a unit keeps this length, at which it still fits a cell whichever way it points. */
const CROWDED_CELLS = 0.7;

/** Lengths beside a car's. */
const BUILDS: Partial<Record<Art, number>> = {
  figure: 0.52,
  bike: 0.72,
  hoverbike: 0.8,
  walker: 0.72,
  mech: 0.75,
  ballista: 0.8,
  base: 0.85,
  buggy: 0.88,
  flyer: 0.9,
  truck: 1.1,
  bus: 1.3,
  rig: 1.45,
  vessel: 1.2,
  warship: 1.35,
};

/** At its true length it covers its footprint. Any longer, it has its picture's shape. */
const enlarged = ({ art, footprint }: Body, length: number): Footprint =>
  length > footprint.length
    ? { length, width: Math.max(footprint.width, length * Math.min(1, artAspect(art))) }
    : { length: footprint.length, width: footprint.width };

/** In cells, with no neighbour in the way. `zoom` is pixels to a cell. */
export function fullSize(body: Body, zoom: number): Footprint {
  const car = Math.max(CLOSE_CELLS, CAR_PIXELS.least / zoom, Math.min(CAR_CELLS, CAR_PIXELS.most / zoom));
  // A square picture looks larger than a narrow one of the same length.
  const build = BUILDS[body.art] ?? Math.min(1, 0.72 / Math.sqrt(Math.min(1, artAspect(body.art))));
  // Where there are few pixels to a cell, even someone on foot must be made out.
  const least = Math.min(CAR_CELLS, CAR_PIXELS.least / zoom);
  return enlarged(body, Math.max(CROWDED_CELLS, least, car * build));
}

export const leastSize = (body: Body): Footprint => enlarged(body, CROWDED_CELLS);

/** The radius of the ring round something of this size, in cells. */
export const ringRound = ({ length, width }: Footprint, zoom: number): number =>
  Math.hypot(length, width * 0.7) / 2 + 5 / zoom;

export const ringRadius = (body: Body, zoom: number): number => ringRound(fullSize(body, zoom), zoom);

const HANDLE_GAP_PIXELS = 18;
export const HANDLE_PIXELS = 13;

export const handleRadius = (body: Body, zoom: number): number => ringRadius(body, zoom) + HANDLE_GAP_PIXELS / zoom;

/** How far a point is outside a footprint, taking its ends as round. */
export function distanceTo({ length, width }: Footprint, pose: Pose, point: Point): number {
  const half = Math.max(0, length - width) / 2;
  const spine = nearestOnSegment(point, toward(pose, pose.heading, half), toward(pose, pose.heading, -half));
  return distance(point, spine) - width / 2;
}

/** The unit nearest to a point, if it is within `slack` cells. */
export function unitNear(
  units: readonly Unit[],
  point: Point,
  slack: number,
  sizeOf = (unit: Unit): Footprint => unit.footprint,
): Unit | undefined {
  const away = (unit: Unit): number => distanceTo(sizeOf(unit), unit.pose, point);
  return units.filter((unit) => unit.present && away(unit) <= slack).sort((a, b) => away(a) - away(b))[0];
}
