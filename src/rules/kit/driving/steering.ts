import { direction, type Grid } from '../../../geometry/grid';
import { type Automaton, buildAutomaton } from '../../../movement/automaton';
import { FORWARD, REVERSE, type Step, type Stride } from '../../../movement/step';

// A vehicle that must go straight for a while before each turn or drift. Distances are in cells.

export interface Steering {
  grid: Grid;
  facing: number;
  /** The run that it needs before a turn or a drift. It is more than 0. */
  turningLength: number;
  /** The run carried over from its last move. */
  run: number;
  /** The most notches in one turn. */
  sharpest: number;
  /** A turn of one notch may be made into two after a single step. */
  halfTurns: boolean;
  /** How far it may go sideways at a time. */
  drift: number;
  reversing: boolean;
}

interface SteeringState {
  /** 1 while it faces a square's diagonal, if a step there counts for more. */
  slant: number;
  /** The distance since the last turn or drift, counted no further than the turning length. */
  run: number;
  /** The side of a 45° turn that may still be finished, or 0. */
  halfTurn: number;
  /** The drift just made, while it may go a cell further. */
  drift: { toward: number; length: number } | null;
}

type Option = [Step, SteeringState];

const slantOf = (grid: Grid, facing: number): number => Number(direction(grid, facing).length > 1);

export function steeringAutomaton(steering: Steering): Automaton {
  const { grid, facing, turningLength } = steering;
  const run = Math.min(steering.run, turningLength);
  const start: SteeringState = { slant: slantOf(grid, facing), run, halfTurn: 0, drift: null };
  return buildAutomaton(start, (state) => [
    ahead(steering, state),
    ...turns(steering, state),
    ...drifts(steering, state),
  ]);
}

function ahead({ grid, turningLength, reversing }: Steering, { slant, run, halfTurn }: SteeringState): Option {
  const longer = Math.min(turningLength, run + direction(grid, slant).length);
  // With a whole turn allowed again, an unfinished one adds nothing.
  const state = { slant, run: longer, halfTurn: longer < turningLength ? halfTurn : 0, drift: null };
  return [reversing ? REVERSE : FORWARD, state];
}

function turns({ grid, turningLength, sharpest, halfTurns }: Steering, state: SteeringState): Option[] {
  const turn = (by: number, halfTurn: number): Option => [
    { kind: 'turn', by },
    { slant: slantOf(grid, state.slant + by), run: 0, halfTurn, drift: null },
  ];
  if (state.run < turningLength) return state.halfTurn !== 0 && state.run > 0 ? [turn(state.halfTurn, 0)] : [];
  const notches = Array.from({ length: sharpest }, (_, index) => [-1 - index, 1 + index]).flat();
  return notches.map((by) => turn(by, halfTurns && turningLength > 1 && Math.abs(by) === 1 ? by : 0));
}

function drifts(steering: Steering, { slant, run, drift }: SteeringState): Option[] {
  const stepLength = direction(steering.grid, slant).length;
  const after = (toward: number, length: number): SteeringState => ({
    slant,
    run: 0,
    halfTurn: 0,
    drift: length + stepLength <= steering.drift ? { toward, length } : null,
  });
  if (drift) return [[{ kind: 'slide', toward: drift.toward }, after(drift.toward, drift.length + stepLength)]];
  if (run < steering.turningLength || stepLength > steering.drift) return [];
  // Hexes have no right angle, so a drift there leans the way that the vehicle is going.
  const side = steering.grid.kind === 'square' || steering.reversing ? 2 : 1;
  return [-side, side].map((toward) => [{ kind: 'drift', toward }, after(toward, stepLength)]);
}

/** The run after one more stride. */
export function runAfter(run: number, { step, length }: Stride): number {
  return step.kind === 'forward' || step.kind === 'reverse' ? run + length : 0;
}
