import type { Play as EnginePlay } from '../kit';
import type { Sheet } from './sheet';
import type { HouseRules } from './sheet/house';

export interface Attack {
  kind: 'attack';
  unit: string;
  member: number;
  /** The places, in the sheet's list, of the weapons that share the roll. */
  weapons: number[];
  target: string;
  called: boolean;
  /** Nobody can riposte a riposte. */
  riposte?: boolean;
}

export interface Hit {
  kind: 'hit';
  unit: string;
  target: string;
  weapon: string;
  damage: number;
  critical: boolean;
  /** For a called shot: the part's place among the target's parts. */
  part: number | null;
  /** A called shot harms its part only once, however many weapons hit. */
  last: boolean;
}

export type Task =
  | { kind: 'settle' }
  | Attack
  | Hit
  | { kind: 'critical'; unit: string }
  | { kind: 'hurt'; unit: string; member: number; damage: number | 'd6'; cause: string }
  | { kind: 'reflex' | 'riposte'; unit: string; target: string }
  | { kind: 'end-turn'; unit: string };

export type SegmentPlay = EnginePlay<Sheet, HouseRules, Task>;
