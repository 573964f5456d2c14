import { toward } from '../../geometry/angle';
import { dot, type Point, subtract } from '../../geometry/point';
import type { Footprint, Pose } from '../../geometry/pose';
import { type Body, fullSize, leastSize } from './token';

// Units that are drawn larger than life shrink towards their true size until they do not overlap.

interface Growing {
  pose: Pose;
  /** Unit vectors, ahead and to the right. */
  axes: [Point, Point];
  least: Footprint;
  full: Footprint;
  /** No part of it is further than this from its middle. */
  reach: number;
  /** From 0 at its least size to 1 at its full size. */
  grown: number;
  givesWay: boolean;
}

/** Left between neighbours, so that they do not read as one. */
const GAP_PIXELS = 3;
const ORIGIN = { x: 0, y: 0 };

const halfAlong = ({ axes: [ahead, right] }: Growing, { length, width }: Footprint, axis: Point): number =>
  (length * Math.abs(dot(ahead, axis)) + width * Math.abs(dot(right, axis))) / 2;

/** How far both may grow. Two rectangles are apart while the direction of any one of their sides separates them. */
function roomFor(a: Growing, b: Growing, gap: number): number {
  const between = subtract(a.pose, b.pose);
  const rooms = [...a.axes, ...b.axes].map((axis) => {
    const least = halfAlong(a, a.least, axis) + halfAlong(b, b.least, axis);
    const growth = halfAlong(a, a.full, axis) + halfAlong(b, b.full, axis) - least;
    return (Math.abs(dot(between, axis)) - gap - least) / Math.max(growth, 1e-9);
  });
  return Math.max(0, ...rooms);
}

function asSeenBy(one: Growing, other: Growing): Growing {
  if (one.givesWay === other.givesWay) return other;
  return other.givesWay ? { ...other, full: other.least } : { ...other, least: other.full };
}

/**
 * Each body with the length and width that it is drawn at, in cells. They change smoothly with the poses.
 * One that `givesWay`, such as a wreck, shrinks before its neighbours do.
 */
export function withRoom<Each extends Body & { pose: Pose }>(
  bodies: readonly Each[],
  zoom: number,
  givesWay: (body: Each) => boolean = () => false,
): (Each & Footprint)[] {
  const gap = GAP_PIXELS / zoom;
  const all = bodies.map((body): Growing => {
    const { pose } = body;
    const full = fullSize(body, zoom);
    const axes: Growing['axes'] = [toward(ORIGIN, pose.heading, 1), toward(ORIGIN, pose.heading + 90, 1)];
    const reach = Math.hypot(full.length, full.width) / 2 + gap;
    return { pose, axes, least: leastSize(body), full, reach, grown: 1, givesWay: givesWay(body) };
  });
  const furthest = Math.max(0, ...all.map(({ reach }) => reach));
  const fromWest = all.toSorted((a, b) => a.pose.x - b.pose.x);
  for (const [i, a] of fromWest.entries()) {
    for (let next = i + 1; next < fromWest.length; next++) {
      const b = fromWest[next] as Growing;
      if (b.pose.x - a.pose.x > a.reach + furthest) break;
      // An aircraft is drawn over what it flies over.
      if (a.pose.altitude !== b.pose.altitude || Math.abs(a.pose.y - b.pose.y) > a.reach + b.reach) continue;
      a.grown = Math.min(a.grown, roomFor(a, asSeenBy(a, b), gap));
      b.grown = Math.min(b.grown, roomFor(b, asSeenBy(b, a), gap));
    }
  }
  return bodies.map((body, i) => {
    const { least, full, grown } = all[i] as Growing;
    const sized = (side: keyof Footprint): number => least[side] + (full[side] - least[side]) * grown;
    return { ...body, length: sized('length'), width: sized('width') };
  });
}
