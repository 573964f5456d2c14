import type { Effect, Offer } from '../engine/contract/offer';
import { type Purpose, TEMPERS } from './purpose';
import { includesBystander, type Situation } from './situation';
import { type Advice, best, ramBonus, shotWorth } from './weigh';

// Choosing among everything but moves.

/** Enough to be done with an action that is left over. */
const EASING_OFF = 0.03;

/** What an offer is worth, once the order has had its say on the offer's effect. */
function worthOf({ order }: Situation, purpose: () => Purpose, effect: Effect, worth: number): number {
  if (effect.kind === 'exit') return TEMPERS[order.kind].exit;
  const slows = effect.kind === 'speed' && effect.to < effect.from;
  if (order.kind === 'hold') return Number(slows);
  if (effect.kind === 'altitude' || effect.from === 0 || purpose().isFar) return worth;
  return slows ? Math.max(worth, effect.to > 0 ? EASING_OFF : 0) : 0;
}

/** The best of one offer's choices, if it is not a move. */
export function deedOf(situation: Situation, purpose: () => Purpose, offer: Offer): Advice | undefined {
  const { input, effect, worth: plain = 0 } = offer;
  const worth = effect ? worthOf(situation, purpose, effect, plain) : plain;
  if (input.kind === 'none' || input.kind === 'gamble') return { offer, choice: { kind: 'none' }, worth };
  if (input.kind === 'form') return { offer, choice: { kind: 'form', values: input.initial }, worth };
  if (input.kind !== 'target' || situation.order.kind === 'flee') return undefined;
  return best(
    input.targets
      .filter(({ refusal, area }) => !refusal && !includesBystander(situation, area?.caught ?? []))
      .map((target) => ({
        offer,
        choice: { kind: 'target', target: target.id },
        worth: shotWorth(situation, target) + (target.approach ? ramBonus(situation, target.unit) : 0),
      })),
  );
}

/** An attack, or first what would better it, such as taking aim. `mayMove` says that a move is still wanted. */
export function prepared({ offers }: Situation, deed: Advice, mayMove: boolean): Advice {
  const { offer, choice } = deed;
  if (offer.input.kind !== 'target' || choice.kind !== 'target') return deed;
  const target = offer.input.targets.find(({ id }) => id === choice.target);
  const preparation = offer.input.attackModes.find(({ id }) => id === target?.attackMode)?.preparation;
  if (!preparation || (mayMove && preparation.forgoesMove)) return deed;
  const first = offers.find(({ id, refusal }) => id === preparation.offer && !refusal);
  return first ? { offer: first, choice: { kind: 'none' }, worth: deed.worth } : deed;
}
