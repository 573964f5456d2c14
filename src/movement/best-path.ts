import { hasBit } from './bitboard';
import type { Edge, State } from './machine';
import type { Place, Reach } from './reach';
import type { Step } from './step';

/** A place on the way back from the goal, and the cheapest known way on from it. */
interface Trace extends Place {
  cost: number;
  onward: { edge: Edge; trace: Trace } | null;
}

export interface Route {
  steps: Step[];
  end: Place;
}

/** The few distinct costs each get a stack, so the search runs a straight line out before it branches. */
class CheapestFirst {
  private readonly stacks = new Map<number, Trace[]>();
  private current: Trace[] = [];

  push(trace: Trace): void {
    const stack = this.stacks.get(trace.cost);
    if (stack) stack.push(trace);
    else this.stacks.set(trace.cost, [trace]);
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

/**
 * The path of exactly `ticks` to a cell, ending in one of `states`, with the fewest drifts and then the fewest turns.
 * Bitboards do not count turns, so this searches back from the goal, through places that the reach holds.
 */
export function bestPath(reach: Reach, ticks: number, cell: number, states: readonly State[]): Route | null {
  const open = new CheapestFirst();
  for (const state of states) {
    if (reach.has(ticks, state, cell)) open.push({ ticks, state, cell, cost: 0, onward: null });
  }
  const done = new Set<number>();
  const stateCount = reach.machine.states.length;
  for (let trace = open.pop(); trace; trace = open.pop()) {
    if (trace.ticks === reach.firstTicks && trace.state === reach.machine.start) return routeFrom(trace);
    const key = (trace.ticks * stateCount + trace.state.index) * reach.frame.size + trace.cell;
    if (done.has(key)) continue;
    done.add(key);
    for (const edge of trace.state.incoming) {
      const before = trace.cell - edge.shift;
      if (!reach.has(trace.ticks - edge.ticks, edge.from, before) || hasBit(edge.blocked, before)) continue;
      open.push({
        ticks: trace.ticks - edge.ticks,
        state: edge.from,
        cell: before,
        cost: trace.cost + edge.cost,
        onward: { edge, trace },
      });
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
