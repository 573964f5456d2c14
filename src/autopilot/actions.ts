import type { Effect, Offer } from '../engine/contract/offer';
import { bearing, turnBetween } from '../geometry/angle';
import { distance } from '../geometry/point';
import { exitWorthAt, hasArrived } from './errand';
import type { Purpose } from './purpose';
import { includesBystander, type Situation } from './situation';
import { type Advice, best, ramBonus, shotWorth } from './weigh';

// Choosing among everything but moves.

/** The worth of slowing down near the goal: just enough to spend a spare action on it. */
const EASING_OFF = 0.03;

/** A ruleset weighs speed against a leisurely move. On an errand, moves are worth more, and so must speed be. */
const HURRY = 3.5;
/** In degrees off its tail. */
const BEHIND = 30;

/** What it drops is met first by whoever is nearest behind it. */
function isEnemyNextBehind({ view, ruleset, unit, enemies }: Situation): boolean {
  const { pose } = unit;
  const [next] = view
    .all('unit')
    .filter((other) => other.id !== unit.id && other.present && ruleset.canAct(other))
    .filter((other) => Math.abs(turnBetween(pose.heading + 180, bearing(pose, other.pose))) <= BEHIND)
    .sort((a, b) => distance(a.pose, pose) - distance(b.pose, pose));
  return next !== undefined && enemies.includes(next);
}

/** An offer's worth, adjusted for how its effect suits the unit's order. */
function worthOf(situation: Situation, purpose: () => Purpose, effect: Effect, worth: number): number {
  const { tactic, unit } = situation;
  if (effect.kind === 'exit') return exitWorthAt(situation, unit.pose);
  if (effect.kind === 'drop') return !tactic.holdsFire && isEnemyNextBehind(situation) ? worth : 0;
  const slows = effect.kind === 'speed' && effect.to < effect.from;
  if (tactic.kind === 'hold' || hasArrived(situation)) return Number(slows);
  if (effect.kind === 'speed' && effect.from > 0 && situation.objective) {
    if (purpose().overshootsAt?.(slows ? 1 : effect.to / effect.from)) return Number(slows);
  }
  if (effect.kind === 'speed' && situation.objective && purpose().isFar) return worth * HURRY * purpose().haste;
  if (effect.kind === 'altitude' || effect.from === 0 || purpose().isFar) return worth;
  return slows ? Math.max(worth, effect.to > 0 ? EASING_OFF : 0) : 0;
}

/** The best of one offer's choices, if it is not a move. */
export function bestChoiceOf(situation: Situation, purpose: () => Purpose, offer: Offer): Advice | undefined {
  const { input, effect, worth: plain = 0 } = offer;
  const worth = effect ? worthOf(situation, purpose, effect, plain) : plain;
  if (input.kind === 'none' || input.kind === 'gamble') return { offer, choice: { kind: 'none' }, worth };
  if (input.kind === 'form') return { offer, choice: { kind: 'form', values: input.initial }, worth };
  if (input.kind !== 'target' || situation.tactic.kind === 'flee') return undefined;
  return best(
    input.targets
      .filter(({ approach }) => !situation.tactic.holdsFire || (approach && situation.tactic.kind === 'ram'))
      .filter(({ refusal, area }) => !refusal && !includesBystander(situation, area?.caught ?? []))
      .map((target) => ({
        offer,
        choice: { kind: 'target', target: target.id },
        worth: shotWorth(situation, target) + (target.approach ? ramBonus(situation, target.unit) : 0),
      })),
  );
}

/**
 * The attack itself, or an action that should come first to improve it, such as taking aim. `mayMove`
 * says that a move is still wanted.
 */
export function prepared({ offers }: Situation, action: Advice, mayMove: boolean): Advice {
  const { offer, choice } = action;
  if (offer.input.kind !== 'target' || choice.kind !== 'target') return action;
  const target = offer.input.targets.find(({ id }) => id === choice.target);
  const preparation = offer.input.attackModes.find(({ id }) => id === target?.attackMode)?.preparation;
  if (!preparation || (mayMove && preparation.forgoesMove)) return action;
  const first = offers.find(({ id, refusal }) => id === preparation.offer && !refusal);
  return first ? { offer: first, choice: { kind: 'none' }, worth: action.worth } : action;
}
