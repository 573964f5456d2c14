import { isMove, type Offer } from '../engine/contract/offer';
import { Transaction } from '../engine/store/state';
import { Driving } from './driving';
import { type Purpose, purposeOf } from './purpose';
import { bestDestination, weighDestination } from './roaming';
import type { Situation } from './situation';
import { type Advice, best } from './weigh';

// Choosing among a unit's moves, with the gambles on speed and the changes of altitude that come before one.

/** A move must gain more than this, so that units make no pointless small moves. */
const MIN_GAIN = 0.002;
/** And a change of altitude more than this, so that nobody bobs up and down. */
const MIN_GAIN_BY_ALTITUDE = 0.03;

/** The harm in ending a turn unmoved, such as an aircraft's fall, counts so many times that it outweighs any order. */
const HARMFUL_ENDING = 5;

const NO_INPUT = { kind: 'none' } as const;

class Moves {
  private readonly driving: Driving;

  constructor(
    private readonly situation: Situation,
    private readonly purpose: Purpose,
  ) {
    this.driving = new Driving(situation, purpose);
  }

  /** What it comes to if the unit makes no move. With a `coast`, it runs on all the same. */
  idleWorth(plain: Offer, coast?: Offer['path']): number {
    const { situation, purpose } = this;
    return plain.input.kind === 'move'
      ? this.driving.idleWorth(plain, plain.input, coast)
      : weighDestination(situation, purpose, plain, situation.unit.pose).worth;
  }

  bestOf(offer: Offer): Advice | undefined {
    const { input } = offer;
    if (input.kind === 'move') return this.driving.bestMove(offer, input);
    return input.kind === 'destination' ? bestDestination(this.situation, this.purpose, offer, input) : undefined;
  }

  /** A roll for a longer move, by what a pass and a failure would each leave. */
  gamble(offer: Offer, idle: number): Advice | undefined {
    const { input, worth = 0 } = offer;
    if (input.kind !== 'gamble' || !input.move || !this.purpose.isFar) return undefined;
    const passed = this.driving.bestMove(offer, input.move);
    if (!passed) return undefined;
    const failed = this.driving.bestMove(offer, { ...input.move, gaits: input.move.gaits.slice(0, 1) });
    const chance = input.chance / 100;
    const expected = chance * passed.worth + (1 - chance) * (failed?.worth ?? idle);
    return { offer, choice: NO_INPUT, worth: expected + worth, shot: passed.shot };
  }
}

/** A change of altitude, by the best move after it. Planning is slow, so it must first beat `standing` on the spot. */
function changeOfAltitude(situation: Situation, offer: Offer, plain: Offer, standing: number): Advice | undefined {
  const { effect, worth = 0 } = offer;
  if (effect?.kind !== 'altitude') return undefined;
  const view = new Transaction(situation.view);
  const unit = { ...situation.unit, pose: { ...situation.unit.pose, altitude: effect.to } };
  view.put('unit', unit, unit.id);
  const after = { ...situation, view, unit };
  const moves = new Moves(after, purposeOf(after));
  const cost = MIN_GAIN_BY_ALTITUDE - worth;
  if (moves.idleWorth(plain) - cost <= standing) return undefined;
  const there = situation.ruleset.offers(view, unit).filter((each) => isMove(each) && !each.refusal);
  const move = best(there.flatMap((each) => moves.bestOf(each) ?? []));
  return move && { offer, choice: NO_INPUT, worth: move.worth - cost, shot: move.shot, rams: move.rams };
}

/** The best move among the `open` offers, whose worth is what it gains over ending the turn without one. */
export function moveOf(situation: Situation, purpose: () => Purpose, open: readonly Offer[]): Advice | undefined {
  const offers = open.filter(isMove);
  const plain = offers.find(({ input }) => input.kind !== 'move' || !input.rams) ?? offers[0];
  if (!plain) return undefined;
  const end = open.find(({ slot }) => slot === 'end');
  const moves = new Moves(situation, purpose());
  const idle = moves.idleWorth(plain, end?.path) + HARMFUL_ENDING * (end?.worth ?? 0);
  const heights = open.filter(({ effect }) => effect?.kind === 'altitude' && situation.tactic.kind !== 'hold');
  const move = best([
    ...offers.flatMap((offer) => moves.bestOf(offer) ?? []),
    ...open.flatMap((offer) => moves.gamble(offer, idle) ?? []),
    ...heights.flatMap((offer) => changeOfAltitude(situation, offer, plain, moves.idleWorth(plain)) ?? []),
  ]);
  return move && move.worth - idle > MIN_GAIN ? { ...move, worth: move.worth - idle } : undefined;
}
