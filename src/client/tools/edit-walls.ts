import { featuresNear } from '../../engine/scenery';
import type { Reader } from '../../engine/state';
import { bearing, turnBetween } from '../../geometry/angle';
import { between, cross, distance, dot, type Point, subtract } from '../../geometry/point';
import type { Feature, FeatureOf } from '../../world/feature';
import type { Draft } from '../../world/scenery';

// A wall is stored as panels, so that a ram opens a breach. The GM handles a straight run of them as one.

type Wall = FeatureOf<'wall'>;

const MOST_IN_A_RUN = 100;
/** In cells. Points are kept to a thousandth. */
const TOUCHING = 0.01;
/** How far from a wall's line a door may be, and still be cut into it. */
const IN_LINE = 0.2;
/** Of the thickness of its wall. */
const DOOR_SHARE = 0.7;

const isPanel = ({ style }: Wall): boolean => style === 'brick' || style === 'barrier' || style === 'fence';

/** How far along a wall a point lies, from 0 to 1. */
const shareAlong = ({ from, to }: Draft<'wall'>, point: Point): number =>
  dot(subtract(point, from), subtract(to, from)) / distance(from, to) ** 2;

/** Something that is selected: the `shape` that the GM sees, and the records that it stands for. */
export interface Held {
  shape: Feature;
  parts: Feature[];
}

export function heldOf(view: Reader, feature: Feature): Held {
  if (feature.kind !== 'wall' || !isPanel(feature)) return { shape: feature, parts: [feature] };
  const joining = (point: Point, end: 'from' | 'to'): Wall | undefined =>
    featuresNear(view, point, TOUCHING).find(
      (each): each is Wall =>
        each.kind === 'wall' &&
        each.style === feature.style &&
        distance(each[end], point) < TOUCHING &&
        Math.abs(turnBetween(bearing(each.from, each.to), bearing(feature.from, feature.to))) < 1,
    );
  const parts = [feature];
  let { from, to } = feature;
  while (parts.length < MOST_IN_A_RUN) {
    const [before, after] = [joining(from, 'to'), joining(to, 'from')].map((each) =>
      each && !parts.includes(each) ? each : undefined,
    );
    if (!before && !after) break;
    parts.push(...[before ?? [], after ?? []].flat());
    [from, to] = [before?.from ?? from, after?.to ?? to];
  }
  return { shape: { ...feature, from, to }, parts };
}

/** The records of something held, once it has a new shape. */
export function partsAs({ shape: old, parts }: Held, shape: Feature): Feature[] {
  if (old.kind !== 'wall' || shape.kind !== 'wall') return [shape];
  const onNewLine = (point: Point): Point => between(shape.from, shape.to, shareAlong(old, point));
  return (parts as Wall[]).map((part) => ({ ...part, from: onNewLine(part.from), to: onNewLine(part.to) }));
}

/** The walls that a door or a window lies along, and what takes their place: itself, made to suit them, and the stubs beside it. */
export function cutFor(view: Reader, gap: Draft<'wall'>): { cut: Wall[]; put: Draft<'wall'>[] } {
  const ends = [gap.from, gap.to];
  const near = featuresNear(view, between(gap.from, gap.to, 0.5), distance(gap.from, gap.to) / 2 + IN_LINE);
  const cuts = near.flatMap((wall) => {
    if (wall.kind !== 'wall') return [];
    const { id: _, from, to, ...rest } = wall;
    const length = distance(from, to);
    const inLine = ends.every((end) => Math.abs(cross(subtract(to, from), subtract(end, from))) / length <= IN_LINE);
    const [low, high] = ends.map((end) => shareAlong(wall, end)).sort((a, b) => a - b) as [number, number];
    if (!inLine || (Math.min(1, high) - Math.max(0, low)) * length < TOUCHING) return [];
    const stubs = [
      low * length > TOUCHING ? { ...rest, from, to: between(from, to, low) } : [],
      (1 - high) * length > TOUCHING ? { ...rest, from: between(from, to, high), to } : [],
    ];
    return { wall, stubs: stubs.flat() };
  });
  const cut = cuts.map(({ wall }) => wall);
  const thickness = Math.max(gap.thickness, ...cut.map((wall) => wall.thickness * DOOR_SHARE));
  return { cut, put: [{ ...gap, thickness }, ...cuts.flatMap(({ stubs }) => stubs)] };
}
