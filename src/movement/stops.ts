import type { Point } from '../geometry/point';
import type { Gait } from './automaton';
import { hasBit, indexesIn } from './bitboards/bitboard';
import type { Course } from './course';
import { type Leg, type Settled, ticksIn } from './leg';
import { NEVER } from './reach';
import { TOLERANCE } from './ties';

/** Where one gait may end a leg. Cells are indexes into the leg's frame. */
export class Stops {
  private readonly minTicks: number;
  private readonly maxTicks: number;
  private directCells: number[] | undefined;
  private allCells: number[] | undefined;

  /** With `loops`, a stop may be reached the long way round. `distance` narrows the gait to one length. */
  constructor(
    private readonly course: Course,
    readonly gait: Gait,
    readonly leg: Leg,
    private readonly loops: boolean,
    distance: number | null,
  ) {
    this.minTicks = ticksIn(Math.max(gait.min, distance ?? 0));
    this.maxTicks = ticksIn(Math.min(gait.max, distance ?? Infinity));
  }

  /** The cells whose direct route is as long as the gait asks. */
  get direct(): number[] {
    if (!this.directCells) {
      this.directCells = [];
      for (const [cell, ticks] of this.leg.directTicks().entries()) {
        if (ticks >= this.minTicks && ticks <= this.maxTicks && !this.course.occupied.has(cell))
          this.directCells.push(cell);
      }
    }
    return this.directCells;
  }

  /** Gives up the cells that another gait reaches by a shorter direct route. */
  yieldTo(rival: Stops): void {
    this.directCells = this.direct.filter(
      (cell) => (rival.directTicks(cell) ?? NEVER) >= (this.directTicks(cell) ?? 0),
    );
  }

  get all(): number[] {
    this.allCells ??= indexesIn(this.leg.whole.stops(this.minTicks, this.maxTicks)).filter(
      (cell) => !this.course.occupied.has(cell),
    );
    return this.allCells;
  }

  /** The cells that a drag may pick. */
  get offered(): number[] {
    return this.loops ? this.all : this.direct;
  }

  /** The length of the direct route that ends with this facing, if the gait allows it. */
  directTicks(cell: number, facing?: number): number | null {
    const ticks = this.leg.directTicks(facing)[cell] ?? NEVER;
    return ticks >= this.minTicks && ticks <= this.maxTicks ? ticks : null;
  }

  facingsAt(cell: number): number[] {
    return [...this.course.grid.directions.keys()].filter((facing) =>
      this.loops
        ? hasBit(this.leg.whole.stops(this.minTicks, this.maxTicks, facing), cell)
        : this.directTicks(cell, facing) !== null,
    );
  }

  /** Of two stops that are as near to an aim: the one further ahead, and then the one further to the aim's side. */
  prefers(cell: number, other: number, aim: Point): boolean {
    const { grid, frame } = this.course;
    const first = this.leg.offsetOf(grid.centre(frame.cellOf(cell)));
    const second = this.leg.offsetOf(grid.centre(frame.cellOf(other)));
    if (Math.abs(first.ahead - second.ahead) > TOLERANCE) return first.ahead > second.ahead;
    return (first.right - second.right) * this.leg.handToward(aim) > 0;
  }

  pathTo(cell: number, facing?: number): Settled | null {
    const { leg } = this;
    if (!this.loops) {
      const ticks = this.directTicks(cell, facing);
      return ticks === null ? null : leg.via(leg.direct, ticks, cell, leg.direct.stoppingStates(facing));
    }
    const states = leg.whole.stoppingStates(facing);
    for (let ticks = this.minTicks; ticks <= this.maxTicks; ticks++) {
      const path = leg.via(leg.whole, ticks, cell, states);
      if (path) return path;
    }
    return null;
  }
}
