import { wrap } from '../geometry/angle';
import { type Cell, sameCell } from '../geometry/grid';
import { remembered } from '../geometry/memo';
import { boxHolds, holds } from '../geometry/polygon';
import { touchedBy } from './contact';
import { Course } from './course';
import { stridesOn, waterAgainst } from './ground';
import type { Settled } from './leg';
import type { Aim, Blocker, Miss, MoveConstraints } from './plan';
import { type Stride, sideOf } from './step';
import { Stops } from './stops';
import { suits } from './terrain';

/** Finds why an aim cannot be reached. What is in the way is whatever the same move would meet on its way over open ground. */
export class Misses {
  private readonly openCourses = new Map<string | undefined, Course>();
  private firm: Course | undefined;

  constructor(private readonly course: Course) {}

  whyNoGait(constraints: MoveConstraints): Miss {
    const wanted = this.course.problem.gaits.filter(({ id }) => constraints.gait === null || id === constraints.gait);
    const plannable = wanted.filter((gait) => this.course.gaits.includes(gait));
    if (wanted[0] && plannable.length === 0) return { why: 'over-limit', gait: wanted[0].id };
    for (const gait of plannable) {
      const { waypoints } = constraints;
      const missed = waypoints.findIndex((_, index) => !this.course.through(gait, waypoints.slice(0, index + 1)));
      const from = this.course.through(gait, waypoints.slice(0, missed)) as Settled;
      const aim = waypoints[missed] as Aim;
      const blocked = this.blocked(from, this.openCourse(aim.ram).onTo(gait, from, aim), aim.ram);
      if (blocked) return blocked;
    }
    return { why: 'no-waypoint' };
  }

  whyMissed(all: readonly Stops[], constraints: MoveConstraints, aim: Aim): Miss {
    const { grid, frame, problem } = this.course;
    const cell = grid.cellAt(aim.point);
    const atLeast = ({ leg: { from } }: Stops): number => from.distance + grid.span(from.stance, cell);
    const inRange = all.filter((stops) => atLeast(stops) <= stops.gait.max);
    if (inRange.length === 0)
      return { why: 'too-far', gait: all.reduce((a, b) => (b.gait.max > a.gait.max ? b : a)).gait.id };
    if (aim.ram !== undefined) return this.whyNoRam(inRange, aim) ?? { why: 'cannot-ram', obstacle: aim.ram };
    const under = problem.obstacles.find(
      ({ outline }) => holds(outline, aim.point) || holds(outline, grid.centre(cell)),
    );
    const water = this.course.ground.deepAt(problem.start) ? undefined : this.course.ground.deepAt(cell);
    const filler = under ?? water;
    if (filler) return { why: 'occupied', obstacle: filler.id };
    if (problem.occupied.some((each) => sameCell(each, cell))) return { why: 'taken' };
    if (inRange.some((stops) => stops.all.includes(frame.indexOf(cell.q, cell.r)))) return { why: 'needs-loop' };

    const blocked = this.whyNoStop(inRange, cell, constraints.gait !== null, constraints.distance);
    if (blocked) return blocked;
    const shortest = inRange.reduce((a, b) => (b.gait.min < a.gait.min ? b : a));
    if (atLeast(shortest) < shortest.gait.min) return { why: 'too-near', gait: shortest.gait.id };
    if (constraints.distance !== null) return { why: 'wrong-length', distance: constraints.distance };
    return this.whyNoStop(inRange, cell, true, null) ?? { why: 'too-tight' };
  }

  private whyNoStop(all: readonly Stops[], { q, r }: Cell, loops: boolean, distance: number | null): Miss | null {
    for (const open of [...this.firmCourse(), this.openCourse()]) {
      for (const { gait, leg } of all) {
        const stops = new Stops(open, gait, open.legFrom(gait, leg.from), loops, distance);
        const blocked = this.blocked(leg.from, stops.pathTo(open.frame.indexOf(q, r)));
        if (blocked) return blocked;
      }
    }
    return null;
  }

  private whyNoRam(all: readonly Stops[], aim: Aim): Miss | null {
    const open = this.openCourse(aim.ram);
    for (const { gait, leg } of all) {
      const openLeg = open.legFrom(gait, leg.from);
      const blocked = this.blocked(leg.from, open.ram(gait, openLeg, openLeg.direct, aim), aim.ram);
      if (blocked) return blocked;
    }
    return null;
  }

  /** The same move with no slow ground, if there is any. It is to blame for whatever this one reaches. */
  private firmCourse(): Course[] {
    const { problem, ground } = this.course;
    if (ground.slow.size === 0) return [];
    this.firm ??= new Course({ ...problem, patches: problem.patches.filter(({ deep }) => deep) });
    return [this.firm];
  }

  /** The same move, with nothing on the ground but the `target` of a ram. */
  private openCourse(target?: string): Course {
    return remembered(this.openCourses, target, () => {
      const { problem } = this.course;
      const obstacles = problem.obstacles.filter(({ id }) => id === target);
      return new Course({ ...problem, obstacles, hindrances: [], patches: [], bounds: null });
    });
  }

  /** What a path meets on the real ground, after the part of it that is settled. */
  private blocked(from: Settled, path: Settled | null, target?: string): Miss | null {
    const around = this.course.surroundings(target === undefined ? from.rammed : [...from.rammed, target]);
    const strides = stridesOn(around.grid, this.course.ground, from.stance, path?.steps.slice(from.steps.length) ?? []);
    const met = strides.flatMap((stride): Blocker[] => [
      ...touchedBy(around, stride.from, stride.step).map(({ id }) => ({ kind: 'obstacle' as const, id })),
      ...this.groundAgainst(stride),
    ]);
    const by = [...new Map(met.map((blocker) => [JSON.stringify(blocker), blocker])).values()];
    if (by.length > 0) return { why: 'blocked', by };
    const slow = strides.find((stride) => stride.slow)?.slow;
    return slow ? { why: 'slow', patch: slow.id, cost: slow.cost } : null;
  }

  private groundAgainst(stride: Stride): Blocker[] {
    const { from, to, step } = stride;
    const { grid, ground, problem } = this.course;
    const { bounds, hindrances } = problem;
    if (step.kind === 'turn') return [];
    if (bounds && !boxHolds(bounds, grid.centre(from)) && boxHolds(bounds, grid.centre(to))) return [{ kind: 'edge' }];
    const water = waterAgainst(ground, stride);
    if (water) return [{ kind: 'obstacle', id: water.id }];
    const way = wrap(from.facing + sideOf(grid, step), grid.directions.length);
    const hindrance = hindrances.find((each) => each.way === way && sameCell(each, from));
    return hindrance && !suits(step, hindrance.kind) ? [{ kind: 'terrain', from: { q: from.q, r: from.r }, way }] : [];
  }
}
