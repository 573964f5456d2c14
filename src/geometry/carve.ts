import { clip } from './clip';
import { cross, distance, dot, nearestOnSegment, type Point, subtract } from './point';
import { axesOf, extentAlong, holds, middle, overlap, type Polygon, sidesOf } from './polygon';

export const areaOf = (polygon: Polygon): number =>
  Math.abs(sidesOf(polygon).reduce((sum, [from, to]) => sum + cross(from, to), 0)) / 2;

/** How wide a shape is where it is narrowest. */
export function breadthOf(polygon: Polygon): number {
  const widths = axesOf(polygon).map((axis) => extentAlong(polygon, axis).reduce((low, high) => high - low));
  return widths.length < 3 ? 0 : Math.min(...widths);
}

/** It is 0 inside the shape. */
export const distanceTo = (polygon: Polygon, point: Point): number =>
  holds(polygon, point)
    ? 0
    : Math.min(...sidesOf(polygon).map(([from, to]) => distance(point, nearestOnSegment(point, from, to))));

/** For each side, how far a point is outside its line. */
function outsidesOf(polygon: Polygon): ((point: Point) => number)[] {
  const inside = middle(polygon);
  return sidesOf(polygon).flatMap((side) =>
    axesOf(side)
      .slice(0, 1)
      .map((axis) => {
        const sign = -Math.sign(dot(subtract(inside, side[0]), axis));
        return (point: Point) => sign * dot(subtract(point, side[0]), axis);
      }),
  );
}

/** The part of `polygon` that is at least `margin` inside `frame`. It may be empty. */
export const within = (polygon: Polygon, frame: Polygon, margin = 0): Polygon =>
  outsidesOf(frame).reduce((part, outside) => clip(part, (point) => -outside(point) - margin), polygon);

/** What is left of a shape once `hole` is taken out with a margin round it, in as large convex parts as will come. */
export function without(polygon: Polygon, hole: Polygon, margin = 0): Polygon[] {
  if (margin === 0 ? !overlap(polygon, hole) : within(polygon, hole, -margin).length < 3) return [polygon];
  const parts: Polygon[] = [];
  const sides = outsidesOf(hole);
  let rest = polygon;
  while (sides.length > 0) {
    const beyond = sides.map((outside) => clip(rest, (point) => outside(point) - margin));
    const areas = beyond.map(areaOf);
    const best = areas.indexOf(Math.max(...areas));
    if (areas[best] === 0) break;
    parts.push(beyond[best] as Polygon);
    const [outside] = sides.splice(best, 1) as [(point: Point) => number];
    rest = clip(rest, (point) => margin - outside(point));
  }
  return parts;
}
