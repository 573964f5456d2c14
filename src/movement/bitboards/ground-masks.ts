import type { Cell } from '../../geometry/grid';
import type { Ground, Patch, Patches } from '../ground';
import { type Bits, type Frame, hasBit, setBit, shifted } from './bitboard';

/** Slow ground and deep water as bitboards over a frame. */
export class GroundMasks implements Ground {
  /** The cells of each cost above 1. No cell is in two of them. */
  readonly slow = new Map<number, Bits>();
  readonly slippery: Bits | null = null;
  private readonly deep: Bits | null = null;
  /** For each cell, its patch's place in the list, from 1. */
  private readonly slowest: Int32Array;
  private readonly deepest: Int32Array;
  private readonly harmful = new Map<number, Patch>();
  private readonly patches: Patches;

  constructor(
    private readonly frame: Frame,
    patches: Patches,
  ) {
    this.patches = patches.filter(({ slippery, harms }) => !slippery && !harms).sort((a, b) => b.cost - a.cost);
    for (const cell of patches.flatMap(({ slippery, cells }) => (slippery ? cells : []))) {
      this.slippery ??= frame.blank();
      if (frame.holds(cell)) setBit(this.slippery, frame.indexOf(cell.q, cell.r));
    }
    for (const patch of patches.filter(({ harms }) => harms))
      for (const cell of patch.cells) if (frame.holds(cell)) this.harmful.set(frame.indexOf(cell.q, cell.r), patch);
    this.slowest = new Int32Array(patches.length > 0 ? frame.size : 0);
    this.deepest = new Int32Array(patches.some(({ deep }) => deep) ? frame.size : 0);
    for (const [place, { cost, deep, cells }] of this.patches.entries()) {
      if (deep) this.deep ??= frame.blank();
      else if (!this.slow.has(cost)) this.slow.set(cost, frame.blank());
      const [bits, owners] = deep ? [this.deep, this.deepest] : [this.slow.get(cost), this.slowest];
      for (const cell of cells) {
        const index = frame.indexOf(cell.q, cell.r);
        if (!frame.holds(cell) || owners[index] !== 0) continue;
        owners[index] = place + 1;
        setBit(bits as Bits, index);
      }
    }
  }

  slowAt(cell: Cell): Patch | undefined {
    return this.patchIn(this.slowest, cell);
  }

  deepAt(cell: Cell): Patch | undefined {
    return this.patchIn(this.deepest, cell);
  }

  costAt(index: number): number {
    for (const [cost, cells] of this.slow) if (hasBit(cells, index)) return cost;
    return 1;
  }

  /** The first harmful ground that a straight run from a cell enters. */
  harmOn(start: number, shift: number, steps: number): Patch | undefined {
    for (let at = start, left = this.harmful.size > 0 ? steps : 0; left > 0; left--, at += shift) {
      const patch = this.harmful.get(at + shift);
      if (patch && (patch.harms === 'in each cell' || patch !== this.harmful.get(at))) return patch;
    }
    return undefined;
  }

  /** Adds to a mask the cells from which a step goes into deep water. One that `wades` may go on in it. */
  barWater(mask: Bits, shift: number, wades: boolean): void {
    const { deep } = this;
    if (!deep) return;
    const before = shifted(deep, -shift);
    for (let at = 0; at < mask.length; at++)
      mask[at] = (mask[at] ?? 0) | ((before[at] ?? 0) & (wades ? ~(deep[at] ?? 0) : -1));
  }

  /** For each cost, the cells from which a step is blocked, or else costs something other than that. */
  byCost(blocked: Bits, shift: number): [cost: number, blocked: Bits][] {
    const firm = this.slow.size > 0 ? blocked.slice() : blocked;
    const slow = [...this.slow].map(([cost, cells]): [number, Bits] => {
      const mask = shifted(cells, -shift);
      for (let at = 0; at < mask.length; at++) {
        firm[at] = (firm[at] ?? 0) | (mask[at] ?? 0);
        mask[at] = ~(mask[at] ?? 0) | (blocked[at] ?? 0);
      }
      return [cost, mask];
    });
    return [[1, firm], ...slow];
  }

  private patchIn(owners: Int32Array, cell: Cell): Patch | undefined {
    const place = this.frame.holds(cell) ? (owners[this.frame.indexOf(cell.q, cell.r)] ?? 0) : 0;
    return place > 0 ? this.patches[place - 1] : undefined;
  }
}
