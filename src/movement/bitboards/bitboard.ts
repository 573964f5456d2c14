import type { Cell } from '../../geometry/grid';

/** One bit for each cell of a frame, 32 to a word. */
export type Bits = Int32Array;

/** A square of cell coordinates, laid out row after row so that a step is a shift by a fixed number of bits. */
export class Frame {
  readonly stride: number;
  readonly words: number;
  /** Spare bits at each end, so that a shift never leaves the array. */
  private readonly margin: number;

  constructor(
    readonly centre: Cell,
    readonly radius: number,
  ) {
    this.stride = 2 * radius + 1;
    this.margin = this.stride + 65;
    this.words = Math.ceil((this.stride ** 2 + 2 * this.margin) / 32);
  }

  get size(): number {
    return this.words * 32;
  }

  blank(): Bits {
    return new Int32Array(this.words);
  }

  holds({ q, r }: Cell): boolean {
    return Math.abs(q - this.centre.q) <= this.radius && Math.abs(r - this.centre.r) <= this.radius;
  }

  indexOf(q: number, r: number): number {
    return this.margin + (r - this.centre.r + this.radius) * this.stride + (q - this.centre.q + this.radius);
  }

  cellOf(index: number): Cell {
    const place = index - this.margin;
    return {
      q: (place % this.stride) + this.centre.q - this.radius,
      r: Math.floor(place / this.stride) + this.centre.r - this.radius,
    };
  }

  shiftFor({ q, r }: Cell): number {
    return r * this.stride + q;
  }

  /** Sets the cells of row `r` from `firstQ` to `lastQ`, as far as they are in the frame. */
  fillRow(bits: Bits, r: number, firstQ: number, lastQ: number): void {
    if (Math.abs(r - this.centre.r) > this.radius) return;
    const last = this.indexOf(Math.min(lastQ, this.centre.q + this.radius), r);
    let index = this.indexOf(Math.max(firstQ, this.centre.q - this.radius), r);
    for (; index <= last; index = (index | 31) + 1) {
      const upToLast = last > (index | 31) ? -1 : -1 >>> (31 - (last & 31));
      bits[index >> 5] = (bits[index >> 5] ?? 0) | ((-1 << index) & upToLast);
    }
  }
}

export function setBit(bits: Bits, index: number): void {
  bits[index >> 5] = (bits[index >> 5] ?? 0) | (1 << index);
}

/** Sets in the first board every bit of the second, and gives it. */
export function addTo(bits: Bits, more: Bits): Bits {
  for (let at = 0; at < bits.length; at++) bits[at] = (bits[at] ?? 0) | (more[at] ?? 0);
  return bits;
}

export const hasBit = (bits: Bits, index: number): boolean => (((bits[index >> 5] ?? 0) >>> index) & 1) === 1;

export function eachBit(word: number, wordIndex: number, visit: (index: number) => void): void {
  for (let rest = word; rest !== 0; rest &= rest - 1) visit(wordIndex * 32 + 31 - Math.clz32(rest & -rest));
}

export function indexesIn(bits: Bits): number[] {
  const indexes: number[] = [];
  for (const [at, word] of bits.entries()) eachBit(word, at, (index) => indexes.push(index));
  return indexes;
}

/** A copy with every bit moved up by so many places, or down if that is negative. */
export function shifted(bits: Bits, by: number): Bits {
  const [words, places] = [by >> 5, by & 31];
  const moved = new Int32Array(bits.length);
  for (let at = Math.max(0, words + 1); at < Math.min(bits.length, bits.length + words); at++)
    moved[at] = ((bits[at - words] ?? 0) << places) | (((bits[at - words - 1] ?? 0) >>> 1) >>> (31 - places));
  return moved;
}
