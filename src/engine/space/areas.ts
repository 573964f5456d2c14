import type { Point } from '../../geometry/point';
import { encloses } from '../../geometry/ring';
import type { Step } from '../../movement/step';
import type { Unit } from '../../world/unit';
import type { Area } from '../store/records';
import type { Reader } from '../store/state';
import { posesOf } from './move';

/** The areas that a unit's centre comes into with one step. */
export const areasEntered = (view: Reader, from: Point, to: Point): Area[] =>
  view.all('area').filter(({ outline }) => encloses(outline, to) && !encloses(outline, from));

/**
 * A path, cut after the step that enters an area with an `onEnter`. A ruleset drives the first part and queues the
 * second, so that whatever the area does comes between them.
 */
export function splitAtArea(view: Reader, unit: Unit, steps: readonly Step[]): [now: Step[], later: Step[]] {
  const poses = view.all('area').length > 0 ? posesOf(view.scene, unit, steps) : [];
  const entry = poses.findIndex((pose, index) =>
    areasEntered(view, poses[index - 1] ?? unit.pose, pose).some(({ onEnter }) => onEnter.length > 0),
  );
  const length = entry < 0 ? steps.length : entry + 1;
  return [steps.slice(0, length), steps.slice(length)];
}
