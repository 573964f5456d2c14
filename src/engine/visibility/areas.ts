import { isToldTo } from '../goals/lines';
import type { Area } from '../store/script/area';
import { scriptOf } from '../store/script/queries';
import { referencesIn } from '../store/script/references';
import type { Seat } from '../store/seat';
import type { Reader } from '../store/state';
import { isAreaExplored } from './explored';

const isInOpenGoal = (seat: Seat, view: Reader, area: Area): boolean =>
  scriptOf(view).goals.some(
    (goal) =>
      referencesIn(goal).some(({ kind, id }) => kind === 'area' && id === area.id) && isToldTo(seat, view, goal),
  );

/** The autopilot can be sent to any area. An outline tells it nothing of what happens there. */
export function maySeeArea(seat: Seat, view: Reader, area: Area): boolean {
  if (seat.role === 'gm' || seat.role === 'autopilot') return true;
  return !area.hidden && (isAreaExplored(view, area) || isInOpenGoal(seat, view, area));
}
