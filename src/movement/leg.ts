import type { Grid } from '../geometry/grid';
import { type Automaton, advance, type Progress } from './automaton';
import { bestPath } from './best-path';
import { compile, type State, TICKS_A_CELL } from './machine';
import type { Masks } from './masks';
import { NEVER, Reach } from './reach';
import type { Step } from './step';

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
  private soonest: { byFacing: Int16Array[]; any: Int16Array } | undefined;

  constructor(
    private readonly grid: Grid,
    private readonly automaton: Automaton,
    private readonly masks: Masks,
    readonly from: Settled,
    private readonly longest: number,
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
    const route = bestPath(reach, ticks, cell, states);
    return route && this.extended(this.from, route.steps);
  }

  extended(path: Settled, steps: readonly Step[]): Settled {
    let progress: Progress = path;
    for (const step of steps) progress = advance(this.grid, this.automaton, progress, step) as Progress;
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
