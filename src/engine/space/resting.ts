import { type Pose, poseOf, stanceOf } from '../../geometry/pose';
import { nearestFitting, standsOn } from '../../movement/contact';
import { boundsOf, gridOf, isRollingRoad } from '../../world/scene';
import type { Unit } from '../../world/unit';
import type { Reader, Transaction } from '../store/state';
import { waterAt } from './footing';
import { surroundingsOf } from './move';
import { isOnMap } from './scenery';

/** The unit's pose snapped to the grid, in the nearest cell of the map where it overlaps nothing. */
export function restingPose(view: Reader, unit: Unit, ashore = false): Pose | null {
  const { scene } = view;
  const grid = gridOf(scene);
  const around = surroundingsOf(view, unit);
  const { left, top, right, bottom } = boundsOf(scene);
  const point = { x: Math.min(right, Math.max(left, unit.pose.x)), y: Math.min(bottom, Math.max(top, unit.pose.y)) };
  const wanted = stanceOf(grid, { ...unit.pose, ...point });
  if (isRollingRoad(scene) && !isOnMap(view, wanted)) return null;
  const stance = nearestFitting(
    { ...around, obstacles: [] },
    wanted,
    (at) => isOnMap(view, at) && !standsOn(around, at) && !(ashore && waterAt(view, unit, grid.centre(at))),
  );
  return stance && poseOf(grid, stance, unit.pose.altitude);
}

/** Stores a unit, moved aside if it would overlap something. False if there is no room for it. */
export function putAtRest(transaction: Transaction, unit: Unit): boolean {
  const pose = unit.present ? restingPose(transaction, unit) : unit.pose;
  if (pose) transaction.put('unit', { ...unit, pose }, unit.id);
  return pose !== null;
}

/** The same, and out of deep water if there is any ground near. */
export function putAshore(transaction: Transaction, unit: Unit): boolean {
  const pose = unit.present ? restingPose(transaction, unit, true) : null;
  return putAtRest(transaction, { ...unit, pose: pose ?? unit.pose });
}
