import type { Point } from '../../geometry/point';
import type { WeaponKind } from './weapon-kind';

/** A place on the map, and the unit that stood there. */
export interface Spot extends Point {
  unit?: string;
  heading?: number;
}

/** What is drawn of a blow. The rules never use this. */
export type Blow =
  /** From the muzzle to the target or past it, which takes `flight` milliseconds. */
  | { kind: 'shot'; weapon: WeaponKind; from: Spot; at: Spot; hit: boolean; flight: number }
  /** Where a shot comes down. */
  | { kind: 'landing'; weapon: WeaponKind; from: Spot; at: Spot; hit: boolean }
  /** `force` runs from 0 to 1. */
  | { kind: 'crash'; at: Spot; force: number }
  /** The radius is in cells. A unit that blows up has none, and goes by its size. */
  | { kind: 'explosion'; at: Spot; radius: number }
  | { kind: 'fall'; at: Spot }
  /** Raised along a move that takes `flight` milliseconds, each puff `after` so many. */
  | { kind: 'dust'; at: Spot; puffs: readonly (Point & { after: number })[]; flight: number };

/** A blow at one instant. The same effect is always drawn the same. */
export type Effect = Blow & {
  seed: number;
  /** In milliseconds. */
  age: number;
  /** One that is `dull` would have flashed too soon after others. One that is `still` is for reduced motion. */
  manner: 'bright' | 'dull' | 'still';
};

const LIFE_MS = { shot: 900, landing: 900, crash: 900, explosion: 1500, fall: 600, dust: 600 };

/** How many milliseconds pass before the last of its smoke has gone. */
export const lifeOf = (blow: Blow): number => LIFE_MS[blow.kind] + ('flight' in blow ? blow.flight : 0);
