import { wrap } from '../geometry/angle';
import type { Grid } from '../geometry/grid';
import { remembered } from '../geometry/memo';
import type { Edge, Machine, State } from './machine';
import { type Step, sideOf } from './step';

// Ties are broken by the driver's left and right, and never by the compass or the order of a list.
// So a move that is mirrored or turned gets the same path, mirrored or turned.

/** The side that wins a tie: 1 for the right, and -1 for the left. */
export type Hand = 1 | -1;

/** Lengths on hexes carry rounding errors, which must not decide a tie. */
export const TOLERANCE = 1e-6;

/** The side of a distance to the right, or null if it is on neither. */
export const handOf = (right: number): Hand | null => (Math.abs(right) < TOLERANCE ? null : right > 0 ? 1 : -1);

const KINDS: Step['kind'][] = ['forward', 'reverse', 'slide', 'turn', 'drift'];

/** Straight on comes first, then the gentler of two steps, and then the one to the `hand` side. */
export function compareSteps(grid: Grid, hand: Hand, a: Step, b: Step): number {
  const [sideA, sideB] = [sideOf(grid, a), sideOf(grid, b)];
  return KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || Math.abs(sideA) - Math.abs(sideB) || (sideB - sideA) * hand;
}

export function comparePaths(grid: Grid, hand: Hand, a: readonly Step[], b: readonly Step[]): number {
  const orders = a.slice(0, b.length).map((step, index) => compareSteps(grid, hand, step, b[index] as Step));
  return orders.find(Boolean) ?? a.length - b.length;
}

/** The order in which a search tries a machine's states and edges. */
export class SearchOrder {
  /** A state's own index depends on whether its rule lists left or right first. This does not. */
  private readonly ranks: Map<State, number>;
  private readonly incoming: Edge[][] = [];

  constructor(
    private readonly machine: Machine,
    private readonly hand: Hand,
  ) {
    const outgoing = new Map<State, Edge[]>();
    for (const state of machine.states) {
      for (const edge of state.incoming) remembered(outgoing, edge.from, () => []).push(edge);
    }
    this.ranks = new Map([[machine.start, 0]]);
    for (const state of this.ranks.keys()) {
      for (const { to } of outgoing.get(state)?.sort((a, b) => this.bySteps(a, b)) ?? [])
        remembered(this.ranks, to, () => this.ranks.size);
    }
  }

  /** The end that has turned furthest to the `hand` side comes first, so one bend beats a bend and its correction. */
  ends(states: readonly State[]): State[] {
    const ways = this.machine.grid.directions.length;
    const turned = ({ facing }: State): number =>
      wrap((facing - this.machine.start.facing) * this.hand + ways / 2 - 1, ways);
    return states.toSorted((a, b) => turned(b) - turned(a) || this.byRank(a, b));
  }

  edgesInto(state: State): Edge[] {
    this.incoming[state.index] ??= state.incoming.toSorted((a, b) => this.bySteps(a, b) || this.byRank(a.from, b.from));
    return this.incoming[state.index] as Edge[];
  }

  private bySteps(a: Edge, b: Edge): number {
    return compareSteps(this.machine.grid, this.hand, a.step, b.step);
  }

  private byRank(a: State, b: State): number {
    return (this.ranks.get(a) as number) - (this.ranks.get(b) as number);
  }
}
