import { remembered } from '../geometry/memo';
import { hasBit } from './bitboards/bitboard';
import type { State } from './machine';
import { Reach } from './reach';
import type { Step } from './step';
import { type Hand, SearchOrder } from './ties';

/** Building this many words of a reach takes about as long as searching one `ReachState`. */
const WORDS_A_PLACE = 50;
const MAX_LEVELS = 7;

/**
 * How few turns each `ReachState` can be reached with. Level `n` is the reach with no drift and at most `n` turns.
 * A direct route is found faster than a level is built, so one is added only when searches have cost as much.
 */
class TurnBounds {
  private readonly levels: Reach[] = [];
  private searched = 0;

  constructor(private readonly reach: Reach) {}

  atLeast(ticks: number, state: State, cell: number): number {
    let turns = this.levels.length;
    while (this.levels[turns - 1]?.has(ticks, state, cell)) turns--;
    return turns;
  }

  /** Counts one state searched, and builds a new level once the searches have cost as much as it would. */
  sharpen(): void {
    const { machine, frame, startCell, firstTicks, lastTicks, weight } = this.reach;
    if (++this.searched < weight / WORDS_A_PLACE || this.levels.length === MAX_LEVELS) return;
    this.levels.push(new Reach(machine, frame, startCell, firstTicks, lastTicks, this.levels.at(-1) ?? null));
    this.searched = 0;
  }
}

/** What the searches of one reach share. */
const shared = new WeakMap<Reach, { bounds: TurnBounds; orders: Map<Hand, SearchOrder> }>();

const FOUND = -1;
/** A turn on oil costs a little more, so that of equal paths, one that turns off it wins. */
const SLIP = 1 / 4;

/**
 * The path of exactly `ticks` to a cell, ending in one of `states`, with the fewest drifts and then the fewest turns.
 * Bitboards do not count turns, so this is an IDA* search back from the goal, through states that the reach holds.
 * It gives the first of the cheapest paths in a fixed order, so earlier searches change its speed and never its answer.
 */
export function bestPath(
  reach: Reach,
  ticks: number,
  cell: number,
  states: readonly State[],
  hand: Hand = 1,
): Step[] | null {
  const { bounds, orders } = shared.get(reach) ?? { bounds: new TurnBounds(reach), orders: new Map() };
  shared.set(reach, { bounds, orders });
  const order: SearchOrder = remembered(orders, hand, () => new SearchOrder(reach.machine, hand));
  const leastCosts = new Map<number, number>();
  const steps: Step[] = [];

  /**
   * Fills in `steps` and gives FOUND if the state can be reached within the budget, or else the least
   * that it could cost.
   */
  const search = (ticks: number, state: State, cell: number, budget: number): number => {
    if (ticks === reach.firstTicks && state === reach.machine.start) return budget >= 0 ? FOUND : 0;
    const key = (ticks * reach.machine.states.length + state.index) * reach.frame.size + cell;
    const known = Math.max(leastCosts.get(key) ?? 0, bounds.atLeast(ticks, state, cell));
    if (known > budget) return known;
    bounds.sharpen();
    let least = Infinity;
    for (const edge of order.edgesInto(state)) {
      const before = cell - edge.shift;
      if (!reach.has(ticks - edge.ticks, edge.from, before) || hasBit(edge.blocked, before)) continue;
      const own = edge.slips && hasBit(edge.slips, before) ? edge.cost + SLIP : edge.cost;
      const cost = search(ticks - edge.ticks, edge.from, before, budget - own);
      if (cost === FOUND) {
        steps.push(edge.step);
        return FOUND;
      }
      least = Math.min(least, cost + own);
    }
    leastCosts.set(key, least);
    return least;
  };

  const ends = order.ends(states.filter((state) => reach.has(ticks, state, cell)));
  for (let budget = 0; budget < Infinity; ) {
    let least = Infinity;
    for (const state of ends) {
      least = Math.min(least, search(ticks, state, cell, budget));
      if (least === FOUND) return steps;
    }
    budget = least;
  }
  return null;
}
