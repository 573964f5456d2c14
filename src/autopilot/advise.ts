import type { Offer } from '../engine/offer';
import { viewOf } from '../engine/projection';
import type { Ruleset } from '../engine/ruleset';
import { autopilotFor } from '../engine/seat';
import type { Reader } from '../engine/state';
import type { Order, Unit } from '../world/unit';
import { Driving } from './driving';
import { purposeOf, type Situation } from './purpose';
import { bestSpot, weighSpot } from './roaming';
import { type Advice, best, ramBonus, shotWorth } from './weigh';

/** A move must gain more than this, so that nobody fidgets. */
const LEAST_GAIN = 0.002;
/** It moves before it shoots, unless that would leave it less than this share of the shot that it has. */
const SHOT_KEPT = 0.85;
/** In cells, for rules that count none. */
const ROAMING_PACE = 20;

const USED_SLOTS: readonly Offer['slot'][] = ['first', 'action', 'drag', 'crew', 'end'];

/** Whether or not it can be taken now. */
const doesHarm = ({ input }: Offer): boolean =>
  input.kind === 'target' ? input.means.length > 0 : input.kind === 'move' && input.rams;

/** The best of one offer's choices, if it is not a move. */
function deedOf(situation: Situation, offer: Offer): Advice | undefined {
  const { input, worth = 0 } = offer;
  if (input.kind === 'none' || input.kind === 'gamble') return { offer, choice: { kind: 'none' }, worth };
  if (input.kind === 'form') return { offer, choice: { kind: 'form', values: input.initial }, worth };
  if (input.kind !== 'target') return undefined;
  return best(
    input.targets
      .filter(({ refusal }) => !refusal)
      .map((target) => ({
        offer,
        choice: { kind: 'target', target: target.id },
        worth: shotWorth(situation, target) + (target.approach ? ramBonus(situation) : 0),
      })),
  );
}

/** The best move, whose worth is what it gains over not moving. */
function moveOf(situation: Situation, open: readonly Offer[], end: Offer | undefined): Advice | undefined {
  const moves = open.filter(({ input }) => input.kind === 'move' || input.kind === 'spot');
  const plain = moves.find(({ input }) => input.kind !== 'move' || !input.rams) ?? moves[0];
  if (!plain) return undefined;
  const { input } = plain;
  const pace = input.kind === 'move' ? Math.max(1, ...input.gaits.map(({ max }) => max)) : ROAMING_PACE;
  const purpose = purposeOf(situation, pace);
  const driving = new Driving(situation, purpose);
  const idle =
    input.kind === 'move'
      ? driving.idleWorth(plain, input, end?.path)
      : weighSpot(situation, purpose, plain, situation.unit.pose).worth;
  const move = best(
    moves.flatMap((offer) => {
      if (offer.input.kind === 'move') return driving.bestMove(offer, offer.input) ?? [];
      return (offer.input.kind === 'spot' && bestSpot(situation, purpose, offer, offer.input)) || [];
    }),
  );
  return move && move.worth - idle > LEAST_GAIN ? { ...move, worth: move.worth - idle } : undefined;
}

function nextStep(situation: Situation, tired: boolean): Advice | undefined {
  const open = situation.offers.filter(({ refusal, slot }) => !refusal && USED_SLOTS.includes(slot));
  const [first, end] = (['first', 'end'] as const).map((wanted) => open.find(({ slot }) => slot === wanted));
  if (first) return deedOf(situation, first);
  const ending = end && deedOf(situation, end);
  if (tired) return ending;

  const deeds = open.flatMap((offer) =>
    offer.slot === 'end' || offer.warning ? [] : (deedOf(situation, offer) ?? []),
  );
  const deed = best(deeds.filter(({ worth }) => worth > 0));
  const move = moveOf(situation, open, end);
  if (!deed || !move) return deed ?? move ?? ending;
  if (end?.path?.crashes) return move;
  const isShot = deed.choice.kind === 'target';
  return (isShot ? (move.shot ?? 0) >= SHOT_KEPT * deed.worth : move.worth > deed.worth) ? move : deed;
}

/**
 * What a unit should do next in its turn, going only by what its side knows. Once `tired`, it does no more than it must.
 * It has no chance in it: the same table gives the same advice.
 */
export function advise(state: Reader, ruleset: Ruleset, id: string, order: Order, tired = false): Advice | undefined {
  const view = viewOf({ seat: autopilotFor((state.get('unit', id) as Unit).side), ruleset, state });
  const unit = view.get('unit', id) as Unit;
  const offers = ruleset.offers(view, unit);
  const flees = order.kind === 'attack' && !offers.some(doesHarm);
  return nextStep({ view, ruleset, unit, order: flees ? { kind: 'flee' } : order, offers }, tired);
}
