import {
  type Automaton,
  buildAutomaton,
  FORWARD,
  type Grid,
  phaseOf,
  pivotsOn,
  type Step,
  walkingAutomaton,
} from '../../kit';
import { STRAIGHT_RUN } from './flight';

// Turns are free, so every way of moving is a walk with something added.

/** A walk that may stop only once it has gone 6 hexes in one straight line. */
export function flyingAutomaton(grid: Grid): Automaton {
  const walk = walkingAutomaton(grid);
  return buildAutomaton(
    { phase: 0, run: 0 },
    ({ phase, run }) =>
      phaseOf(walk, phase).steps.map(({ step, to }) => {
        const next = run === STRAIGHT_RUN ? run : step.kind === 'turn' ? 0 : run + 1;
        return [step, { phase: to, run: next }];
      }),
    ({ run }) => run === STRAIGHT_RUN,
  );
}

/** Face any way, and then go straight. */
export const runwayAutomaton = (grid: Grid): Automaton =>
  buildAutomaton<boolean>(false, (committed) =>
    [FORWARD, ...(committed ? [] : pivotsOn(grid))].map((step) => [step, true]),
  );

const AIR: Step = { kind: 'forward', over: 'air' };
const LANDING: Step = { kind: 'forward', over: 'landing' };

type Leap = 'ready' | 'facing' | 'air' | 'down';

/** Face any way, and then leap in a straight line. */
export function vaultAutomaton(grid: Grid): Automaton {
  const stepsFrom: Record<Leap, [Step, Leap][]> = {
    ready: [[AIR, 'air'], ...pivotsOn(grid).map((step): [Step, Leap] => [step, 'facing'])],
    facing: [[AIR, 'air']],
    air: [
      [LANDING, 'down'],
      [AIR, 'air'],
    ],
    down: [],
  };
  return buildAutomaton<Leap>(
    'ready',
    (leap) => stepsFrom[leap],
    (leap) => leap === 'down',
  );
}
