import { wrap } from '../geometry/angle';
import type { Grid } from '../geometry/grid';
import { type Automaton, type Progress, phaseOf } from './automaton';
import type { Bits } from './bitboards/bitboard';
import type { Masks } from './bitboards/masks';
import { courseOf, type Step } from './step';

/** Distances are counted in halves, so that a diagonal is a whole number. */
export const TICKS_A_CELL = 2;

/** Between paths of one length, a drift is worse than any number of turns. */
const COST = { forward: 0, reverse: 0, slide: 0, turn: 1, drift: 256 } satisfies Record<Step['kind'], number>;

export const costOf = (steps: readonly Step[]): number => steps.reduce((cost, { kind }) => cost + COST[kind], 0);

/** A facing and a phase: all that decides which steps come next. */
export interface State {
  index: number;
  facing: number;
  phase: number;
  mayStop: boolean;
  incoming: Edge[];
}

export interface Edge {
  from: State;
  to: State;
  step: Step;
  /** A step has an edge for each cost of ground, open only where the cell that it enters has that cost. */
  times: number;
  ticks: number;
  shift: number;
  blocked: Bits;
  cost: number;
  /** For a turn or a drift: the cells where it would call a control test. */
  slips: Bits | null;
}

/** An automaton laid out for the bitboards. A turn always leads to a later state, so one pass fills a layer. */
export interface Machine {
  grid: Grid;
  start: State;
  states: State[];
}

/** Without `loops`, a path never faces more than half a circle from where it began. */
export function compile(grid: Grid, automaton: Automaton, from: Progress, masks: Masks, loops: boolean): Machine {
  const ways = grid.directions.length;
  const found = new Map<number, State & { turned: number }>();
  const stateAt = (turned: number, phase: number): State => {
    const key = phase * 2 * ways + (loops ? wrap(turned, ways) : turned + ways / 2);
    let state = found.get(key);
    if (!state) {
      const facing = wrap(from.stance.facing + turned, ways);
      state = { index: -1, turned, facing, phase, mayStop: phaseOf(automaton, phase).mayStop, incoming: [] };
      found.set(key, state);
    }
    return state;
  };

  const start = stateAt(0, from.phase);
  for (const state of found.values()) {
    for (const { step, to: phase } of phaseOf(automaton, state.phase).steps) {
      const turned = state.turned + (step.kind === 'turn' ? step.by : 0);
      if (!loops && Math.abs(turned) > ways / 2) continue;
      const course = courseOf(grid, state.facing, step);
      const to = stateAt(turned, phase);
      for (const [times, blocked] of masks.byCost(state.facing, step)) {
        to.incoming.push({
          from: state,
          to,
          step,
          times,
          ticks: (course?.length ?? 0) * times * TICKS_A_CELL,
          shift: course ? masks.frame.shiftFor(course) : 0,
          blocked,
          cost: COST[step.kind],
          slips: COST[step.kind] > 0 ? masks.ground.slippery : null,
        });
      }
    }
  }

  const states: State[] = [];
  const place = (state: State): void => {
    if (state.index >= 0) return;
    for (const edge of state.incoming) if (edge.ticks === 0) place(edge.from);
    state.index = states.push(state) - 1;
  };
  found.forEach(place);
  return { grid, start, states };
}
