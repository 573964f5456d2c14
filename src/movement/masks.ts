import { wrap } from '../geometry/angle';
import { addCells, type Cell, type Grid } from '../geometry/grid';
import { memo, remembered } from '../geometry/memo';
import { scale } from '../geometry/point';
import { type Box, boxAround, boxesMeet, boxHolds, grow, shift } from '../geometry/polygon';
import { type Bits, type Frame, setBit } from './bitboard';
import type { Surroundings } from './contact';
import { feelsGround, staysAloft } from './ground';
import { GroundMasks } from './ground-masks';
import { type Measured, measure, type Run, stamp } from './stamp';
import { courseOf, isPivot, leapOf, type Step, sideOf, sweepOf } from './step';
import { type Hindrances, suits } from './terrain';

/** Obstacles that look alike from their own cell, such as the panels of a wall, are stamped from one pattern. */
interface Kind {
  key: string;
  shape: Measured;
  cells: Cell[];
}

const MAX_SHAPES = 500;
const MAX_SWEEPS = 200;
/** The same vehicles meet the same scenery turn after turn. */
const stampsOf = memo<ReturnType<typeof memo<Run[]>>>(MAX_SHAPES);

/** For each facing and step, the cells from which that step is blocked. Each is built when first asked for. */
export class Masks {
  private readonly kinds: Kind[];
  private readonly built = new Map<string, Bits>();
  private readonly costed = new Map<Bits, [cost: number, blocked: Bits][]>();
  private readonly outside: Cell[];

  /** With `bounds`, a path that has left the map cannot come back to it. */
  constructor(
    private readonly around: Surroundings,
    readonly frame: Frame,
    private readonly bounds?: Box,
    private readonly hindrances: Hindrances = [],
    readonly ground = new GroundMasks(frame, []),
  ) {
    this.kinds = groupByShape(around, frame);
    this.outside = bounds ? cellsJustOutside(around.grid, frame, bounds) : [];
  }

  blocked(facing: number, step: Step): Bits {
    const ways = this.around.grid.directions.length;
    const side = sideOf(this.around.grid, step);
    // A pivot covers only the ground that it ends on, wherever it began.
    if (isPivot(step) && side !== 0)
      return this.blocked(wrap(facing + side, ways), { kind: 'turn', by: 0, pivot: true });
    // A turn to the left covers the same ground as the turn to the right that undoes it.
    if (step.kind === 'turn' && side < 0) return this.blocked(wrap(facing + side, ways), { kind: 'turn', by: -side });
    const key = `${facing} ${wrap(side, ways)} ${step.kind === 'turn' || leapOf(step)}`;
    let mask = this.built.get(key);
    if (!mask) {
      mask = step.kind === 'turn' && side > 1 ? this.wideTurn(facing, side) : this.swept(facing, step);
      this.built.set(key, mask);
    }
    return mask;
  }

  /** A step once for each cost that it can have, with the cells from which it cannot be taken at that cost. */
  byCost(facing: number, step: Step): [cost: number, blocked: Bits][] {
    const blocked = this.blocked(facing, step);
    const course = courseOf(this.around.grid, facing, step);
    if (!course || !feelsGround(step)) return [[1, blocked]];
    return remembered(this.costed, blocked, () => this.ground.byCost(blocked, this.frame.shiftFor(course)));
  }

  private wideTurn(facing: number, by: number): Bits {
    const first = this.blocked(facing, { kind: 'turn', by: 1 });
    const rest = this.blocked((facing + 1) % this.around.grid.directions.length, { kind: 'turn', by: by - 1 });
    return first.map((word, at) => word | (rest[at] ?? 0));
  }

  private hindered(facing: number, step: Step): Bits {
    const { grid } = this.around;
    const mask = this.frame.blank();
    if (step.kind === 'turn') return mask;
    const way = wrap(facing + sideOf(grid, step), grid.directions.length);
    const needsOne = !suits(step, null);
    for (const { q, r, ...hindrance } of this.hindrances) {
      if (hindrance.way === way && suits(step, hindrance.kind) === needsOne) this.frame.fillRow(mask, r, q, q);
    }
    return needsOne ? mask.map((word) => ~word) : mask;
  }

  private swept(facing: number, step: Step): Bits {
    const { grid, footprint } = this.around;
    const mask = this.hindered(facing, step);
    const parts = sweepOf(grid, footprint, facing, step).map(measure);
    const sweep = `${grid.kind} ${footprint.length} ${footprint.width} ${facing} ${step.kind} ${sideOf(grid, step)} ${leapOf(step)}`;
    for (const { key, shape, cells } of this.kinds) {
      for (const run of stampsOf(key, () => memo(MAX_SWEEPS))(sweep, () => mergedStamp(grid, parts, shape))) {
        for (const { q, r } of cells) this.frame.fillRow(mask, r + run.r, q + run.firstQ, q + run.lastQ);
      }
    }
    const course = courseOf(grid, facing, step);
    if (course && !staysAloft(step)) this.ground.barWater(mask, this.frame.shiftFor(course), feelsGround(step));
    if (course && this.bounds) {
      for (const cell of this.outside) {
        if (boxHolds(this.bounds, grid.centre(addCells(cell, course))))
          setBit(mask, this.frame.indexOf(cell.q, cell.r));
      }
    }
    return mask;
  }
}

/** The parts of a turn's sweep mostly stamp the same cells, so a run that an earlier one holds is dropped. */
function mergedStamp(grid: Grid, parts: Measured[], shape: Measured): Run[] {
  const runs: Run[] = [];
  for (const run of parts.flatMap((part) => stamp(grid, part, shape))) {
    if (!runs.some(({ r, firstQ, lastQ }) => r === run.r && firstQ <= run.firstQ && lastQ >= run.lastQ)) runs.push(run);
  }
  return runs;
}

function groupByShape({ grid, footprint, obstacles }: Surroundings, frame: Frame): Kind[] {
  const far = frame.radius + 1.5 + Math.hypot(footprint.length, footprint.width) / 2;
  const within = grow(boxAround([grid.centre(frame.centre)]), far);
  const kinds = new Map<string, Kind>();
  for (const { outline } of obstacles) {
    const box = boxAround(outline);
    if (!boxesMeet(within, box)) continue;
    const cell = grid.cellAt({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 });
    const local = shift(outline, scale(grid.centre(cell), -1));
    let key = '';
    for (const { x, y } of local) key += `${Math.round(x * 1e8)},${Math.round(y * 1e8)} `;
    const kind = kinds.get(key);
    if (kind) kind.cells.push(cell);
    else kinds.set(key, { key, shape: measure(local), cells: [cell] });
  }
  return [...kinds.values()];
}

/** The cells of the frame that are off the map but only a step from it. */
function cellsJustOutside(grid: Grid, frame: Frame, bounds: Box): Cell[] {
  const cells: Cell[] = [];
  const near = grow(bounds, 1.1);
  for (let r = frame.centre.r - frame.radius; r <= frame.centre.r + frame.radius; r++) {
    for (let q = frame.centre.q - frame.radius; q <= frame.centre.q + frame.radius; q++) {
      const centre = grid.centre({ q, r });
      if (!boxHolds(bounds, centre) && boxHolds(near, centre)) cells.push({ q, r });
    }
  }
  return cells;
}
