import { type Bits, eachBit, type Frame, setBit } from './bitboards/bitboard';
import type { Edge, Machine, State } from './machine';

/** The words `first` to `last` of a bitboard, the rest being empty. Word `i` is `store[base + i]`. */
export interface Board {
  store: Int32Array;
  base: number;
  first: number;
  last: number;
}

/** One way to be somewhere: a cell of the frame, in a state, after so many ticks. */
export interface ReachState {
  ticks: number;
  state: State;
  cell: number;
}

export const NEVER = 0x7fff;
const STORE_WORDS = 1 << 14;

/**
 * Everywhere that a move can get to: a bitboard of cells for each distance and state.
 * A move may have a minimum length, so a longer way to a cell is as important as the shortest.
 */
export class Reach {
  private readonly boards: (Board | null)[] = [];
  private store = new Int32Array(0);
  private stored = 0;
  /** For each edge into the board that is being built, the board that it comes from. */
  private readonly sources: (Board | null)[] = [];
  /** The words in all the boards: a measure of what this took to build. */
  weight = 0;

  /** With `fewerTurns`, only paths with no drift and at most one turn more than in that reach; null allows no turn. */
  constructor(
    readonly machine: Machine,
    readonly frame: Frame,
    readonly startCell: number,
    readonly firstTicks: number,
    readonly lastTicks: number,
    private readonly fewerTurns?: Reach | null,
  ) {
    for (let ticks = firstTicks; ticks <= lastTicks; ticks++) {
      for (const state of machine.states) this.boards.push(this.fill(ticks, state));
    }
  }

  board(ticks: number, state: State): Board | null {
    if (ticks < this.firstTicks || ticks > this.lastTicks) return null;
    return this.boards[(ticks - this.firstTicks) * this.machine.states.length + state.index] ?? null;
  }

  has(ticks: number, state: State, cell: number): boolean {
    const board = this.board(ticks, state);
    const at = cell >> 5;
    if (!board || at < board.first || at > board.last) return false;
    return (((board.store[board.base + at] ?? 0) >>> cell) & 1) === 1;
  }

  /** The cells where a move of `minTicks` to `maxTicks` ticks may stop, with one facing or any. */
  stops(minTicks: number, maxTicks: number, facing?: number): Bits {
    const cells = this.frame.blank();
    const states = this.stoppingStates(facing);
    for (let ticks = minTicks; ticks <= maxTicks; ticks++) {
      for (const state of states) {
        const board = this.board(ticks, state);
        if (!board) continue;
        const { store, base, first, last } = board;
        for (let at = first; at <= last; at++) cells[at] = (cells[at] ?? 0) | (store[base + at] ?? 0);
      }
    }
    return cells;
  }

  /** For each cell, the fewest ticks after which a move may stop there with this facing, or NEVER. */
  arrivals(facing: number): Int16Array {
    const soonest = new Int16Array(this.frame.size).fill(NEVER);
    const seen = this.frame.blank();
    const states = this.stoppingStates(facing);
    for (let ticks = this.firstTicks; ticks <= this.lastTicks; ticks++) {
      const arrive = (cell: number): void => {
        soonest[cell] = ticks;
        setBit(seen, cell);
      };
      for (const state of states) {
        const board = this.board(ticks, state);
        if (!board) continue;
        const { store, base, first, last } = board;
        for (let at = first; at <= last; at++) eachBit((store[base + at] ?? 0) & ~(seen[at] ?? 0), at, arrive);
      }
    }
    return soonest;
  }

  stoppingStates(facing?: number): State[] {
    return this.machine.states.filter((state) => state.mayStop && (facing === undefined || state.facing === facing));
  }

  private fill(ticks: number, state: State): Board | null {
    const { words } = this.frame;
    // A board is built where it is kept, so there must be room for a whole one.
    if (this.stored + words > this.store.length) {
      this.store = new Int32Array(Math.max(STORE_WORDS, 8 * words));
      this.stored = 0;
    }
    const isStart = ticks === this.firstTicks && state === this.machine.start;
    let first = isStart ? this.startCell >> 5 : words;
    let last = isStart ? first : -1;
    const { incoming } = state;
    for (let at = 0; at < incoming.length; at++) {
      const edge = incoming[at] as Edge;
      const source = this.sourceOf(edge)?.board(ticks - edge.ticks, edge.from) ?? null;
      this.sources[at] = source;
      if (!source) continue;
      first = Math.min(first, source.first + (edge.shift >> 5));
      last = Math.max(last, source.last + (edge.shift >> 5) + 1);
    }
    if (first > last) return null;

    const { store } = this;
    const base = this.stored - first;
    if (isStart) setBit(store, 32 * base + this.startCell);
    for (let at = 0; at < incoming.length; at++) {
      const source = this.sources[at];
      if (source) stepInto(store, base, source, incoming[at] as Edge);
    }
    while (first <= last && store[base + first] === 0) first++;
    while (first <= last && store[base + last] === 0) last--;
    if (first > last) return null;
    this.stored = base + last + 1;
    this.weight += last - first + 1;
    return { store, base, first, last };
  }

  private sourceOf({ step }: Edge): Reach | null {
    if (this.fewerTurns === undefined) return this;
    if (step.kind === 'turn') return this.fewerTurns;
    return step.kind === 'drift' ? null : this;
  }
}

/** Takes one step from every cell of a board at once. Word `i` of the result is `target[offset + i]`. */
function stepInto(target: Bits, offset: number, { store, base, first, last }: Board, { shift, blocked }: Edge): void {
  const words = offset + (shift >> 5);
  const bits = shift & 31;
  if (bits === 0) {
    for (let at = first; at <= last; at++)
      target[at + words] = (target[at + words] as number) | ((store[base + at] as number) & ~(blocked[at] as number));
    return;
  }
  let carried = 0;
  for (let at = first; at <= last; at++) {
    const free = (store[base + at] as number) & ~(blocked[at] as number);
    target[at + words] = (target[at + words] as number) | (free << bits) | carried;
    carried = free >>> (32 - bits);
  }
  target[last + words + 1] = (target[last + words + 1] as number) | carried;
}
