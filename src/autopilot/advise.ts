import type { Offer } from '../engine/contract/offer';
import type { Ruleset } from '../engine/contract/ruleset';
import type { Reader } from '../engine/store/state';
import type { Order } from '../world/unit';
import { bestChoiceOf, prepared } from './actions';
import { moveOf } from './moves';
import { type Purpose, purposeOf } from './purpose';
import { type Situation, situationOf } from './situation';
import { weightsOf } from './tactic';
import { type Advice, best } from './weigh';

/** A unit moves before it shoots, unless its shot after the move is worth less than this share of its shot now. */
const SHOT_KEPT = 0.85;

const USED_SLOTS: readonly Offer['slot'][] = ['first', 'action', 'drag', 'crew', 'end'];

/** A move and an attack may each use up the action that the other needs. */
function movesFirst({ tactic }: Situation, move: Advice, action: Advice, end: Offer | undefined): boolean {
  if (action.offer.effect?.kind === 'exit' || action.offer.effect?.kind === 'drop') return false;
  if (end?.path?.crashes || (tactic.kind === 'ram' && move.rams)) return true;
  if (tactic.kind === 'go' && action.choice.kind === 'target')
    return move.worth > weightsOf(tactic).fire * action.worth;
  if (action.choice.kind === 'target') return (move.shot ?? 0) >= SHOT_KEPT * action.worth;
  return ((tactic.kind === 'flee' || tactic.kind === 'go') && !action.offer.effect) || move.worth > action.worth;
}

function nextStep(situation: Situation, tired: boolean): Advice | undefined {
  let known: Purpose | undefined;
  // Worked out lazily: it searches the map, which many steps do not need.
  const purpose = (): Purpose => (known ??= purposeOf(situation));
  const open = situation.offers.filter(({ refusal, slot }) => !refusal && USED_SLOTS.includes(slot));
  const [first, end] = (['first', 'end'] as const).map((wanted) => open.find(({ slot }) => slot === wanted));
  if (first) return bestChoiceOf(situation, purpose, first);
  const ending = end && bestChoiceOf(situation, purpose, end);
  if (tired) return ending;

  const actions = open
    .filter(({ slot, warning, effect }) => slot !== 'end' && (!warning || effect?.kind === 'exit'))
    .flatMap((offer) => bestChoiceOf(situation, purpose, offer) ?? []);
  const action = best(actions.filter(({ worth }) => worth > 0));
  const move = moveOf(situation, purpose, open);
  if (!action || (move && movesFirst(situation, move, action, end))) return move ?? ending;
  return prepared(situation, action, move !== undefined);
}

/**
 * What a unit should do next in its turn, going only by what its side knows. Once `tired`, it does no more than it must.
 * It is deterministic: the same table gives the same advice.
 */
export function advise(state: Reader, ruleset: Ruleset, id: string, order: Order, tired = false): Advice | undefined {
  return nextStep(situationOf(state, ruleset, id, order), tired);
}
