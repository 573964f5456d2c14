import type { Polygon } from '../geometry/polygon';
import { outlineAt } from '../geometry/pose';
import { type Feature, isStanding, outlineOf } from './feature';
import type { Placed, Unit } from './unit';

/** Something that a footprint cannot share ground with. Its id is that of a unit or a feature. */
export interface Obstacle {
  id: string;
  outline: Polygon;
}

/** A feature is never changed in place, so its outline is worked out once. */
const OBSTACLES = new WeakMap<Feature, Obstacle>();

export function sceneryObstacles(features: readonly Feature[]): Obstacle[] {
  return features.filter(isStanding).map((solid) => {
    const obstacle = OBSTACLES.get(solid) ?? { id: solid.id, outline: outlineOf(solid) };
    OBSTACLES.set(solid, obstacle);
    return obstacle;
  });
}

export const unitObstacle = (unit: Placed): Obstacle => ({
  id: unit.id,
  outline: outlineAt(unit.footprint, unit.pose),
});

/** Everything that `mover` could hit at its altitude. */
export function obstaclesFor(mover: Unit, features: readonly Feature[], units: readonly Unit[]): Obstacle[] {
  const { altitude } = mover.pose;
  const others = units.filter((unit) => unit.id !== mover.id && unit.present && unit.pose.altitude === altitude);
  return [...(altitude === 0 ? sceneryObstacles(features) : []), ...others.map(unitObstacle)];
}
