import type { Stance } from '../geometry/pose';
import { forcedSteps, type Gait } from './automaton';
import { Frame, hasBit } from './bitboard';
import { contactsAlong, type Surroundings, touchedBy } from './contact';
import type { Course } from './course';
import { Masks } from './masks';
import type { Plan } from './plan';
import { afterStep, courseOf, lengthOf, type Step, stridesOf } from './step';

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
    this.masks = new Masks(this.around, new Frame(course.frame.centre, course.frame.radius + Math.ceil(longest) + 1));
  }

  crashes(gait: Gait, stop: Stance, distance: number): boolean {
    if (!gait.forced) return false;
    const count = forcedSteps(distance, gait.forced, lengthOf(this.around.grid, stop.facing, gait.forced.step));
    return this.clearSteps(stop, gait.forced.step, count) < count;
  }

  after(gait: Gait, stop: Stance, distance: number): Plan['forced'] {
    if (!gait.forced) return null;
    const { step } = gait.forced;
    const length = lengthOf(this.around.grid, stop.facing, step);
    const count = forcedSteps(distance, gait.forced, length);
    const steps = Array.from({ length: this.clearSteps(stop, step, count) }, () => step);
    const end = steps.reduce((at) => afterStep(this.around.grid, at, step), stop);
    const crash = steps.length < count ? (touchedBy(this.around, end, step)[0]?.id ?? null) : null;
    const [passing] = contactsAlong(this.passing, stridesOf(this.around.grid, stop, steps));
    return { steps, distance: count * length, crash, unless: passing?.obstacle.id ?? null };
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
