import { distance, nearestOnSegment, type Point } from '../geometry/point';
import { boxAround, boxesMeet, overlap, type Polygon } from '../geometry/polygon';
import { outlineAt } from '../geometry/pose';
import { type Feature, isRubble, isSolid, outlineOf, type Solid } from './feature';
import type { Unit } from './unit';

export type Sight = 'clear' | 'cover' | 'blocked';

const TALL_PROPS: ReadonlySet<string> = new Set(['rock', 'scrap', 'container', 'blockage']);

/** Anything lower or thinner only gives cover. */
function isOpaque(solid: Solid): boolean {
  if (solid.kind === 'prop') return TALL_PROPS.has(solid.prop);
  return solid.kind === 'building' || solid.style === 'brick';
}

/** A screen gives cover to whoever is in it or behind it, but does not hinder someone looking out of it. */
function isScreened(looker: Unit, target: Unit, features: readonly Feature[]): boolean {
  return features.some((screen) => {
    if (screen.kind !== 'screen') return false;
    const within = (point: Point): boolean => distance(point, screen.centre) <= screen.radius;
    return (
      within(target.pose) || (!within(looker.pose) && within(nearestOnSegment(screen.centre, looker.pose, target.pose)))
    );
  });
}

/**
 * Clear when nothing lies between the two centres. Blocked when something opaque cuts every line between their
 * centres and corners. Anything aloft sees, and is seen, over the scenery.
 */
export function sightBetween(a: Unit, b: Unit, features: readonly Feature[]): Sight {
  if (a.pose.altitude > 0 || b.pose.altitude > 0) return 'clear';
  const pointsOf = ({ footprint, pose }: Unit): Polygon => [pose, ...outlineAt(footprint, pose)];
  const [ofA, ofB] = [pointsOf(a), pointsOf(b)];
  const box = boxAround([...ofA, ...ofB]);
  const nearby = features
    .filter(isSolid)
    .filter((solid) => !isRubble(solid))
    .map((solid) => ({ opaque: isOpaque(solid), outline: outlineOf(solid) }))
    .filter(({ outline }) => boxesMeet(box, boxAround(outline)));
  if (!nearby.some(({ outline }) => overlap([a.pose, b.pose], outline)))
    return isScreened(a, b, features) ? 'cover' : 'clear';
  const cut = (line: Polygon): boolean => nearby.some(({ opaque, outline }) => opaque && overlap(line, outline));
  return ofA.every((from) => ofB.every((to) => cut([from, to]))) ? 'blocked' : 'cover';
}
