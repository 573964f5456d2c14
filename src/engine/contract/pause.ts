import type { Point } from '../../geometry/point';
import type { Unit } from '../../world/unit';
import { areasEntered } from '../space/areas';
import type { Reader } from '../store/state';
import { stopsAtArea } from '../visibility/noticed';

/** The index of the first point of a unit's path at which its move must pause, for something to happen there. */
export function firstAreaEntry(view: Reader, unit: Unit, points: readonly Point[]): number | undefined {
  const entry = points.findIndex((point, index) =>
    areasEntered(view, points[index - 1] ?? point, point).some((area) => stopsAtArea(view, unit, area, point)),
  );
  return entry < 0 ? undefined : entry;
}
