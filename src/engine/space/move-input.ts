import type { Ring } from '../../geometry/ring';
import type { Gait } from '../../movement/automaton';
import type { Step } from '../../movement/step';
import type { Terrain } from '../../movement/terrain';

/** What the ground and the other units allow a mover. */
export interface Passability {
  /** Units that it may pass through, but not stop on. */
  through: string[];
  terrain: Terrain | null;
}

export const PLAIN_PASSABILITY: Passability = { through: [], terrain: null };

export interface MoveInput {
  kind: 'move';
  /** In order of preference. */
  gaits: Gait[];
  /** The move must hit something. Any other move may do so only when nothing safe is left. */
  rams: boolean;
  /** The move carries an attack of its own, as a charge does. */
  strikes?: boolean;
  /** Units that will have moved on by next round. */
  passing: string[];
  passability: Passability;
  /** The move is paid for or half made, so its reach is shown without being asked for. */
  pending?: boolean;
  /** It is usually the last thing in a turn, so the screen offers to end the turn with it. */
  oftenLast?: boolean;
  /** Why a path that the gaits allow still will not do, such as a charge that reaches nobody. */
  error?(steps: Step[]): string | null;
}

/** A part of the map that a move may end in, or the reason why it may not. */
export interface Region {
  id: string;
  label: string;
  outline: Ring;
  /** The ids of the regions that are left on the way to it, starting with the unit's own. */
  via: string[];
  /** The most regions that a way round scenery may enter to get there. With none, no way on the ground is looked for. */
  maxEntries?: number;
  /** What going there takes besides the move, such as "Run". */
  extra?: string;
  /**
   * Slow ground counts as one more region. A way over it may count for `most`, and takes the `extra` past `free`.
   * Left out, both are `maxEntries`.
   */
  overSlow?: { free: number; most: number; extra?: string };
  refusal?: string;
}

/** A move to any free point of an allowed region, facing any way. `engine/spot.ts` finds and checks such points. */
export interface DestinationInput {
  kind: 'destination';
  /** Where they overlap, a point is in the first. */
  regions: Region[];
  /** The offer that dragging onto an enemy takes instead. Its targets have an `approach`. */
  ram?: string;
}
