import { radians } from '../geometry/angle';
import { direction, type Grid, notch } from '../geometry/grid';
import type { Point } from '../geometry/point';
import { type Automaton, advance, type Progress } from './automaton';
import { bestPath } from './best-path';
import type { Masks } from './bitboards/masks';
import { compile, type State, TICKS_A_CELL } from './machine';
import { NEVER, Reach } from './reach';
import { type Step, sideOf } from './step';
import { type Hand, handOf } from './ties';

/** The part of a path that is settled: up to its last waypoint. */
export interface Settled extends Progress {
  steps: Step[];
  /** The obstacles that it has rammed, which the rest of the path ignores. */
  rammed: string[];
}

export const ticksIn = (distance: number): number => Math.round(distance * TICKS_A_CELL);

/** All the ways on from a settled path. Each part is worked out when first needed. */
export class Leg {
  private readonly reaches = new Map<boolean, Reach>();
  private usualHand: Hand | undefined;
  private soonest: { byFacing: Int16Array[]; any: Int16Array } | undefined;

  constructor(
    private readonly grid: Grid,
    private readonly automaton: Automaton,
    private readonly masks: Masks,
    readonly from: Settled,
    private readonly longest: number,
    /** Where there are things to steer round. */
    private readonly clutter: () => Point[],
  ) {}

  /** Paths that never face more than half a circle from where the leg began. */
  get direct(): Reach {
    return this.reach(false);
  }

  get whole(): Reach {
    return this.reach(true);
  }

  /** The length in ticks of the direct route to each cell, with one facing or any. */
  directTicks(facing?: number): Int16Array {
    if (!this.soonest) {
      const byFacing = this.grid.directions.map((_, way) => this.direct.arrivals(way));
      const any = new Int16Array(this.masks.frame.size).fill(NEVER);
      for (const ticks of byFacing) {
        for (let cell = 0; cell < any.length; cell++) any[cell] = Math.min(any[cell] ?? NEVER, ticks[cell] ?? NEVER);
      }
      this.soonest = { byFacing, any };
    }
    return facing === undefined ? this.soonest.any : (this.soonest.byFacing[facing] as Int16Array);
  }

  /** The settled path, continued by the best path of `ticks` to a cell. */
  via(reach: Reach, ticks: number, cell: number, states: readonly State[]): Settled | null {
    const { grid, from } = this;
    const { right } = this.offsetOf(grid.centre(reach.frame.cellOf(cell)));
    const facings = [...new Set(states.map(({ facing }) => facing))];
    const turned = facings.reduce(
      (sum, facing) => sum + Math.sin(radians((facing - from.stance.facing) * notch(grid))),
      0,
    );
    const steps = bestPath(reach, ticks, cell, states, handOf(right) ?? handOf(turned) ?? this.hand);
    return steps && this.extended(from, steps);
  }

  /** Where a point is, as seen from the start of the leg. */
  offsetOf({ x, y }: Point): { ahead: number; right: number } {
    const { stance } = this.from;
    const start = this.grid.centre(stance);
    const heading = radians(direction(this.grid, stance.facing).degrees);
    const [east, north] = [x - start.x, start.y - y];
    const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
    return { ahead: east * sin + north * cos, right: east * cos - north * sin };
  }

  /** The side that wins ties on the way to a point. */
  handToward(point: Point): Hand {
    return handOf(this.offsetOf(point).right) ?? this.hand;
  }

  /** For an aim that is dead ahead or astern: the side last steered to, or else the emptier one. */
  get hand(): Hand {
    const sides = this.from.steps.map((step) => sideOf(this.grid, step) % (this.grid.directions.length / 2));
    this.usualHand ??=
      handOf(sides.findLast(Boolean) ?? 0) ??
      handOf(this.clutter().reduce((sum, point) => sum - this.offsetOf(point).right, 0)) ??
      1;
    return this.usualHand;
  }

  extended(path: Settled, steps: readonly Step[]): Settled {
    let progress: Progress = path;
    for (const step of steps)
      progress = advance(this.grid, this.automaton, progress, step, this.masks.ground) as Progress;
    return { ...progress, steps: [...path.steps, ...steps], rammed: path.rammed };
  }

  private reach(loops: boolean): Reach {
    let reach = this.reaches.get(loops);
    if (!reach) {
      const { frame } = this.masks;
      const { stance, distance } = this.from;
      const machine = compile(this.grid, this.automaton, this.from, this.masks, loops);
      reach = new Reach(machine, frame, frame.indexOf(stance.q, stance.r), ticksIn(distance), ticksIn(this.longest));
      this.reaches.set(loops, reach);
    }
    return reach;
  }
}
