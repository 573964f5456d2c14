import type { Play as EnginePlay, Point, Term } from '../kit';
import type { Difficulty, HouseRules } from './house';
import type { Sheet } from './sheet';

/** Damage on its way to a unit. */
export interface Blow {
  /** The unit that dealt it. */
  by: string;
  from: Point;
  terms: Term[];
  penetration: number;
  /** Cover counts against it. */
  ranged: boolean;
  /** The units digit of the roll that hit, with 10 for 0. */
  digit: number;
  /** Its size would give away numbers that only the GM may know. */
  guarded: boolean;
  /** The damage that a rammer takes. */
  onFront?: boolean;
  /** The person in an open vehicle who was aimed at. */
  rider?: number;
}

export type Task =
  | { kind: 'settle' }
  | { kind: 'ram'; unit: string; target: string }
  | { kind: 'blow'; unit: string; blow: Blow }
  | { kind: 'spread'; unit: string; blow: Blow }
  | { kind: 'critical'; unit: string; bonus: Term; guarded: boolean }
  /** A hit of so many d10 on someone aboard. */
  | { kind: 'hurt'; unit: string; member: number; dice: number; cause: string }
  | { kind: 'control'; unit: string; difficulty: Difficulty }
  | { kind: 'career'; unit: string; zones: number; gone: number }
  | { kind: 'evade' | 'end-turn'; unit: string };

export type ZonePlay = EnginePlay<Sheet, HouseRules, Task>;
