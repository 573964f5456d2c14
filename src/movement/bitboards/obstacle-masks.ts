import { type Cell, direction } from '../../geometry/grid';
import { remembered } from '../../geometry/memo';
import { boxAround, boxesMeet, grow, type Polygon } from '../../geometry/polygon';
import type { Surroundings } from '../contact';
import { courseOf, leapOf, type Step, sideOf, sweepOf } from '../step';
import { type Bits, type Frame, shifted } from './bitboard';
import { type Measured, Stamper } from './stamp';

/** Obstacles that look alike from their own cell, such as the panels of a wall, are stamped from one pattern. */
interface Kind {
  outline: Polygon;
  shape: Measured;
  cells: Cell[];
}

/** In cells. Corners that differ by less are the same. */
const ROUNDING = 1e-8;

/** For each facing and step, the cells from which that step touches an obstacle. */
export class ObstacleMasks {
  private readonly stamper: Stamper;
  private readonly kinds: Kind[];
  private readonly built = new Map<string, Bits>();

  constructor(
    private readonly around: Surroundings,
    private readonly frame: Frame,
  ) {
    this.stamper = new Stamper(around.grid);
    this.kinds = this.groupByShape();
  }

  /** A footprint covers the same ground when it faces about, and a step the same as the one that undoes it. */
  touching(facing: number, step: Step): Bits {
    const { grid } = this.around;
    const half = grid.directions.length / 2;
    const course = courseOf(grid, facing, step);
    const over = leapOf(step);
    if (course && over && over !== 'jump') return this.stamped(facing, step);
    if (!course) return this.stamped(facing % half, step);
    const way = grid.directions.indexOf(course);
    const onward = this.stamped(facing % half, { kind: 'drift', toward: (way % half) - (facing % half) });
    return way < half ? onward : shifted(onward, this.frame.shiftFor(direction(grid, way - half)));
  }

  private stamped(facing: number, step: Step): Bits {
    const { grid, footprint } = this.around;
    return remembered(this.built, `${facing} ${step.kind} ${sideOf(grid, step)} ${leapOf(step)}`, () => {
      const mask = this.frame.blank();
      if (this.kinds.length === 0) return mask;
      const parts = sweepOf(grid, footprint, facing, step).map((part) => this.stamper.measure(part));
      for (const { shape, cells } of this.kinds) {
        for (const run of this.stamper.stamp(parts, shape)) {
          for (const { q, r } of cells) this.frame.fillRow(mask, r + run.r, q + run.firstQ, q + run.lastQ);
        }
      }
      return mask;
    });
  }

  private groupByShape(): Kind[] {
    const { grid, footprint, obstacles } = this.around;
    const far = this.frame.radius + 1.5 + Math.hypot(footprint.length, footprint.width) / 2;
    const within = grow(boxAround([grid.centre(this.frame.centre)]), far);
    const byHash = new Map<number, Kind[]>();
    for (const { outline } of obstacles) {
      const box = boxAround(outline);
      if (!boxesMeet(within, box)) continue;
      const cell = grid.cellAt({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 });
      const centre = grid.centre(cell);
      const local = outline.map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y }));
      const alike = remembered(byHash, hashOf(local), () => []);
      const kind = alike.find((each) => isSameShape(each.outline, local));
      if (kind) kind.cells.push(cell);
      else alike.push({ outline: local, shape: this.stamper.measure(local), cells: [cell] });
    }
    return [...byHash.values()].flat();
  }
}

const hashOf = (outline: Polygon): number =>
  outline.reduce((hash, { x, y }) => (hash * 31 + Math.round(x * 1e4) * 17 + Math.round(y * 1e4)) & 0x3fffffff, 0);

const isSameShape = (a: Polygon, b: Polygon): boolean =>
  a.length === b.length &&
  a.every(({ x, y }, i) => Math.abs(x - (b[i]?.x ?? 0)) + Math.abs(y - (b[i]?.y ?? 0)) < ROUNDING);
