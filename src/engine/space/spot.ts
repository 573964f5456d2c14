import { bearing, toward } from '../../geometry/angle';
import { clipTo } from '../../geometry/clip';
import { between, distance, nearestOnSegment, type Point } from '../../geometry/point';
import { holds, rectangle } from '../../geometry/polygon';
import { distanceToRing, nearestOnRing } from '../../geometry/ring';
import { isStanding, outlineOf, type Solid } from '../../world/feature';
import { heightOf } from '../../world/obstruction';
import type { Placed } from '../../world/unit';
import type { Reader } from '../store/state';
import { featuresNear } from './scenery';
import { SPECK } from './sight';

/** Where an attack on no unit would land. It has a pose and a tiny footprint, so it is measured to as a unit is. */
export interface Spot extends Placed {
  name: string;
  /** What it is on the face of, whose id it has. Null for bare ground. */
  solid: Solid | null;
}

/** In cells: how far a point may be outside a solid and still mean it, and how far short of its face a shot stops. */
const SKIN = 0.02;
/** In metres. Even a hole in the road can be aimed at. */
const LOWEST = 0.5;

/** A place that is no unit's and no solid's, so that nothing is left out of a line to it. */
export const placeAt = ({ x, y }: Point): Placed => ({
  id: '',
  pose: { x, y, heading: 0, altitude: 0 },
  footprint: SPECK,
});

/** The point of a solid that is nearest to another, which may be inside it. */
export function nearestOn(solid: Solid, point: Point): Point {
  const outline = outlineOf(solid);
  return holds(outline, point) ? point : nearestOnRing(outline, point);
}

/** Just short of where a line to a point of a solid first meets it. */
export function faceOf(solid: Solid, from: Point, to: Point): Point {
  if (holds(outlineOf(solid), from)) return to;
  const line = rectangle(between(from, to, 0.5), distance(from, to), SKIN / 10, bearing(from, to));
  const first = clipTo(outlineOf(solid), line)
    .map((corner) => nearestOnSegment(corner, from, to))
    .reduce((a, b) => (distance(from, b) < distance(from, a) ? b : a), to);
  return toward(first, bearing(to, from), SKIN);
}

function solidAt(view: Reader, point: Point): Solid | undefined {
  const away = (solid: Solid): number => distance(point, nearestOn(solid, point));
  // Of two that overlap, the smaller could not be picked in any other way.
  const depth = (solid: Solid): number => distanceToRing(outlineOf(solid), point);
  return featuresNear(view, point, SKIN)
    .filter(isStanding)
    .filter((solid) => away(solid) <= SKIN)
    .sort((a, b) => away(a) - away(b) || depth(a) - depth(b))[0];
}

/** What someone at `from` would strike by aiming at a point. */
export function spotAt(view: Reader, from: Point, point: Point): Spot {
  const solid = solidAt(view, point);
  if (!solid) return { ...placeAt(point), name: 'The ground', solid: null };
  const footprint = { ...SPECK, height: Math.max(LOWEST, Math.min(SPECK.height, heightOf(solid))) };
  return { ...placeAt(faceOf(solid, from, point)), footprint, id: solid.id, name: solid.name, solid };
}
