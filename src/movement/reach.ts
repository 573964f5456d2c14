import { type Bits, eachBit, type Frame, setBit } from './bitboard';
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
    const scratch = frame.blank();
    for (let ticks = firstTicks; ticks <= lastTicks; ticks++) {
      for (const state of machine.states) this.boards.push(this.fill(ticks, state, scratch));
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

  private fill(ticks: number, state: State, scratch: Bits): Board | null {
    let first = scratch.length;
    let last = -1;
    if (ticks === this.firstTicks && state === this.machine.start) {
      setBit(scratch, this.startCell);
      first = last = this.startCell >> 5;
    }
    for (const edge of state.incoming) {
      const source = this.sourceOf(edge)?.board(ticks - edge.ticks, edge.from);
      if (!source) continue;
      stepInto(scratch, source, edge);
      first = Math.min(first, source.first + (edge.shift >> 5));
      last = Math.max(last, source.last + (edge.shift >> 5) + 1);
    }
    while (first <= last && scratch[first] === 0) first++;
    while (first <= last && scratch[last] === 0) last--;
    return first > last ? null : this.keep(scratch, first, last);
  }

  private sourceOf({ step }: Edge): Reach | null {
    if (this.fewerTurns === undefined) return this;
    if (step.kind === 'turn') return this.fewerTurns;
    return step.kind === 'drift' ? null : this;
  }

  /** Moves words out of the scratch board, which is left empty. */
  private keep(scratch: Bits, first: number, last: number): Board {
    if (this.stored + scratch.length > this.store.length) {
      this.store = new Int32Array(Math.max(STORE_WORDS, 8 * scratch.length));
      this.stored = 0;
    }
    const { store } = this;
    const base = this.stored - first;
    for (let at = first; at <= last; at++) {
      store[base + at] = scratch[at] ?? 0;
      scratch[at] = 0;
    }
    this.stored += last - first + 1;
    this.weight += last - first + 1;
    return { store, base, first, last };
  }
}

/** Takes one step from every cell of a board at once. */
function stepInto(target: Bits, { store, base, first, last }: Board, { shift, blocked }: Edge): void {
  const words = shift >> 5;
  const bits = shift & 31;
  let carried = 0;
  for (let at = first; at <= last; at++) {
    const free = (store[base + at] ?? 0) & ~(blocked[at] ?? 0);
    target[at + words] = (target[at + words] ?? 0) | (free << bits) | carried;
    // In two shifts, because shifting by 32 shifts by nothing.
    carried = (free >>> 1) >>> (31 - bits);
  }
  target[last + words + 1] = (target[last + words + 1] ?? 0) | carried;
}
