import { isRollingRoad } from '../../world/scene';
import type { Side, Unit } from '../../world/unit';
import { firstOf } from '../contract/offer';
import type { Ruleset } from '../contract/ruleset';
import { isInTurn, turnsToCome, without } from '../contract/turns';
import { isInPlay } from '../space/units';
import { refuse } from '../store/refusal';
import { schedule } from '../store/schedule';
import type { Reader, Transaction } from '../store/state';
import type { TurnChange } from '../store/turn-change';
import { viewOf } from '../visibility/projection';
import { playable } from './act';
import type { CommandOf } from './command';
import { setFight } from './fight';
import type { Handled, Sender } from './sender';

const LABELS: Record<TurnChange['kind'], string> = {
  reorder: 'New place in the turn order',
  'act-now': 'Act now',
  delay: 'Delay',
  skip: 'Skip a turn',
  unskip: 'Keep a turn',
  'free-move': 'Allow a free move',
  surprise: 'Surprise round',
  initiative: 'Initiative',
};

function whyNoSurprise(view: Reader, ruleset: Ruleset, side: Side): string | undefined {
  const { round, done } = view.fight;
  const able = view.all('unit').some((unit) => unit.side === side && isInPlay(unit) && ruleset.canAct(unit));
  return firstOf(
    (round > 1 || done.length > 0) && 'Only before anyone has had a turn',
    !able && 'Nobody on that side is revealed and able to act',
  );
}

function whyNoDelay({ fight, scene }: Reader, { id }: Unit): string | undefined {
  const others = isRollingRoad(scene) && fight.round > 1 ? without(fight.order, id) : turnsToCome(fight);
  return firstOf(
    fight.active !== id && 'Not its turn',
    fight.delayed?.includes(id) && 'Already delayed this turn',
    others.length === 0 && 'Nobody is left to wait for',
  );
}

/** Why the change cannot be made, going by what the view shows. */
export function whyNoTurnChange(view: Reader, ruleset: Ruleset, change: TurnChange): string | undefined {
  const { fight } = view;
  const busy = firstOf(
    view.get('prompt') && 'The table is waiting for an answer',
    fight.freeMove && change.kind !== 'reorder' && 'A free move must be made or cancelled first',
  );
  if (change.kind === 'surprise') return busy ?? whyNoSurprise(view, ruleset, change.side);
  if (change.kind === 'initiative')
    return firstOf(
      !ruleset.turnOrder.takesTyped && 'These rules roll their own initiative',
      !fight.on && 'No fight is on',
      busy,
      ruleset.turnOrder.whyFixed(view),
      change.scores.some(({ unit }) => !fight.order.includes(unit)) && 'One of those takes no turns',
    );
  const unit = view.get('unit', change.unit);
  if (!unit) return 'That unit is not on the table';
  const absent = firstOf(
    !fight.on && 'No fight is on',
    busy,
    !unit.present && 'Not in the scene',
    unit.hidden && 'Reveal it first',
    !fight.order.includes(unit.id) && 'It takes no turns',
  );
  if (absent) return absent;
  const skips = fight.skipping?.includes(unit.id);
  switch (change.kind) {
    case 'reorder':
      return firstOf(
        ruleset.turnOrder.whyFixed(view),
        change.after !== null && !without(fight.order, unit.id).includes(change.after) && 'That place has gone',
      );
    case 'act-now':
      return firstOf(fight.active === unit.id && 'It has the turn');
    case 'delay':
      return whyNoDelay(view, unit);
    case 'skip':
      return firstOf(skips && !isInTurn(fight, unit.id) && 'Its next turn is skipped already');
    case 'unskip':
      return firstOf(!skips && 'Its next turn is not skipped');
    case 'free-move':
      return ruleset.turnOrder.whyNoFreeMove(view, unit);
  }
}

export function changeTurn(transaction: Transaction, sender: Sender, { change }: CommandOf<'turn'>): Handled {
  const { seat, ruleset } = sender;
  if (seat.role !== 'gm' && change.kind !== 'delay') return refuse('Only the GM can do that.');
  const unit = 'unit' in change ? playable(transaction, seat, change.unit) : null;
  if (unit && 'refused' in unit) return unit;
  const why = whyNoTurnChange(viewOf({ seat, ruleset, state: transaction }), ruleset, change);
  if (why) return refuse(`${why}.`);
  // A secret roll is not in a player's view.
  if (transaction.get('prompt')) return refuse('The table is waiting for an answer.');
  if (!transaction.fight.on) setFight(transaction, sender, { type: 'fight', on: true });
  schedule(transaction, { kind: 'turn', change }, 'first');
  return { label: unit ? `${unit.name}: ${LABELS[change.kind]}` : LABELS[change.kind] };
}
