import type { Cell, Grid } from '../geometry/grid';
import { type Automaton, buildAutomaton, phaseOf } from './automaton';
import { leapOf, type Step } from './step';

/** A border between two cells that a plain step cannot cross: a `wall` at all, the others only by that leap. */
export type Hindrance = 'wall' | 'jump' | 'ramp';

/** What hinders a step out of a cell in a direction. */
export type Terrain = (from: Cell, way: number) => Hindrance | null;

/** The same as data, for the cells that a move can reach. */
export type Hindrances = (Cell & { way: number; kind: Hindrance })[];

export function hindrancesNear(grid: Grid, terrain: Terrain, centre: Cell, radius: number): Hindrances {
  const found: Hindrances = [];
  for (let r = centre.r - radius; r <= centre.r + radius; r++) {
    for (let q = centre.q - radius; q <= centre.q + radius; q++) {
      if (grid.span(centre, { q, r }) > radius) continue;
      for (const way of grid.directions.keys()) {
        const kind = terrain({ q, r }, way);
        if (kind) found.push({ q, r, way, kind });
      }
    }
  }
  return found;
}

/** Whether a step that goes somewhere is the right one for what it crosses. */
export function suits(step: Step, hindrance: Hindrance | null): boolean {
  const over = leapOf(step);
  return over === 'air' || over === 'landing' || (over ?? null) === hindrance;
}

/** The steps of a flight of so many cells, which is at least two. */
export function flightOf(cells: number): Step[] {
  return Array.from({ length: cells }, (_, i) => ({
    kind: 'forward',
    over: i === 0 ? 'ramp' : i < cells - 1 ? 'air' : 'landing',
  }));
}

/** The same moves, where any step forward may instead start a flight from a ramp, or be one of `jumps` jumps. */
export function withLeaps(automaton: Automaton, flightCells: number, jumps: number): Automaton {
  const flight = flightOf(flightCells);
  const start = { phase: 0, flown: 0, jumps };
  const stepsFrom = (state: typeof start): [Step, typeof start][] =>
    phaseOf(automaton, state.phase).steps.flatMap(({ step, to: phase }): [Step, typeof start][] => {
      const next = { ...state, phase };
      if (step.kind !== 'forward') return state.flown > 0 ? [] : [[step, next]];
      const flies: [Step, typeof start] = [
        flight[state.flown] as Step,
        { ...next, flown: (state.flown + 1) % flightCells },
      ];
      if (state.flown > 0) return [flies];
      const jump: [Step, typeof start] = [
        { kind: 'forward', over: 'jump' },
        { ...next, jumps: state.jumps - 1 },
      ];
      return [[step, next], flies, ...(state.jumps > 0 ? [jump] : [])];
    });
  return buildAutomaton(start, stepsFrom, ({ phase, flown }) => flown === 0 && phaseOf(automaton, phase).mayStop);
}
