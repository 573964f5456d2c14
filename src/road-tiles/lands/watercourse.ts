import { toward, wrap } from '../../geometry/angle';
import type { Point } from '../../geometry/point';
import type { Box } from '../../geometry/polygon';
import { type HazardStyle, newHazard } from '../../world/hazard';
import type { NewFeature } from '../../world/scenery';
import { centreOf } from '../lattice';
import { halfWidthOf, placeOn } from '../tile';
import type { Plot } from './layout';

// A brook or a dry wash runs down every few columns of tiles, along the way through their centres, where nothing stands.
// It is only a look, except where a road fords it.

const EVERY = 5;
/** The first is well past the start. */
const FIRST = 3;
const COURSE = 150;
const STEP = 0.5;
/** Half the width of a ford, which takes in a row or two of hexes. */
const FORD = 0.95;

export const hasCourse = (q: number): boolean => wrap(q, EVERY) === FIRST;

/** The middle of a column's watercourse, between two distances from its tile in the first row. */
function courseOf(q: number, pitch: number, from: number, to: number): Point[] {
  const first = Math.floor(from / STEP);
  return Array.from({ length: Math.ceil(to / STEP) - first + 1 }, (_, i) => {
    const along = (first + i) * STEP;
    const sway = 0.5 * Math.sin(along / 1.9 + q) + 0.16 * Math.sin(along / 0.83);
    return toward(toward(centreOf({ q, r: 0 }, pitch), COURSE, along), COURSE + 90, sway);
  });
}

/** The middles of those that may cross a box. */
export function coursesIn({ left, top, right, bottom }: Box, pitch: number): Point[][] {
  const [from, to] = [top, bottom].map((y) => (2 * y) / Math.sqrt(3)) as [number, number];
  const first = Math.floor((left - to / 2 - 2) / pitch);
  return Array.from({ length: Math.ceil((right - from / 2 + 2) / pitch) - first + 1 }, (_, i) => first + i)
    .filter(hasCourse)
    .map((q) => courseOf(q, pitch, from - 3, to + 3));
}

/** Where a lone, straight and whole road crosses one. */
export function fordOn({ at, pitch, roads, isPlain }: Plot, style: HazardStyle, name: string): NewFeature[] {
  const [road] = roads;
  if (!hasCourse(at.q) || !isPlain || !road || roads.length > 1 || road.turn !== 0 || road.start > 0 || road.end < 1)
    return [];
  const reach = halfWidthOf(road) + 1.5;
  const wet = courseOf(at.q, pitch, (at.r - 0.45) * pitch, (at.r + 0.45) * pitch).filter(
    (point, i) => i % 2 === 0 && Math.abs(placeOn(at, road, pitch, point).across) < reach,
  );
  // A road that runs along it has it in a culvert.
  if (wet.length < 2 || wrap(road.heading, 3) === 2) return [];
  const bank = (side: number): Point[] => wet.map((point) => toward(point, COURSE + 90, side * FORD));
  return [newHazard(style, [...bank(-1), ...bank(1).toReversed()], { name })];
}
