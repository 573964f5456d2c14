import type { Point } from '../../geometry/point';
import { encloses } from '../../geometry/ring';
import type { Step } from '../../movement/step';
import type { Unit } from '../../world/unit';
import type { Area } from '../store/script/area';
import { armedEvents } from '../store/script/queries';
import type { Reader } from '../store/state';
import { posesOf } from './move';

/** The areas that a unit's centre comes into with one step. */
export const areasEntered = (view: Reader, from: Point, to: Point): Area[] =>
  view.all('area').filter(({ outline }) => encloses(outline, to) && !encloses(outline, from));

/** The index of the first point of a path that comes into an area with an `onEnter`. */
export function firstAreaEntry(view: Reader, points: readonly Point[]): number | undefined {
  const entry = points.findIndex((point, index) =>
    areasEntered(view, points[index - 1] ?? point, point).some(({ id }) =>
      armedEvents(view).some(({ when }) => when.kind === 'enters' && when.area === id),
    ),
  );
  return entry < 0 ? undefined : entry;
}

/**
 * A path, cut after the step that enters an area with an `onEnter`. A ruleset drives the first part and queues the
 * second, so that whatever the area does comes between them.
 */
export function splitAtArea(view: Reader, unit: Unit, steps: readonly Step[]): [now: Step[], later: Step[]] {
  const poses = view.all('area').length > 0 ? posesOf(view.scene, unit, steps) : [];
  const length = firstAreaEntry(view, [unit.pose, ...poses]) ?? steps.length;
  return [steps.slice(0, length), steps.slice(length)];
}
