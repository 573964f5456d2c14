import type { Area } from '../store/script/area';
import { scriptOf } from '../store/script/queries';
import { referencesIn } from '../store/script/references';
import type { Seat } from '../store/seat';
import type { Reader } from '../store/state';
import { isAreaExplored } from './explored';

const isInOpenGoal = (view: Reader, area: Area): boolean =>
  scriptOf(view).goals.some(
    (goal) => !goal.secret && referencesIn(goal).some(({ kind, id }) => kind === 'area' && id === area.id),
  );

/** The autopilot can be sent to any area. An outline tells it nothing of what happens there. */
export function maySeeArea({ role }: Seat, view: Reader, area: Area): boolean {
  if (role === 'gm' || role === 'autopilot') return true;
  return !area.hidden && (isAreaExplored(view, area) || isInOpenGoal(view, area));
}
