import { wrap } from '../../geometry/angle';
import { addCells, type Cell, type Grid } from '../../geometry/grid';
import { remembered } from '../../geometry/memo';
import { type Box, boxHolds, grow } from '../../geometry/polygon';
import type { Surroundings } from '../contact';
import { feelsGround, staysAloft } from '../ground';
import { courseOf, isPivot, leapOf, type Step, sideOf } from '../step';
import { type Hindrances, suits } from '../terrain';
import { addTo, type Bits, type Frame, setBit } from './bitboard';
import { GroundMasks } from './ground-masks';
import { ObstacleMasks } from './obstacle-masks';

/** For each facing and step, the cells from which that step is blocked. Each is built when first asked for. */
export class Masks {
  private readonly obstacles: ObstacleMasks;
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
    this.obstacles = new ObstacleMasks(around, frame);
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
    return addTo(first.slice(), rest);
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
    const { grid } = this.around;
    const mask = this.hindered(facing, step);
    addTo(mask, this.obstacles.touching(facing, step));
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
