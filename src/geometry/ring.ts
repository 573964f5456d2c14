import type { Cell, Grid } from './grid';
import { between, cross, distance, nearestOnSegment, type Point } from './point';
import { boxAround, sidesOf } from './polygon';

/** A closed outline that, unlike a `Polygon`, may be concave. */
export type Ring = readonly Point[];

/** A point on a side that two rings share is in exactly one of them. */
export function encloses(ring: Ring, { x, y }: Point): boolean {
  let inside = false;
  let from = ring.at(-1) as Point;
  for (const to of ring) {
    if (from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y)) inside = !inside;
    from = to;
  }
  return inside;
}

/** The cells whose centres are inside it. */
export function cellsIn(grid: Grid, ring: Ring): Cell[] {
  const corners = ring.map(grid.fractionalCell).map(({ q, r }) => ({ x: q, y: r }));
  const { left, top, right, bottom } = boxAround(corners);
  const cells: Cell[] = [];
  for (let r = Math.floor(top); r <= Math.ceil(bottom); r++)
    for (let q = Math.floor(left); q <= Math.ceil(right); q++)
      if (encloses(ring, grid.centre({ q, r }))) cells.push({ q, r });
  return cells;
}

/** With its corners cut off, so many times over. */
export function roundedRing(ring: Ring, cuts: number): Ring {
  if (cuts === 0) return ring;
  const cut = sidesOf(ring).flatMap(([from, to]) => [between(from, to, 0.25), between(from, to, 0.75)]);
  return roundedRing(cut, cuts - 1);
}

/** Positive for a ring that runs clockwise on the map. */
export const signedArea = (ring: Ring): number => sidesOf(ring).reduce((sum, side) => sum + cross(...side), 0) / 2;

export function nearestOnRing(ring: Ring, point: Point): Point {
  return sidesOf(ring)
    .map((side) => nearestOnSegment(point, ...side))
    .reduce((a, b) => (distance(b, point) < distance(a, point) ? b : a));
}

export const distanceToRing = (ring: Ring, point: Point): number => distance(point, nearestOnRing(ring, point));

const PROBES_ACROSS = 15;
const PULL_TO_MIDDLE = 0.05;

/** A point well inside a ring, even where its middle is outside it. */
export function heartOf(ring: Ring): Point {
  const { left, top, right, bottom } = boxAround(ring);
  const at = (across: number, down: number): Point => ({
    x: left + (right - left) * across,
    y: top + (bottom - top) * down,
  });
  const shares = Array.from({ length: PROBES_ACROSS }, (_, i) => (i + 0.5) / PROBES_ACROSS);
  const probes = shares
    .flatMap((across) => shares.map((down) => at(across, down)))
    .filter((point) => encloses(ring, point))
    .map((point) => ({ point, depth: distanceToRing(ring, point) - PULL_TO_MIDDLE * distance(point, at(0.5, 0.5)) }));
  return probes.sort((a, b) => b.depth - a.depth)[0]?.point ?? at(0.5, 0.5);
}

/** The ends of equal pieces of a line, each at most `gap` long. The start is left out. */
export function pointsAlong(from: Point, to: Point, gap: number): Point[] {
  const count = Math.ceil(distance(from, to) / gap);
  return Array.from({ length: count }, (_, i) => between(from, to, (i + 1) / count));
}
