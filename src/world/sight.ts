import { clip } from '../geometry/clip';
import { hasOpenLine } from '../geometry/open-line';
import { between, distance, dot, nearestOnSegment, type Point, subtract } from '../geometry/point';
import { type Box, convexHull, middle, overlap, type Polygon } from '../geometry/polygon';
import type { Body, Obstruction } from './obstruction';

export type Sight = 'clear' | 'cover' | 'blocked';

/** One end of a line of sight. */
export interface End extends Body {
  centre: Point;
}

/** A height over every point of the map: it runs evenly from one centre to the other, and is level beyond them. */
interface Slope {
  lowest: number;
  highest: number;
  /** Without the levelling. */
  at(point: Point): number;
}

function slopeBetween(a: End, b: End, part: 'base' | 'top'): Slope {
  const along = subtract(b.centre, a.centre);
  const halfway = between(a.centre, b.centre, 0.5);
  const rise = (b[part] - a[part]) / (dot(along, along) || 1);
  return {
    lowest: Math.min(a[part], b[part]),
    highest: Math.max(a[part], b[part]),
    at: (point) => (a[part] + b[part]) / 2 + rise * dot(subtract(point, halfway), along),
  };
}

/** The ground over which a body reaches above `floor` and below `ceiling`. */
function partBetween({ outline, base, top }: Body, floor: Slope, ceiling: Slope): Polygon {
  if (top <= floor.lowest || base >= ceiling.highest) return [];
  const risen = top > floor.highest ? outline : clip(outline, (point) => top - floor.at(point));
  return base < ceiling.lowest ? risen : clip(risen, (point) => ceiling.at(point) - base);
}

/** Ruling: smoke is only cover to a line with an end in it. */
export function isOpaque({ density, outline, top }: Obstruction, ...ends: End[]): boolean {
  if (density !== 'smoke') return density === 'solid';
  return !ends.some((end) => end.base < top && overlap(end.outline, outline));
}

/** A quick test of whether a box may reach the ground between two ends, since a long diagonal has a vast box of its own. */
function nearLine(a: End, b: End): (box: Box) => boolean {
  const reach = Math.max(...[a, b].flatMap(({ centre, outline }) => outline.map((corner) => distance(centre, corner))));
  return ({ left, top, right, bottom }) => {
    const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
    const off = subtract(centre, nearestOnSegment(centre, a.centre, b.centre));
    return dot(off, off) <= (reach + (right - left + bottom - top) / 2) ** 2;
  };
}

/**
 * Blocked when something opaque cuts every segment between two outlines, at the height of the line from top to top.
 * Otherwise cover when anything reaches into the space between them. What gave the answer is listed, nearest to `a` first.
 */
export function sightAmong(
  a: End,
  b: End,
  obstructions: readonly Obstruction[],
): { sight: Sight; inTheWay: Obstruction[] } {
  const hull = convexHull([...a.outline, ...b.outline]);
  const [bases, tops] = [slopeBetween(a, b, 'base'), slopeBetween(a, b, 'top')];
  const isNear = nearLine(a, b);
  const intrudes = (part: Polygon): boolean => part.length > 0 && overlap(part, hull);
  const away = ({ outline }: Obstruction): number => distance(a.centre, middle(outline));
  const covering = obstructions
    .filter((each) => isNear(each.box) && intrudes(partBetween(each, bases, tops)))
    .sort((one, other) => away(one) - away(other));
  const cuts = covering
    .filter((each) => isOpaque(each, a, b))
    .map((by) => ({ by, part: partBetween(by, tops, tops) }))
    .filter(({ part }) => intrudes(part));
  const parts = cuts.map(({ part }) => part);
  if (!hasOpenLine(a.outline, b.outline, parts)) return { sight: 'blocked', inTheWay: cuts.map(({ by }) => by) };
  return { sight: covering.length > 0 ? 'cover' : 'clear', inTheWay: covering };
}
