import { bearing, toward } from '../../geometry/angle';
import { distance, nearestOnSegment, type Point } from '../../geometry/point';
import { boxHolds, holds } from '../../geometry/polygon';
import { encloses } from '../../geometry/ring';
import { isSolid, outlineOf } from '../feature';
import { rounded } from '../reshape';
import type { Scene } from '../scene';
import { lamp, type NewFeature, xyOf } from '../scenery';

// A street's lamps are measured by its width, so that they suit any scale.

const REACH = 1.3;
const SPACING = 2.6;
/** From the middle of the street. */
const KERB = 0.57;

type Lamp = NewFeature<'lamp'>;

const stretchesOf = (line: readonly Point[]): [Point, Point][] => line.slice(1).map((to, i) => [line[i] as Point, to]);

/** On one side and then the other. */
function lampsAlong({ line, width }: NewFeature<'road'>): Lamp[] {
  return stretchesOf(line).flatMap(([from, to]) => {
    const [length, heading] = [distance(from, to), bearing(from, to)];
    const count = Math.round(length / (width * SPACING));
    return Array.from({ length: count }, (_, i) => {
      const middle = toward(from, heading, (length * (i + 0.5)) / count);
      return lamp(xyOf(toward(middle, heading + (i % 2 ? 90 : -90), width * KERB)), width * REACH);
    });
  });
}

function hasNoRoomAt(feature: NewFeature, at: Point): boolean {
  if (feature.kind === 'road')
    return stretchesOf(feature.line).some((ends) => distance(at, nearestOnSegment(at, ...ends)) < feature.width / 2);
  if (feature.kind === 'hazard' || (feature.kind === 'area' && feature.surface === 'water'))
    return encloses(feature.outline, at);
  // A city has a thousand buildings, and an outline is slow to work out.
  if ('length' in feature && distance(feature.centre, at) > feature.length + feature.width) return false;
  const whole = { id: '', ...feature };
  return isSolid(whole) && holds(outlineOf(whole), at);
}

/** A map's scenery, and after it its street lamps and any `others`, where there is room. So the rest keep their ids. */
export function withLamps(
  scenery: readonly NewFeature[],
  { width, height }: Pick<Scene, 'width' | 'height'>,
  others: readonly Lamp[] = [],
): NewFeature[] {
  const streets = scenery.flatMap((each) => (each.kind === 'road' && each.surface === 'street' ? each : []));
  const map = { left: 0, top: 0, right: width, bottom: height };
  const lamps: Lamp[] = [];
  for (const each of [...others, ...streets.flatMap(lampsAlong)]) {
    const { centre, radius } = each;
    const isCrowded = lamps.some((other) => distance(other.centre, centre) < radius);
    if (!isCrowded && boxHolds(map, centre) && !scenery.some((feature) => hasNoRoomAt(feature, centre)))
      lamps.push(rounded(each));
  }
  return [...scenery, ...lamps];
}
