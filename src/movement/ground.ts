import { addCells, type Cell, type Grid } from '../geometry/grid';
import type { Stance } from '../geometry/pose';
import { courseOf, leapOf, lengthOf, type Step, type Stride, stridesOf } from './step';

// Slow ground and deep water, which lie in cells and not between them.

/** One stretch of slow ground or deep water. Its id is a feature's. */
export interface Patch {
  id: string;
  /** How many times its length a step into it counts for. */
  cost: number;
  deep: boolean;
  /** Oil or ice, which costs nothing, but is a worse place to turn. */
  slippery?: true;
  /** Fire or mines, which cost nothing, but which a forced run is warned of. */
  harms?: 'on entry' | 'in each cell';
}

/** The ground as one mover finds it. */
export interface Ground {
  /** Where several overlap, the slowest. */
  slowAt(cell: Cell): Patch | undefined;
  deepAt(cell: Cell): Patch | undefined;
}

export const FIRM: Ground = { slowAt: () => undefined, deepAt: () => undefined };

/** The same as data, for the cells that a move can reach. */
export type Patches = (Patch & { cells: Cell[] })[];

/** Whether a step ends off the ground. */
export const staysAloft = (step: Step): boolean => leapOf(step) === 'ramp' || leapOf(step) === 'air';

/** Ruling: a flight is as long as it is, wherever it lands. */
export const feelsGround = (step: Step): boolean =>
  step.kind !== 'turn' && !staysAloft(step) && leapOf(step) !== 'landing';

/** What a step counts for towards a move's distance. */
export function distanceOfStep(grid: Grid, ground: Ground, from: Stance, step: Step): number {
  const course = courseOf(grid, from.facing, step);
  const slow = course && feelsGround(step) ? ground.slowAt(addCells(from, course)) : undefined;
  return lengthOf(grid, from.facing, step) * (slow?.cost ?? 1);
}

/** A path's strides, each with the slow ground that it steps into. */
export function stridesOn(grid: Grid, ground: Ground, start: Stance, steps: readonly Step[]): Stride[] {
  return stridesOf(grid, start, steps).map((stride) => {
    const slow = feelsGround(stride.step) && ground.slowAt(stride.to);
    return slow ? { ...stride, slow: { id: slow.id, cost: slow.cost } } : stride;
  });
}

/** The deep water that bars a stride. Ruling: whatever is in it already may wade on, so that it can get out. */
export function waterAgainst(ground: Ground, { from, to, step }: Stride): Patch | undefined {
  if (step.kind === 'turn' || staysAloft(step)) return undefined;
  return feelsGround(step) && ground.deepAt(from) ? undefined : ground.deepAt(to);
}
