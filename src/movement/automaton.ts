import type { Grid } from '../geometry/grid';
import type { Stance } from '../geometry/pose';
import { distanceOfStep, FIRM, type Ground, staysAloft } from './ground';
import { afterStep, allows, distanceOf, FORWARD, pivotsOn, type Step, type Stride } from './step';

/** More than any distance. */
const OUT_OF_RANGE = 1e6;

export interface Phase {
  mayStop: boolean;
  /** The steps allowed here, and the phase that each leads to. Straight on comes first. */
  steps: { step: Step; to: number }[];
}

/** Which steps may follow which. A move begins in phase 0. Turns must not lead round in a circle by themselves. */
export type Automaton = Phase[];

export interface Range {
  min: number;
  max: number;
}

/** One way to make a move, such as one speed band. This is the only definition of a legal path. */
export interface Gait extends Range {
  id: string;
  label: string;
  automaton: Automaton;
  /** It needs a check, so a plain drag takes it only where no other gait goes. */
  risky?: boolean;
  /** It wins over earlier gaits for any cell that it reaches by a shorter route, as reversing does. */
  rival?: boolean;
  /** How far a ram goes, counting what lies past the impact, unless the driver says. Without it, the least it can. */
  ramsAt?: number;
  /** The straight run that next round will force: about as far as this move goes, within the range. */
  forced?: Range & { step: Step };
}

/** How far a path has come. */
export interface Progress {
  stance: Stance;
  phase: number;
  distance: number;
}

/** Numbers every state that a rule can reach. States are told apart by their JSON. */
export function buildAutomaton<State>(
  start: State,
  stepsFrom: (state: State) => [Step, State][],
  mayStop: (state: State) => boolean = () => true,
): Automaton {
  const states = [start];
  const numbers = new Map([[JSON.stringify(start), 0]]);
  const numberOf = (state: State): number => {
    const key = JSON.stringify(state);
    if (!numbers.has(key)) numbers.set(key, states.push(state) - 1);
    return numbers.get(key) as number;
  };
  const phases: Automaton = [];
  for (const state of states) {
    phases.push({
      mayStop: mayStop(state),
      steps: stepsFrom(state).map(([step, next]) => ({ step, to: numberOf(next) })),
    });
  }
  return phases;
}

export const phaseOf = (automaton: Automaton, index: number): Phase => automaton[index] as Phase;

export const startingAt = (stance: Stance): Progress => ({ stance, phase: 0, distance: 0 });

/** Takes one step, or gives null if the automaton does not allow it. */
export function advance(
  grid: Grid,
  automaton: Automaton,
  from: Progress,
  step: Step,
  ground: Ground = FIRM,
): Progress | null {
  const allowed = phaseOf(automaton, from.phase).steps.find((option) => allows(grid, option.step, step));
  if (!allowed) return null;
  return {
    stance: afterStep(grid, from.stance, step),
    phase: allowed.to,
    distance: from.distance + distanceOfStep(grid, ground, from.stance, step),
  };
}

export function mayStopAt(gait: Gait, { phase, distance }: Progress): boolean {
  return distance >= gait.min && distance <= gait.max && phaseOf(gait.automaton, phase).mayStop;
}

/** Why a path breaks a gait's rules, or null if it keeps them. Obstacles are not considered. */
export function errorIn(
  grid: Grid,
  gait: Gait,
  start: Stance,
  steps: readonly Step[],
  ground: Ground = FIRM,
  inWords: (cells: number) => string = String,
): string | null {
  let at = startingAt(start);
  for (const [index, step] of steps.entries()) {
    const next = advance(grid, gait.automaton, at, step, ground);
    if (!next) return `Step ${index + 1} of that path (${step.kind}) is not allowed there.`;
    at = next;
  }
  if (mayStopAt(gait, at)) return null;
  if (at.distance >= gait.min && at.distance <= gait.max) return 'A move cannot end there.';
  return `That path is ${inWords(at.distance)} long, but ${gait.label} needs ${inWords(gait.min)} to ${inWords(gait.max)}.`;
}

/** The number of whole steps nearest to `distance` that stays in the range. Ties go down. */
export function forcedSteps(distance: number, { min, max }: Range, stepLength: number): number {
  const nearest = Math.ceil(distance / stepLength - 0.5);
  const minSteps = Math.ceil(min / stepLength);
  const maxSteps = Math.floor(max / stepLength);
  // A very narrow range may hold no whole number of diagonal steps.
  return minSteps > maxSteps ? Math.max(1, nearest) : Math.min(maxSteps, Math.max(minSteps, nearest));
}

/**
 * How many steps of a forced run are driven, given what each counts for. It ends nearest to the `distance` that it has
 * on firm ground, within the range if it can, and after one step at least. Ties go down.
 */
export function stepsDriven(counts: readonly number[], distance: number, { min, max }: Range): number {
  let [best, least, sum] = [counts.length, Infinity, 0];
  for (const [index, count] of counts.entries()) {
    sum += count;
    const astray = Math.abs(sum - distance) + (sum < min || sum > max ? OUT_OF_RANGE : 0);
    if (count > 0 && astray < least) [best, least] = [index + 1, astray];
  }
  return best;
}

/** The part of a forced run that slow ground leaves. It never ends in the air. */
export function slowedRun(strides: readonly Stride[], range?: Range): Stride[] {
  if (!strides.some(({ slow }) => slow)) return [...strides];
  const distance = strides.reduce((sum, { length }) => sum + length, 0);
  const counts = strides.map((stride) => distanceOf([stride]));
  let count = stepsDriven(counts, distance, range ?? { min: distance, max: Infinity });
  while (count < strides.length && staysAloft((strides[count - 1] as Stride).step)) count++;
  return strides.slice(0, count);
}

/**
 * Someone on foot faces any way between steps. A footprint covers the same ground when it faces about,
 * so a pivot always lets them leave by the way that they came.
 */
export function walkingAutomaton(grid: Grid): Automaton {
  return buildAutomaton<'free' | 'turned'>('free', (state) => [
    [FORWARD, 'free'],
    ...(state === 'free' ? pivotsOn(grid).map((step): [Step, 'turned'] => [step, 'turned']) : []),
  ]);
}
