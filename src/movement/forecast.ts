import type { Stance } from '../geometry/pose';
import { forcedSteps, type Gait, stepsDriven } from './automaton';
import { Frame, hasBit } from './bitboards/bitboard';
import { GroundMasks } from './bitboards/ground-masks';
import { Masks } from './bitboards/masks';
import { contactsAlong, type Surroundings, touchedBy } from './contact';
import type { Course } from './course';
import { type Patch, stridesOn } from './ground';
import type { Plan } from './plan';
import { afterStep, courseOf, distanceOf, lengthOf, type Step, stridesOf } from './step';

/** Looks one round ahead: the straight run that a stop commits the vehicle to, and whether it crashes. */
export class Forecast {
  private readonly around: Surroundings;
  private readonly passing: Surroundings;
  private readonly masks: Masks;

  constructor(course: Course) {
    const longest = Math.max(0, ...course.gaits.map((gait) => gait.forced?.max ?? 0));
    this.around = course.surroundings(course.problem.passing);
    const { obstacles, passing } = course.problem;
    this.passing = { ...this.around, obstacles: obstacles.filter(({ id }) => passing.includes(id)) };
    const frame = new Frame(course.frame.centre, course.frame.radius + Math.ceil(longest) + 1);
    this.masks = new Masks(this.around, frame, undefined, [], new GroundMasks(frame, course.problem.patches));
  }

  crashes(gait: Gait, stop: Stance, distance: number): boolean {
    if (!gait.forced) return false;
    const count = this.stepsIn(gait.forced, stop, distance);
    return this.clearSteps(stop, gait.forced.step, count) < count || !!this.harmOn(stop, gait.forced.step, count);
  }

  after(gait: Gait, stop: Stance, distance: number): Plan['forced'] {
    if (!gait.forced) return null;
    const { step } = gait.forced;
    const { ground } = this.masks;
    const whole = Array.from({ length: this.stepsIn(gait.forced, stop, distance) }, () => step);
    const steps = whole.slice(0, this.clearSteps(stop, step, whole.length));
    const end = steps.reduce((at) => afterStep(this.around.grid, at, step), stop);
    const met = touchedBy(this.around, end, step)[0] ?? ground.deepAt(afterStep(this.around.grid, end, step));
    const crash = steps.length < whole.length ? (met?.id ?? null) : (this.harmOn(stop, step, steps.length)?.id ?? null);
    const [passing] = contactsAlong(this.passing, stridesOf(this.around.grid, stop, steps));
    const counted = distanceOf(stridesOn(this.around.grid, ground, stop, whole));
    return { steps, distance: counted, crash, unless: passing?.obstacle.id ?? null };
  }

  private stepsIn(forced: NonNullable<Gait['forced']>, from: Stance, distance: number): number {
    const { frame, ground } = this.masks;
    const length = lengthOf(this.around.grid, from.facing, forced.step);
    const count = forcedSteps(distance, forced, length);
    if (ground.slow.size === 0) return count;
    const shift = frame.shiftFor(courseOf(this.around.grid, from.facing, forced.step) ?? { q: 0, r: 0 });
    const start = frame.indexOf(from.q, from.r);
    const counts: number[] = [];
    for (let taken = 1; taken <= count; taken++) counts.push(length * ground.costAt(start + taken * shift));
    return stepsDriven(counts, count * length, forced);
  }

  private harmOn(from: Stance, step: Step, count: number): Patch | undefined {
    const { frame, ground } = this.masks;
    const shift = frame.shiftFor(courseOf(this.around.grid, from.facing, step) ?? { q: 0, r: 0 });
    return ground.harmOn(frame.indexOf(from.q, from.r), shift, count);
  }

  private clearSteps(from: Stance, step: Step, maxSteps: number): number {
    const { frame } = this.masks;
    const blocked = this.masks.blocked(from.facing, step);
    const shift = frame.shiftFor(courseOf(this.around.grid, from.facing, step) ?? { q: 0, r: 0 });
    const start = frame.indexOf(from.q, from.r);
    let clear = 0;
    while (clear < maxSteps && !hasBit(blocked, start + clear * shift)) clear++;
    return clear;
  }
}
