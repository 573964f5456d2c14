import { hasBit } from './bitboard';
import type { Edge, State } from './machine';
import { type Place, Reach } from './reach';
import type { Step } from './step';

/** A place on the way back from the goal, and the cheapest known way on from it. */
interface Trace extends Place {
  cost: number;
  /** `cost`, plus the least that getting here can cost. */
  estimate: number;
  onward: { edge: Edge; trace: Trace } | null;
}

export interface Route {
  steps: Step[];
  end: Place;
}

/** The few distinct estimates each get a stack, so the search runs a straight line out before it branches. */
class CheapestFirst {
  private readonly stacks = new Map<number, Trace[]>();
  private current: Trace[] = [];

  push(trace: Trace): void {
    const stack = this.stacks.get(trace.estimate);
    if (stack) stack.push(trace);
    else this.stacks.set(trace.estimate, [trace]);
  }

  pop(): Trace | undefined {
    while (this.current.length === 0 && this.stacks.size > 0) {
      const cost = Math.min(...this.stacks.keys());
      this.current = this.stacks.get(cost) as Trace[];
      if (this.current.length === 0) this.stacks.delete(cost);
    }
    return this.current.pop();
  }
}

/** Building this many words of a reach takes about as long as searching one place. */
const WORDS_A_PLACE = 50;
const MOST_LEVELS = 7;

/**
 * How few turns each place can be reached with. Level `n` is the reach with no drift and at most `n` turns.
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

  /** Counts one place searched, and gives whether that earned a new level. */
  sharpen(): boolean {
    const { machine, frame, startCell, firstTicks, lastTicks, weight } = this.reach;
    if (++this.searched < weight / WORDS_A_PLACE || this.levels.length === MOST_LEVELS) return false;
    this.levels.push(new Reach(machine, frame, startCell, firstTicks, lastTicks, this.levels.at(-1) ?? null));
    this.searched = 0;
    return true;
  }
}

const boundsOf = new WeakMap<Reach, TurnBounds>();

/**
 * The path of exactly `ticks` to a cell, ending in one of `states`, with the fewest drifts and then the fewest turns.
 * Bitboards do not count turns, so this is an A* search back from the goal, through places that the reach holds.
 */
export function bestPath(reach: Reach, ticks: number, cell: number, states: readonly State[]): Route | null {
  const bounds = boundsOf.get(reach) ?? new TurnBounds(reach);
  boundsOf.set(reach, bounds);
  const open = new CheapestFirst();
  const visit = (ticks: number, state: State, cell: number, cost: number, onward: Trace['onward']): void => {
    if (!reach.has(ticks, state, cell)) return;
    open.push({ ticks, state, cell, cost, estimate: cost + bounds.atLeast(ticks, state, cell), onward });
  };
  for (const state of states) visit(ticks, state, cell, 0, null);

  const done = new Set<number>();
  for (let trace = open.pop(); trace; trace = open.pop()) {
    if (trace.ticks === reach.firstTicks && trace.state === reach.machine.start) return routeFrom(trace);
    const key = (trace.ticks * reach.machine.states.length + trace.state.index) * reach.frame.size + trace.cell;
    if (done.has(key)) continue;
    done.add(key);
    if (bounds.sharpen()) return bestPath(reach, ticks, cell, states);
    for (const edge of trace.state.incoming) {
      const before = trace.cell - edge.shift;
      if (hasBit(edge.blocked, before)) continue;
      visit(trace.ticks - edge.ticks, edge.from, before, trace.cost + edge.cost, { edge, trace });
    }
  }
  return null;
}

function routeFrom(start: Trace): Route {
  const steps: Step[] = [];
  let end = start;
  while (end.onward) {
    steps.push(end.onward.edge.step);
    end = end.onward.trace;
  }
  return { steps, end };
}
