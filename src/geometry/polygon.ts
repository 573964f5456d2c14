import { toward } from './angle';
import { add, cross, distance, nearestOnSegment, type Point, subtract } from './point';

/** A convex outline. Anything else is a list of these. */
export type Polygon = readonly Point[];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Shapes that only share an edge do not touch: they must overlap by more than this. */
export const GRAZE = 1e-6;

/** A rectangle whose length lies along `degrees`. */
export function rectangle(centre: Point, length: number, width: number, degrees: number): Polygon {
  const nose = toward(centre, degrees, length / 2);
  const tail = toward(centre, degrees, -length / 2);
  return [
    toward(nose, degrees + 90, -width / 2),
    toward(nose, degrees + 90, width / 2),
    toward(tail, degrees + 90, width / 2),
    toward(tail, degrees + 90, -width / 2),
  ];
}

export function octagon(centre: Point, diameter: number): Polygon {
  return Array.from({ length: 8 }, (_, i) => toward(centre, 22.5 + 45 * i, diameter / 2));
}

export const shift = (polygon: Polygon, by: Point): Polygon => polygon.map((point) => add(point, by));

export function boxAround(points: readonly Point[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

export const boxContains = (outer: Box, inner: Box): boolean =>
  outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom;

/** Clockwise on the map. */
export const cornersOfBox = ({ left, top, right, bottom }: Box): Point[] => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];

export function grow({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function boxesMeet(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export function boxHolds(box: Box, { x, y }: Point): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

export const centreOfBox = ({ left, top, right, bottom }: Box): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

export function middle(polygon: Polygon): Point {
  const sum = polygon.reduce(add);
  return { x: sum.x / polygon.length, y: sum.y / polygon.length };
}

/** Each side, as its two ends. */
export function sidesOf(polygon: Polygon): [Point, Point][] {
  return polygon.map((from, i) => [from, polygon[(i + 1) % polygon.length] as Point]);
}

/** The unit normal of each side: the only axes along which two convex shapes can be apart. */
export function axesOf(polygon: Polygon): Point[] {
  return sidesOf(polygon).flatMap(([from, to]) => {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    return length < GRAZE ? [] : [{ x: (from.y - to.y) / length, y: (to.x - from.x) / length }];
  });
}

export function extentAlong(polygon: Polygon, axis: Point): [low: number, high: number] {
  let low = Infinity;
  let high = -Infinity;
  for (const { x, y } of polygon) {
    const along = x * axis.x + y * axis.y;
    if (along < low) low = along;
    if (along > high) high = along;
  }
  return [low, high];
}

/** Whether the two are apart along the normal of one of the first's sides. Nearly every query ends here, so it allocates nothing. */
function isParted(a: Polygon, b: Polygon): boolean {
  let from = a.at(-1) as Point;
  for (const to of a) {
    const [x, y] = [from.y - to.y, to.x - from.x];
    const length = Math.sqrt(x * x + y * y);
    from = to;
    if (length < GRAZE) continue;
    let [lowA, highA, lowB, highB] = [Infinity, -Infinity, Infinity, -Infinity];
    for (const corner of a) {
      lowA = Math.min(lowA, corner.x * x + corner.y * y);
      highA = Math.max(highA, corner.x * x + corner.y * y);
    }
    for (const corner of b) {
      lowB = Math.min(lowB, corner.x * x + corner.y * y);
      highB = Math.max(highB, corner.x * x + corner.y * y);
    }
    if (Math.min(highA - lowB, highB - lowA) <= GRAZE * length) return true;
  }
  return false;
}

export const overlap = (a: Polygon, b: Polygon): boolean =>
  boxesMeet(boxAround(a), boxAround(b)) && !isParted(a, b) && !isParted(b, a);

/** The shortest distance between two shapes that do not overlap. */
export function gap(a: Polygon, b: Polygon): number {
  return Math.min(reachFrom(a, b), reachFrom(b, a));
}

function reachFrom(corners: Polygon, to: Polygon): number {
  let least = Infinity;
  let from = to.at(-1) as Point;
  for (const next of to) {
    for (const corner of corners) least = Math.min(least, distance(corner, nearestOnSegment(corner, from, next)));
    from = next;
  }
  return least;
}

export function holds(polygon: Polygon, point: Point): boolean {
  const turns = sidesOf(polygon).map(([from, to]) => cross(subtract(to, from), subtract(point, from)));
  return turns.every((turn) => turn >= 0) || turns.every((turn) => turn <= 0);
}

export function convexHull(points: readonly Point[]): Polygon {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return [...halfHull(sorted), ...halfHull(sorted.toReversed())];
}

function halfHull(sorted: readonly Point[]): Point[] {
  const hull: Point[] = [];
  for (const point of sorted) {
    while (hull.length > 1) {
      const [before, last] = hull.slice(-2) as [Point, Point];
      if (cross(subtract(last, before), subtract(point, before)) > 0) break;
      hull.pop();
    }
    hull.push(point);
  }
  return hull.slice(0, -1);
}
