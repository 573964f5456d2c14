import type { Ruleset } from '../contract/ruleset';
import type { Ending } from '../store/records';
import { refuse } from '../store/refusal';
import type { Reader, Transaction } from '../store/state';
import { endingOf, resultOf } from './fight';
import type { Handled, Sender } from './sender';

// A fight that is decided waits for the GM, who ends it or plays on.

/** The ending that the GM has yet to accept or play on from. */
export const pendingEnding = (view: Reader, ruleset: Ruleset): Ending | null =>
  view.fight.on && !view.fight.playedOn ? endingOf(view, ruleset) : null;

export function playOn(transaction: Transaction, { ruleset }: Sender): Handled {
  const ending = resultOf(transaction, ruleset);
  if (!transaction.fight.on || !ending) return refuse('No fight has been decided.');
  transaction.put('fight', { ...transaction.fight, playedOn: ending.winner });
  return { label: 'Play on' };
}

/** Once the fight is contested again, or the other side has won it, its next ending is news. */
export function reviewResult(transaction: Transaction, ruleset: Ruleset): void {
  const { playedOn, ...fight } = transaction.fight;
  if (playedOn && resultOf(transaction, ruleset)?.winner !== playedOn) transaction.put('fight', fight);
}

/** After Play on, with every unit on autopilot and no rider still racing, it would take turns for ever. */
export function isPlayedOut(view: Reader, { roads }: Ruleset): boolean {
  const { playedOn, order } = view.fight;
  const units = order.flatMap((id) => view.get('unit', id) ?? []);
  return !!playedOn && units.every((unit) => unit.order && !roads?.isRacing(view, unit));
}

/** Whether the autopilot may take turns, as far as the fight's result goes. */
export const isStillPlayed = (view: Reader, ruleset: Ruleset): boolean =>
  !pendingEnding(view, ruleset) && !isPlayedOut(view, ruleset);
