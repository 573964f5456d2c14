import type { Ring } from '../../../geometry/ring';
import type { Edge } from './goal';

// What a seat is told of the goals. It is worked out for each seat as the fight is projected, and never stored.

/** More would be a list, and not a line. */
export const MAX_GOAL_LINES = 2;

/** One goal, in words. */
export interface GoalLine {
  /** Such as "Get Tanker to East gate". */
  task: string;
  /** Such as "round 3 of 8". */
  progress: string[];
  state: 'open' | 'met' | 'failed';
  /** Only the GM is sent such a line. */
  secret?: true;
  /** The id of the area that it names, or of each gate of its race, while it is open and the seat knows them all. */
  areas?: string[];
}

/** Where a goal wants a unit next. */
export type Objective = (
  | {
      kind: 'area';
      outline: Ring;
      /** It must stop there and stay. Otherwise, driving through will do. */
      stay: boolean;
      /** In a race, the gate after this one. */
      next?: Ring;
    }
  | { kind: 'edge'; edge: Edge }
) & { byRound?: number };

/** What a side is playing for, from its own goals and the open goals of others. It names only units that it sees. */
export interface Aims {
  /** By the id of each of its units that has somewhere to be. */
  objectives: Record<string, Objective>;
  /** Units that it wants put out: those that its goals name, and enemies who would win by getting somewhere. */
  targets: string[];
  /** Units that it must keep going. */
  wards: string[];
  /** Those of its units that need only last until some round. */
  survivors: string[];
  /** Areas that it must stop an enemy from holding. */
  contested: Ring[];
}
