import type { Aim, MoveConstraints, Problem, Proposal, ReachMap } from '../../movement/plan';
import { Planner } from '../../movement/planner';
import { isSameData } from '../same-data';

/** A unit's possible moves, by the id of their offer. */
export type Problems = Record<string, Problem>;

export interface Query {
  offer: string;
  /** The offer to try first when the aim is on something to hit. */
  ramOffer: string | null;
  constraints: MoveConstraints;
  aim: Aim | null;
  facing: number | null;
}

export interface Advice {
  /** The offer that the proposal is a move of. */
  offer: string;
  /** Null while it is the same as the last one. */
  reachMap: ReachMap | null;
  proposal: Proposal | null;
}

/** Answers the queries of one plan, on the page or in a worker. */
export class PlannerService {
  private readonly planners = new Map<string, Planner>();
  /** What the last reach map was for. */
  private lastReach: Pick<Query, 'offer' | 'constraints'> | null = null;

  constructor(private readonly problems: Problems) {}

  /** Makes the next advice include its reach map, for a new listener. */
  reopened(): this {
    this.lastReach = null;
    return this;
  }

  advise(query: Query): Advice {
    const { offer, constraints } = query;
    const isKnown = isSameData({ offer, constraints }, this.lastReach);
    const reachMap = isKnown ? null : this.planner(offer).reachMap(constraints);
    this.lastReach = { offer, constraints };
    return { reachMap, ...this.propose(query) };
  }

  private propose({ offer, ramOffer, constraints, aim, facing }: Query): Omit<Advice, 'reachMap'> {
    if (!aim) return { offer, proposal: null };
    if (aim.ram === undefined || ramOffer === null || ramOffer === offer) {
      return { offer, proposal: this.planner(offer).propose(constraints, aim, facing ?? undefined) };
    }
    const allowed = this.problems[ramOffer]?.gaits.some(({ id }) => id === constraints.gait);
    const ram = this.planner(ramOffer).propose(
      allowed ? constraints : { ...constraints, gait: null, distance: null },
      aim,
    );
    if (ram.plan && !ram.miss) return { offer: ramOffer, proposal: ram };
    const plain = this.planner(offer).propose(constraints, { point: aim.point });
    return { offer, proposal: { plan: plain.plan, miss: plain.miss?.why === 'dead-end' ? plain.miss : ram.miss } };
  }

  private planner(offer: string): Planner {
    const planner = this.planners.get(offer) ?? new Planner(this.problems[offer] as Problem);
    this.planners.set(offer, planner);
    return planner;
  }
}
