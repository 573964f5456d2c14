import type { ChaseTask, Play as EnginePlay, Facing, Pose, Step, Term } from '../kit';
import type { Sheet } from './sheet';
import type { HouseRules } from './sheet/house';

/** A move under way. */
export interface Drive {
  unit: string;
  /** What is left of the path. */
  steps: Step[];
  /** A Run Down's test is made once, at the first impact. Out of Control and a crash count as having failed it. */
  test: 'none' | 'due' | 'passed' | 'failed';
  coasting?: boolean;
  /** It is Out of Control or crashing, so a collision may stun the crew. */
  wild?: boolean;
}

/** A drive whose next step hits `target`. */
export interface Contact {
  drive: Drive;
  /** Where the rammer stands. If the GM puts it somewhere else, the move is over. */
  from: Pose;
  target: string;
}

/** Some d10s, what is added to them, and the armour that they ignore. */
export interface Blow {
  dice: number;
  bonuses: Term[];
  penetration: number;
}

export type Location = 'hull' | 'weapon' | 'turret' | 'motive';

export type Mode = 'standard' | 'semi' | 'full' | Location;

/** One roll to hit. */
export interface Shot {
  unit: string;
  arm: string;
  mode: Mode;
  target: string;
  /** One of the target's exposed crew, in place of the target itself. */
  member?: number;
  /** The Aim that the attack began with, which serves every weapon in it. */
  aim?: number;
  /** Further targets of the same roll, each with where the attacker was as it passed them. */
  also?: { unit: string; pose: Pose }[];
  maneuver?: 'charge' | 'hit-and-run';
  /** Where one of the two was as it passed, if that is not where it is now. */
  passing?: { unit: string; pose: Pose };
}

/** One hit on one unit, before its location and damage are rolled. */
export interface Hit {
  /** Null for an explosion, which the GM rolls. */
  by: { unit: string; member: number } | null;
  name: string;
  blow: Blow;
  ranged: boolean;
  target: string;
  facing: Facing;
  /** A called shot, a cone or a blast has its location already. A number is a member of the crew. */
  on: Location | number | null;
}

export interface Critical {
  unit: string;
  /** From 1 to 10. */
  row: number;
  /** Null if it is still to be rolled. */
  location: Location | null;
  /** The weapon or turret that was hit. */
  hardpoint?: number;
  facing: Facing;
  /** The damage that was rolled, if it came from a ranged attack. */
  ranged?: number;
}

export type Task =
  | ChaseTask
  | { kind: 'settle' | 'open-round' }
  | {
      kind: 'coast' | 'end-turn' | 'jump' | 'lose-control' | 'career' | 'pull-out' | 'shake-crew' | 'burn';
      unit: string;
    }
  | { kind: 'travel'; drive: Drive }
  | { kind: 'hit-terrain'; drive: Drive }
  | ({ kind: 'react' } & Contact)
  | ({ kind: 'impact' } & Contact)
  | { kind: 'gauntlet'; unit: string; poses: Pose[]; closing: boolean }
  | { kind: 'strike'; unit: string; arm: string; maneuver: 'charge' | 'hit-and-run'; poses: Pose[] }
  | { kind: 'shoot'; shot: Shot }
  | { kind: 'evade'; hit: Hit; count: number }
  | { kind: 'hit'; hit: Hit }
  | ({ kind: 'critical' } & Critical)
  | { kind: 'hit-the-ground'; unit: string; fast: boolean };

export type BandPlay = EnginePlay<Sheet, HouseRules, Task>;
