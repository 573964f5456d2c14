import { between, cross, distance, dot, type Point, subtract } from '../../geometry/point';
import type { Feature, FeatureOf } from '../../world/feature';
import type { NewFeature } from '../../world/scenery';
import type { Reader } from '../store/state';
import { featuresNear } from './scenery';

// A door or a window stands in a gap that it has cut in a wall.

export type Wall = FeatureOf<'wall'>;

/** In cells. Points are kept to a thousandth. */
export const TOUCHING = 0.01;
/** In cells: how far from a wall's line a door may be, and still be cut into it. */
export const IN_LINE = 0.2;
/** Of the thickness of its wall. */
const DOOR_SHARE = 0.7;

/** What one gesture builds and takes away. */
export interface Rebuilding {
  put: Feature[];
  erase: Feature[];
}

export const isOpening = (feature: Feature): feature is Wall & { style: 'door' | 'window' } =>
  feature.kind === 'wall' && (feature.style === 'door' || feature.style === 'window');

/** How far along a wall a point lies, from 0 to 1. */
export const shareAlong = ({ from, to }: NewFeature<'wall'>, point: Point): number =>
  dot(subtract(point, from), subtract(to, from)) / distance(from, to) ** 2;

export const wallsNear = (view: Reader, { from, to }: Wall): Wall[] =>
  featuresNear(view, between(from, to, 0.5), distance(from, to) / 2 + IN_LINE).filter((each) => each.kind === 'wall');

export const isInLine = ({ from, to }: Wall, gap: Wall): boolean =>
  [gap.from, gap.to].every(
    (end) => Math.abs(cross(subtract(to, from), subtract(end, from))) / distance(from, to) <= IN_LINE,
  );

/** Where a gap starts and ends, in cells along a wall from its start. */
export const spanOn = (wall: Wall, gap: Wall): [low: number, high: number] =>
  [gap.from, gap.to].map((end) => shareAlong(wall, end) * distance(wall.from, wall.to)).sort((a, b) => a - b) as [
    number,
    number,
  ];

/** A wall like this one, on its line. */
export function stretchOf(wall: Wall, low: number, high: number): Wall {
  const at = (cells: number): Point => between(wall.from, wall.to, cells / distance(wall.from, wall.to));
  return { ...wall, from: at(low), to: at(high) };
}

export function overlaps(wall: Wall, gap: Wall): boolean {
  const [low, high] = spanOn(wall, gap);
  return isInLine(wall, gap) && Math.min(distance(wall.from, wall.to), high) - Math.max(0, low) >= TOUCHING;
}

/**
 * The opening, made to suit the walls that it lies along, and their stubs in place of them. Each wall's id is kept,
 * by a stub or by the opening, so that a secret door can give back the very wall that was there.
 */
export function cutInto(walls: readonly Wall[], gap: Wall, newId: (wall: Wall) => string): Rebuilding {
  const cut = walls.filter((wall) => overlaps(wall, gap));
  const stubs = cut.flatMap((wall) => {
    const [[low, high], length] = [spanOn(wall, gap), distance(wall.from, wall.to)];
    return [
      ...(low > TOUCHING ? [stretchOf(wall, 0, low)] : []),
      ...(length - high > TOUCHING ? [stretchOf(wall, high, length)] : []),
    ].map((stub, i) => (i === 0 ? stub : { ...stub, id: newId(wall) }));
  });
  const erase = cut.filter((wall) => !stubs.some(({ id }) => id === wall.id));
  const thickness = Math.max(gap.thickness, ...cut.map((wall) => wall.thickness * DOOR_SHARE));
  const { replaces: _, ...opening } = gap;
  return { put: [{ ...opening, thickness, ...(erase[0] && { replaces: erase[0].id }) }, ...stubs], erase };
}
