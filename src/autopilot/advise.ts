import type { Offer } from '../engine/contract/offer';
import type { Ruleset } from '../engine/contract/ruleset';
import type { Reader } from '../engine/store/state';
import type { Order } from '../world/unit';
import { deedOf, prepared } from './deeds';
import { moveOf } from './moves';
import { type Purpose, purposeOf } from './purpose';
import { type Situation, situationOf } from './situation';
import { type Advice, best } from './weigh';

/** It moves before it shoots, unless that would leave it less than this share of the shot that it has. */
const SHOT_KEPT = 0.85;

const USED_SLOTS: readonly Offer['slot'][] = ['first', 'action', 'drag', 'crew', 'end'];

/** Either may use up the action that the other needs. */
function movesFirst({ order }: Situation, move: Advice, deed: Advice, end: Offer | undefined): boolean {
  if (deed.offer.effect?.kind === 'exit') return false;
  if (end?.path?.crashes || (order.kind === 'ram' && move.rams)) return true;
  if (deed.choice.kind === 'target') return (move.shot ?? 0) >= SHOT_KEPT * deed.worth;
  return (order.kind === 'flee' && !deed.offer.effect) || move.worth > deed.worth;
}

function nextStep(situation: Situation, tired: boolean): Advice | undefined {
  let known: Purpose | undefined;
  // It takes a search of the map, which many steps do not need.
  const purpose = (): Purpose => (known ??= purposeOf(situation));
  const open = situation.offers.filter(({ refusal, slot }) => !refusal && USED_SLOTS.includes(slot));
  const [first, end] = (['first', 'end'] as const).map((wanted) => open.find(({ slot }) => slot === wanted));
  if (first) return deedOf(situation, purpose, first);
  const ending = end && deedOf(situation, purpose, end);
  if (tired) return ending;

  const deeds = open
    .filter(({ slot, warning, effect }) => slot !== 'end' && (!warning || effect?.kind === 'exit'))
    .flatMap((offer) => deedOf(situation, purpose, offer) ?? []);
  const deed = best(deeds.filter(({ worth }) => worth > 0));
  const move = moveOf(situation, purpose, open);
  if (!deed || (move && movesFirst(situation, move, deed, end))) return move ?? ending;
  return prepared(situation, deed, move !== undefined);
}

/**
 * What a unit should do next in its turn, going only by what its side knows. Once `tired`, it does no more than it must.
 * It has no chance in it: the same table gives the same advice.
 */
export function advise(state: Reader, ruleset: Ruleset, id: string, order: Order, tired = false): Advice | undefined {
  return nextStep(situationOf(state, ruleset, id, order), tired);
}
