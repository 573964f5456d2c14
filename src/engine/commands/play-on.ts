import { isRollingRoad } from '../../world/scene';
import type { Ruleset } from '../contract/ruleset';
import { progressOf } from '../goals/contest';
import { momentOf } from '../goals/decided';
import { hasEnemies, isAble } from '../goals/standing';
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
  const [progress, playedPast] = [progressOf(transaction), momentOf(transaction, ending)];
  // Nothing is won yet: the goal is played to its end.
  if (ending.why === 'unopposed') transaction.put('progress', { ...progress, playsOut: true });
  else transaction.put('fight', { ...transaction.fight, playedOn: ending.winner });
  if (playedPast > (progress.playedPast ?? 0)) transaction.put('progress', { ...progress, playedPast });
  return { label: 'Play on' };
}

/** Once the fight is contested again, or another side has won it, or another goal is met, its next ending is news. */
export function reviewResult(transaction: Transaction, ruleset: Ruleset): void {
  const { playedOn, ...fight } = transaction.fight;
  if (!playedOn) return;
  const result = resultOf(transaction, ruleset);
  const stands =
    result?.winner === playedOn && momentOf(transaction, result) <= (progressOf(transaction).playedPast ?? 0);
  if (!stands) transaction.put('fight', fight);
}

/** After Play on, with every unit on autopilot and nobody still racing or fighting, it would take turns for ever. */
export function isPlayedOut(view: Reader, ruleset: Ruleset): boolean {
  const { playedOn, order } = view.fight;
  const units = order.flatMap((id) => view.get('unit', id) ?? []);
  return (
    !!playedOn &&
    units.every((unit) => unit.order && !ruleset.roads?.isRacing(view, unit)) &&
    (isRollingRoad(view.scene) ||
      !hasEnemies(
        view,
        units.filter((unit) => isAble(ruleset, unit)),
      ))
  );
}

/** Whether the autopilot may take turns, as far as the fight's result goes. */
export const isStillPlayed = (view: Reader, ruleset: Ruleset): boolean =>
  !pendingEnding(view, ruleset) && !isPlayedOut(view, ruleset);
