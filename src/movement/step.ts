import { z } from 'zod';
import { wrap } from '../geometry/angle';
import { type Direction, direction, type Grid, notch } from '../geometry/grid';
import { scale } from '../geometry/point';
import type { Polygon } from '../geometry/polygon';
import { type Footprint, outlineAt, type Stance } from '../geometry/pose';
import { slideSweep, turnSweep } from '../geometry/sweep';

/** A number of directions to the right of the heading; negative is to the left. */
const notches = z.int().min(-4).max(4);

/** A step off the level: over a barrier or down a drop, or the first, middle and last cells of a flight from a ramp. */
const leap = z.enum(['jump', 'ramp', 'air', 'landing']);
export type Leap = z.infer<typeof leap>;

/**
 * A step turns on the spot, or goes exactly one cell. A `slide` is a further cell of the drift before it.
 * A turn needs room for its whole swing, unless it is a `pivot`, which needs room only as it ends.
 */
export const stepSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('forward'), over: leap.optional() }),
  z.strictObject({ kind: z.literal('reverse') }),
  z.strictObject({ kind: z.literal('turn'), by: notches, pivot: z.literal(true).optional() }),
  z.strictObject({ kind: z.literal('drift'), toward: notches }),
  z.strictObject({ kind: z.literal('slide'), toward: notches }),
]);

export type Step = z.infer<typeof stepSchema>;

export const FORWARD: Step = { kind: 'forward' };
export const REVERSE: Step = { kind: 'reverse' };

/** How far to the right of the heading a step goes, or turns, in notches. */
export function sideOf(grid: Grid, step: Step): number {
  if (step.kind === 'forward') return 0;
  if (step.kind === 'reverse') return grid.directions.length / 2;
  return step.kind === 'turn' ? step.by : step.toward;
}

export const leapOf = (step: Step): Leap | undefined => (step.kind === 'forward' ? step.over : undefined);

export const isPivot = (step: Step): boolean => step.kind === 'turn' && step.pivot === true;

/** A pivot to each other heading, the gentlest first. */
export function pivotsOn(grid: Grid): Step[] {
  const sizes = Array.from({ length: grid.directions.length / 2 }, (_, i) => i + 1);
  return sizes.flatMap((by) => [by, -by]).map((by) => ({ kind: 'turn', by, pivot: true }));
}

/** Whether a step may be taken where a rule offers `option`. Whoever may pivot may also make the whole swing. */
export function allows(grid: Grid, option: Step, step: Step): boolean {
  if (isPivot(step) && !isPivot(option)) return false;
  return option.kind === step.kind && sideOf(grid, option) === sideOf(grid, step) && leapOf(option) === leapOf(step);
}

/** Where a step goes; a turn goes nowhere. */
export function courseOf(grid: Grid, facing: number, step: Step): Direction | null {
  return step.kind === 'turn' ? null : direction(grid, facing + sideOf(grid, step));
}

export const lengthOf = (grid: Grid, facing: number, step: Step): number => courseOf(grid, facing, step)?.length ?? 0;

export function afterStep(grid: Grid, { q, r, facing }: Stance, step: Step): Stance {
  const course = courseOf(grid, facing, step);
  if (course) return { q: q + course.q, r: r + course.r, facing };
  return { q, r, facing: wrap(facing + sideOf(grid, step), grid.directions.length) };
}

/** One step of a path, with where it begins and ends. */
export interface Stride {
  step: Step;
  from: Stance;
  to: Stance;
  /** Its true length, whatever the ground. */
  length: number;
  /** The slow ground that it steps into, where the ground was asked. */
  slow?: { id: string; cost: number };
}

export function stridesOf(grid: Grid, start: Stance, steps: readonly Step[]): Stride[] {
  let at = start;
  return steps.map((step) => {
    const from = at;
    at = afterStep(grid, from, step);
    return { step, from, to: at, length: lengthOf(grid, from.facing, step) };
  });
}

/** What strides count for towards a move's distance. */
export function distanceOf(strides: readonly Stride[]): number {
  return strides.reduce((sum, stride) => sum + stride.length * (stride.slow?.cost ?? 1), 0);
}

/** The ground covered by the first `share` of a step, relative to the centre of the cell where it begins. */
export function sweepOf(grid: Grid, footprint: Footprint, facing: number, step: Step, share = 1): Polygon[] {
  const heading = direction(grid, facing).degrees;
  const course = courseOf(grid, facing, step);
  const over = leapOf(step);
  if (over === 'ramp' || over === 'air') return [];
  if (course && over === 'landing') return [outlineAt(footprint, { ...grid.offset(course), heading })];
  if (course) return slideSweep(footprint, heading, scale(grid.offset(course), share));
  const by = sideOf(grid, step);
  if (isPivot(step)) return [outlineAt(footprint, { x: 0, y: 0, heading: direction(grid, facing + by).degrees })];
  const each = notch(grid) * share;
  const leftmost = heading + Math.min(0, by) * each;
  return Array.from({ length: Math.abs(by) }, (_, i) => turnSweep(footprint, leftmost + i * each, each)).flat();
}
