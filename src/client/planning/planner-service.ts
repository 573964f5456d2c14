import type { Aim, MoveConstraints, Problem, Proposal, ReachMap } from '../../movement/plan';
import { Planner } from '../../movement/planner';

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

/** Answers a driver's queries, on the page or in a worker. */
export class PlannerService {
  private readonly planners = new Map<string, Planner>();
  private surveyed = '';

  constructor(private readonly problems: Problems) {}

  /** For a listener who has not had the last survey. */
  reopened(): this {
    this.surveyed = '';
    return this;
  }

  advise(query: Query): Advice {
    const { offer, constraints } = query;
    const key = JSON.stringify([offer, constraints]);
    const reachMap = key === this.surveyed ? null : this.planner(offer).reachMap(constraints);
    this.surveyed = key;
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
