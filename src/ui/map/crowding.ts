import { between, distance, type Point } from '../../geometry/point';
import { type Box, boxHolds, grow } from '../../geometry/polygon';
import { sharedArea } from './boxes';

const SAMPLE_GAP = 12;
const PATCH_PIXELS = 128;
const CONFUSING = 100;

const patchOf = (pixels: number): number => Math.floor(pixels / PATCH_PIXELS);

/** What lies in one square of the screen. A label is compared only with what is near it. */
interface Patch {
  /** Points along everything that is drawn, each with how bad it is to cover it. */
  busy: { at: Point; weight: number }[];
  taken: Box[];
  /** The middles of tokens. */
  bodies: Point[];
}

/** What is on the screen already, and what it would cost to put a label over it. */
export class Crowding {
  private readonly patches = new Map<number, Patch>();

  take(box: Box): void {
    for (const { taken } of this.patchesUnder(box)) taken.push(box);
  }

  addBody(middle: Point): void {
    this.patchAt(patchOf(middle.x), patchOf(middle.y)).bodies.push(middle);
  }

  hasBodyIn(box: Box): boolean {
    return this.patchesUnder(box).some(({ bodies }) => bodies.some((at) => boxHolds(box, at)));
  }

  overlapCost(box: Box): number {
    const met: Box[] = [];
    let cost = 0;
    for (const { taken } of this.patchesUnder(box)) {
      for (const other of taken) {
        const area = sharedArea(box, other);
        if (area === 0 || met.includes(other)) continue;
        met.push(other);
        cost += 1000 + area;
      }
    }
    return cost;
  }

  /** A tag that is nearer to another token seems to be that one's. */
  confusionCost(box: Box, anchor: Point): number {
    const middle = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
    const own = distance(middle, anchor);
    const near = this.patchesUnder(grow(box, 24));
    return near.some(({ bodies }) => bodies.some((at) => distance(middle, at) < own - 1)) ? CONFUSING : 0;
  }

  coverCost(box: Box): number {
    let cost = 0;
    for (const { busy } of this.patchesUnder(box))
      for (const { at, weight } of busy) if (boxHolds(box, at)) cost += weight;
    return cost;
  }

  avoid(at: Point, weight: number): void {
    this.patchAt(patchOf(at.x), patchOf(at.y)).busy.push({ at, weight });
  }

  private patchesUnder({ left, top, right, bottom }: Box): Patch[] {
    const patches: Patch[] = [];
    for (let row = patchOf(top); row <= patchOf(bottom); row++)
      for (let column = patchOf(left); column <= patchOf(right); column++) patches.push(this.patchAt(column, row));
    return patches;
  }

  private patchAt(column: number, row: number): Patch {
    // Far apart, two patches may share a key. That costs a few comparisons, and changes no result.
    const key = row * 4096 + column;
    if (!this.patches.has(key)) this.patches.set(key, { busy: [], taken: [], bodies: [] });
    return this.patches.get(key) as Patch;
  }

  follow(points: readonly Point[], weight: number): void {
    for (const [i, to] of points.slice(1).entries()) {
      const from = points[i] as Point;
      const count = Math.min(200, Math.ceil(distance(from, to) / SAMPLE_GAP));
      for (let n = 0; n <= count; n++) this.avoid(between(from, to, n / (count || 1)), weight);
    }
  }
}
