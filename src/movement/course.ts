import { type Grid, gridFor } from '../geometry/grid';
import { remembered } from '../geometry/memo';
import type { Point } from '../geometry/point';
import { type Gait, startingAt } from './automaton';
import { Frame, hasBit } from './bitboards/bitboard';
import { GroundMasks } from './bitboards/ground-masks';
import { Masks } from './bitboards/masks';
import { type Surroundings, touchedBy } from './contact';
import { Leg, type Settled, ticksIn } from './leg';
import { costOf, type Edge } from './machine';
import { type Aim, MAX_CELLS, type Problem } from './plan';
import { NEVER, type Reach } from './reach';
import { runOut, type Strike, strikesOn } from './strikes';
import { comparePaths } from './ties';

/** A wildcard: a ram may hit any obstacle. */
export const ANYTHING = '';

/** A leg can hold hundreds of megabytes on a fine grid, so only the latest few are kept. */
const LEGS_KEPT = 6;

/**
 * The obstacles and terrain of one move. It plans legs through waypoints, and shares them between
 * gaits with the same automaton.
 */
export class Course {
  readonly grid: Grid;
  readonly frame: Frame;
  readonly ground: GroundMasks;
  readonly gaits: Gait[];
  /** The cells of the frame where no move may end. */
  readonly occupied: ReadonlySet<number>;
  /** For each gait, the longest one with the same automaton. */
  private readonly leaders = new Map<Gait, Gait>();
  private readonly masks = new Map<string, Masks>();
  private readonly legs = new Map<string, Leg>();
  private readonly settled = new Map<string, Settled | null>();
  private readonly strikes = new WeakMap<Reach, Map<string, Strike[]>>();

  constructor(readonly problem: Problem) {
    this.grid = gridFor(problem.grid, problem.diagonal);
    this.gaits = problem.gaits.filter((gait) => gait.max <= MAX_CELLS);
    this.frame = new Frame(problem.start, Math.ceil(Math.max(0, ...this.gaits.map((gait) => gait.max))));
    this.ground = new GroundMasks(this.frame, problem.patches);
    this.occupied = new Set(
      problem.occupied.flatMap((cell) => (this.frame.holds(cell) ? this.frame.indexOf(cell.q, cell.r) : [])),
    );
    const alike = new Map<string, Gait>();
    for (const gait of this.gaits.toSorted((a, b) => b.max - a.max)) {
      this.leaders.set(
        gait,
        remembered(alike, JSON.stringify(gait.automaton), () => gait),
      );
    }
  }

  surroundings(ignoring: readonly string[]): Surroundings {
    const { footprint, obstacles } = this.problem;
    return { grid: this.grid, footprint, obstacles: obstacles.filter(({ id }) => !ignoring.includes(id)) };
  }

  legFrom(gait: Gait, from: Settled): Leg {
    const leader = this.leaders.get(gait) as Gait;
    const key = JSON.stringify([leader.id, from.steps, from.rammed]);
    const masks = remembered(
      this.masks,
      from.rammed.join(),
      () =>
        new Masks(
          this.surroundings(from.rammed),
          this.frame,
          this.problem.bounds ?? undefined,
          this.problem.hindrances,
          this.ground,
        ),
    );
    const leg =
      this.legs.get(key) ?? new Leg(this.grid, leader.automaton, masks, from, leader.max, () => this.clutter());
    this.legs.delete(key);
    this.legs.set(key, leg);
    for (const old of [...this.legs.keys()].slice(0, -LEGS_KEPT)) this.legs.delete(old);
    return leg;
  }

  /** The path through the waypoints, each by its direct route, or null if the gait cannot reach them all. */
  through(gait: Gait, waypoints: readonly Aim[]): Settled | null {
    const last = waypoints.at(-1);
    if (!last) return { ...startingAt(this.problem.start), steps: [], rammed: [] };
    return remembered(this.settled, JSON.stringify([gait.id, waypoints]), () => {
      const before = this.through(gait, waypoints.slice(0, -1));
      return before && this.onTo(gait, before, last);
    });
  }

  /** A settled path, continued to one more waypoint. */
  onTo(gait: Gait, from: Settled, waypoint: Aim): Settled | null {
    const leg = this.legFrom(gait, from);
    if (waypoint.ram === undefined) return this.toWaypoint(gait, leg, waypoint.point);
    return this.ram(gait, leg, leg.direct, waypoint) ?? this.ram(gait, leg, leg.whole, waypoint);
  }

  /** A clear path that ends with the step that hits the aim's obstacle, and can still be driven to a legal end. */
  ram(gait: Gait, leg: Leg, reach: Reach, { point, ram = ANYTHING }: Aim): Settled | null {
    const around = this.surroundings(leg.from.rammed);
    const targets = around.obstacles.filter(({ id }) => ram === ANYTHING || id === ram);
    const known = this.strikes.get(reach) ?? new Map<string, Strike[]>();
    this.strikes.set(reach, known);
    const strikes = remembered(known, `${gait.id} ${ram}`, () =>
      strikesOn(reach, new Masks({ ...around, obstacles: targets }, this.frame), this.ground, ticksIn(gait.max)),
    );

    const hand = leg.handToward(point);
    const deadEnds = new Set<string>();
    for (const equals of this.bestFirst(strikes, point)) {
      const paths = equals.flatMap(({ ticks, cell, edge }) => {
        const first = touchedBy(around, { ...this.frame.cellOf(cell), facing: edge.from.facing }, edge.step)[0];
        if (!first || !targets.includes(first) || this.isHindered(cell, edge)) return [];
        const approach = leg.via(reach, ticks, cell, [edge.from]) as Settled;
        const path = { ...leg.extended(approach, [edge.step]), rammed: [...approach.rammed, first.id] };
        return runOut(this.grid, this.ground, gait, path, hand, deadEnds) ? path : [];
      });
      const [best] = paths.sort(
        (a, b) => costOf(a.steps) - costOf(b.steps) || comparePaths(this.grid, hand, a.steps, b.steps),
      );
      if (best) return best;
    }
    return null;
  }

  /** In groups of equals. Head-on beats a sideswipe; then a cell short of the aim counts a little more than a cell driven. */
  private bestFirst(strikes: readonly Strike[], aim: Point): Strike[][] {
    const aimed = this.grid.cellAt(aim);
    const groups = new Map<number, Strike[]>();
    for (const strike of strikes) {
      const { ticks, cell, edge } = strike;
      const headOn = edge.step.kind === 'forward' || edge.step.kind === 'reverse';
      const astray = ticksIn(this.grid.span(aimed, this.frame.cellOf(cell + edge.shift)));
      remembered(groups, (headOn ? 0 : 1e6) + 2 * (ticks + edge.ticks) + 3 * astray, () => []).push(strike);
    }
    return [...groups].sort(([a], [b]) => a - b).map(([, group]) => group);
  }

  private clutter(): Point[] {
    const { obstacles, hindrances, occupied, patches } = this.problem;
    const cells = [...hindrances, ...occupied, ...patches.flatMap(({ cells }) => cells)].map((cell) =>
      this.grid.centre(cell),
    );
    return obstacles.flatMap(({ outline }) => outline).concat(cells);
  }

  private isHindered(cell: number, { from, step }: Edge): boolean {
    const bare = (): Masks =>
      new Masks(
        { ...this.surroundings([]), obstacles: [] },
        this.frame,
        undefined,
        this.problem.hindrances,
        this.ground,
      );
    return hasBit(remembered(this.masks, 'terrain alone', bare).blocked(from.facing, step), cell);
  }

  private toWaypoint(gait: Gait, leg: Leg, point: Point): Settled | null {
    const cell = this.grid.cellAt(point);
    if (!this.frame.holds(cell)) return null;
    const index = this.frame.indexOf(cell.q, cell.r);
    const ticks = leg.directTicks()[index] ?? NEVER;
    return ticks > ticksIn(gait.max) ? null : leg.via(leg.direct, ticks, index, leg.direct.machine.states);
  }
}
