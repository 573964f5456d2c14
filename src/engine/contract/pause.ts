import type { Point } from '../../geometry/point';
import type { Step } from '../../movement/step';
import type { Unit } from '../../world/unit';
import { areasEntered } from '../space/areas';
import { posesOf } from '../space/move';
import type { Reader } from '../store/state';
import { stopsAtArea } from '../visibility/noticed';

/** The index of the first point of a unit's path at which its move must pause, for something to happen there. */
export function firstAreaEntry(view: Reader, unit: Unit, points: readonly Point[]): number | undefined {
  const entry = points.findIndex((point, index) =>
    areasEntered(view, points[index - 1] ?? point, point).some((area) => stopsAtArea(view, unit, area, point)),
  );
  return entry < 0 ? undefined : entry;
}

/**
 * A path, cut after the step at which it must pause. A ruleset drives the first part and queues the second, so that
 * whatever happens there comes between them.
 */
export function splitAtArea(view: Reader, unit: Unit, steps: readonly Step[]): [now: Step[], later: Step[]] {
  const poses = view.all('area').length > 0 ? posesOf(view.scene, unit, steps) : [];
  const length = firstAreaEntry(view, unit, [unit.pose, ...poses]) ?? steps.length;
  return [steps.slice(0, length), steps.slice(length)];
}
