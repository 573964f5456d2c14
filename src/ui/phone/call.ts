import type { Session } from '../../client/connection/session';
import { mayAnswerNow } from '../../client/connection/waiting';
import { mayPlay } from '../../engine/store/seat';

/** The id of the question or the turn that waits for this player, if one does. */
export function callFor(session: Session): string | undefined {
  const { view, seat } = session;
  if (mayAnswerNow(session)) return view.get('prompt')?.id;
  const active = view.get('unit', view.fight.active ?? '');
  return active && mayPlay(seat, active) ? active.id : undefined;
}
