import { distance, type Point } from '../../geometry/point';
import { type Box, boxAround } from '../../geometry/polygon';
import { encloses, type Ring } from '../../geometry/ring';

/** It bounds the cost on a large map. */
const MAX_ACROSS = 300;
const FINEST = 0.5;

/** Ground that is joined up. */
export interface Patch {
  dots: number[];
  /** How many sides of its dots touch something blocked, and the raster's edge. */
  shore: number;
  edge: number;
}

/** A box as a lattice of dots, each open or blocked. A dot is its index. */
export class Raster {
  /** In cells, between neighbouring dots. */
  readonly step: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly blocked: Uint8Array;

  constructor(private readonly box: Box) {
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    this.step = Math.max(FINEST, Math.max(width, height) / MAX_ACROSS);
    this.columns = Math.ceil(width / this.step);
    this.rows = Math.ceil(height / this.step);
    this.blocked = new Uint8Array(this.columns * this.rows);
  }

  /** -1 outside the box. */
  dotAt(x: number, y: number): number {
    const column = Math.floor((x - this.box.left) / this.step);
    const row = Math.floor((y - this.box.top) / this.step);
    return column >= 0 && column < this.columns && row >= 0 && row < this.rows ? row * this.columns + column : -1;
  }

  pointOf(dot: number): Point {
    const [column, row] = [dot % this.columns, Math.floor(dot / this.columns)];
    return { x: this.box.left + (column + 0.5) * this.step, y: this.box.top + (row + 0.5) * this.step };
  }

  isOpen({ x, y }: Point): boolean {
    return this.blocked[this.dotAt(x, y)] === 0;
  }

  blockLine(from: Point, to: Point): void {
    const count = Math.ceil(distance(from, to) / this.step) || 1;
    for (let n = 0; n <= count; n++) {
      const dot = this.dotAt(from.x + ((to.x - from.x) * n) / count, from.y + ((to.y - from.y) * n) / count);
      if (dot >= 0) this.blocked[dot] = 1;
    }
  }

  blockShape(outline: Ring): void {
    const { left, top, right, bottom } = boxAround(outline);
    for (let y = Math.max(top, this.box.top); y <= Math.min(bottom, this.box.bottom); y += this.step)
      for (let x = Math.max(left, this.box.left); x <= Math.min(right, this.box.right); x += this.step) {
        const dot = this.dotAt(x, y);
        if (dot >= 0 && encloses(outline, this.pointOf(dot))) this.blocked[dot] = 1;
      }
    for (const [i, corner] of outline.entries()) this.blockLine(outline.at(i - 1) as Point, corner);
  }

  /** The patches of open ground, and which of them each dot is in. */
  patches(): { patches: Patch[]; patchAt(point: Point): Patch | undefined } {
    const patches: Patch[] = [];
    const numbers = new Int32Array(this.blocked.length).fill(-1);
    for (let first = 0; first < numbers.length; first++) {
      if (this.blocked[first] || numbers[first] !== -1) continue;
      const patch = { dots: [first], shore: 0, edge: 0 };
      numbers[first] = patches.length;
      for (const dot of patch.dots)
        for (let side = 0; side < 4; side++) {
          const next = this.beside(dot, side);
          if (next < 0) patch.edge++;
          else if (this.blocked[next]) patch.shore++;
          else if (numbers[next] === -1) {
            numbers[next] = patches.length;
            patch.dots.push(next);
          }
        }
      patches.push(patch);
    }
    return { patches, patchAt: ({ x, y }) => patches[numbers[this.dotAt(x, y)] ?? -1] };
  }

  /** For each dot, the half-width in dots of the largest open square round it. */
  clearances(): Uint16Array {
    const { columns, blocked } = this;
    const found = Uint16Array.from(blocked, (isBlocked) => (isBlocked ? 0 : MAX_ACROSS));
    const at = (column: number, row: number): number =>
      column >= 0 && column < columns ? (found[row * columns + column] ?? 0) : 0;
    // One sweep down and one back up, each reading the four neighbours that it has passed.
    for (const way of [1, -1])
      for (let n = 0; n < found.length; n++) {
        const dot = way > 0 ? n : found.length - 1 - n;
        const column = dot % columns;
        const row = (dot - column) / columns;
        const above = Math.min(at(column - 1, row - way), at(column, row - way), at(column + 1, row - way));
        found[dot] = Math.min(found[dot] as number, 1 + Math.min(above, at(column - way, row)));
      }
    return found;
  }

  private beside(dot: number, side: number): number {
    const { columns } = this;
    if (side === 0) return dot % columns === 0 ? -1 : dot - 1;
    if (side === 1) return dot % columns === columns - 1 ? -1 : dot + 1;
    if (side === 2) return dot - columns;
    return dot + columns < this.blocked.length ? dot + columns : -1;
  }
}
