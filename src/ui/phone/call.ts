import { effect, untracked } from '@preact/signals';
import type { TableLink } from '../../client/connection/session';
import { mayAnswerNow } from '../../client/connection/waiting';
import { momentOf } from '../../engine/commands/moment';
import { mayPlay } from '../../engine/store/seat';

/** The id of the question or the turn that waits for this player, if one does. */
export function callFor(link: TableLink): string | undefined {
  const { view, seat } = link;
  if (mayAnswerNow(link)) return view.get('prompt')?.id;
  const active = view.get('unit', view.fight.active ?? '');
  return active && mayPlay(seat, active) ? active.id : undefined;
}

export type Call = 'yourTurn' | 'question';

/**
 * Tells of each turn and question that comes to this player from now on, until the function that it gives is called.
 * Each is told once, though the link may break and a question may interrupt the turn.
 */
export function onNewCall(link: TableLink, tell: (call: Call) => unknown): () => void {
  const told: Partial<Record<Call, string>> = {};
  let isListening = false;
  const stop = effect(() => {
    const [id, { view, roomStatus }] = [callFor(link), link];
    if (!id || roomStatus.replaying) return;
    const call = mayAnswerNow(link) ? 'question' : 'yourTurn';
    const key = call === 'question' ? id : JSON.stringify(momentOf(view.game, view.fight));
    if (isListening && told[call] !== key) untracked(() => tell(call));
    told[call] = key;
  });
  isListening = true;
  return stop;
}
