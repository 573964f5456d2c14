import type { Automaton, Grid, Scale, Step, Stride } from '../kit';
import { buildAutomaton, direction, FORWARD, REVERSE } from '../kit';
import { type Band, bandsAboveSlow } from './bands';

/** A vehicle's length as the turning rule counts it. */
export function lengthInMetres(size: number): number {
  return size <= 5 ? 1 : 2 * (size - 5);
}

/** The run a vehicle needs before it may turn or drift, in cells. */
export function turningLength(size: number, band: Band, scale: Scale, metresPerBand: number): number {
  if (scale === 'dm') return 1;
  return lengthInMetres(size) + metresPerBand * bandsAboveSlow(band);
}

export interface Steering {
  grid: Grid;
  scale: Scale;
  facing: number;
  turningLength: number;
  /** The run carried over from last round. */
  run: number;
  /** The move is going on after a pause, so it does not start with a free turn. */
  resumed: boolean;
  movementModifier: number;
  reversing: boolean;
}

interface SteeringState {
  /** What a step ahead counts for: 1.5 while facing a square's diagonal. */
  stepLength: number;
  /** The distance since the last turn or drift, counted no further than the turning length. */
  run: number;
  /** The side of a 45° turn that may still be finished, or 0. */
  halfTurn: number;
  /** The drift just made, while it may go a cell further. */
  drift: { toward: number; length: number } | null;
}

/** The legal moves of a vehicle in one band. */
export function steeringAutomaton(steering: Steering): Automaton {
  const { grid, scale, facing, turningLength } = steering;
  const run = scale === 'dm' && !steering.resumed ? turningLength : Math.min(steering.run, turningLength);
  const start: SteeringState = { stepLength: direction(grid, facing).length, run, halfTurn: 0, drift: null };
  return buildAutomaton(start, (state) => [
    ahead(steering, state),
    ...turns(steering, state),
    ...drifts(steering, state),
  ]);
}

function ahead(
  { turningLength, reversing }: Steering,
  { stepLength, run, halfTurn }: SteeringState,
): [Step, SteeringState] {
  const longer = Math.min(turningLength, run + stepLength);
  // With a whole turn allowed again, an unfinished one adds nothing.
  const state = { stepLength, run: longer, halfTurn: longer < turningLength ? halfTurn : 0, drift: null };
  return [reversing ? REVERSE : FORWARD, state];
}

function turns({ grid, turningLength }: Steering, state: SteeringState): [Step, SteeringState][] {
  const squares = grid.kind === 'square';
  const turn = (by: number, halfTurn: number): [Step, SteeringState] => {
    const stepLength = squares && by % 2 !== 0 ? 2.5 - state.stepLength : state.stepLength;
    return [
      { kind: 'turn', by },
      { stepLength, run: 0, halfTurn: turningLength > 1 ? halfTurn : 0, drift: null },
    ];
  };
  if (state.run < turningLength) return state.halfTurn !== 0 && state.run > 0 ? [turn(state.halfTurn, 0)] : [];
  return squares ? [turn(-1, -1), turn(1, 1), turn(-2, 0), turn(2, 0)] : [turn(-1, 0), turn(1, 0)];
}

function drifts(steering: Steering, { stepLength, run, drift }: SteeringState): [Step, SteeringState][] {
  const limit = steering.scale === 'dm' ? stepLength : steering.movementModifier;
  const after = (toward: number, length: number): SteeringState => ({
    stepLength,
    run: 0,
    halfTurn: 0,
    drift: length + stepLength <= limit ? { toward, length } : null,
  });
  if (drift) return [[{ kind: 'slide', toward: drift.toward }, after(drift.toward, drift.length + stepLength)]];
  if (run < steering.turningLength || stepLength > limit) return [];
  // Hexes have no right angle, so a drift there leans the way that the vehicle is going.
  const side = steering.grid.kind === 'square' || steering.reversing ? 2 : 1;
  return [-side, side].map((toward) => [{ kind: 'drift', toward }, after(toward, stepLength)]);
}

/** The run after one more stride. */
export function runAfter(run: number, { step, length }: Stride): number {
  return step.kind === 'forward' || step.kind === 'reverse' ? run + length : 0;
}
