import type { Ending } from '../engine/store/records';
import { sideDoes } from '../engine/store/sides/side-words';
import { capitalised } from '../engine/store/words';
import { isDefaultSide, type Shape, type Sides } from '../world/sides';
import type { Side } from '../world/unit';
import { MAX_ROUNDS } from './game';

// What came of some trial runs. `hexroad simulate --json` prints it, so its keys are in the manual.

export interface Results {
  runs: number;
  /** The runs that ended by the rules, and not at the limit of rounds. */
  finished: number;
  /** By the key of each side but the neutrals. */
  wins: { party: number; foe: number; [key: string]: number };
  /** Finished, with no side the winner. */
  draws: number;
  meanRounds: number;
  fewestRounds: number;
  mostRounds: number;
  losses: Loss[];
  sides: { key: string; name: string; shape: Shape }[];
  /** The commonest first. Their runs add up to `runs`. */
  endings: TrialEnding[];
}

export interface Loss {
  name: string;
  /** Its side's key. */
  side: string;
  /** The runs in which it was wrecked or fell. */
  lost: number;
  /** The runs in which it left the map, or was left behind. */
  gone: number;
}

export interface TrialEnding {
  /** A side's key. */
  winner: string | null;
  why: Ending['why'] | 'undecided';
  text: string;
  runs: number;
}

export const UNDECIDED = `Undecided after ${MAX_ROUNDS} rounds`;

/** A further side's id means nothing to a reader, so it goes by its name: "Road Police" is `road-police`. */
export function keysOf(sides: Sides): Map<Side, string> {
  const keys = new Map<Side, string>();
  for (const { id, name } of sides) {
    const stem = isDefaultSide(id)
      ? id
      : (name
          .toLowerCase()
          .match(/[\p{L}\p{M}\p{N}]+/gu)
          ?.join('-') ?? 'side');
    let key = stem;
    for (let count = 2; [...keys.values()].includes(key); count++) key = `${stem}-${count}`;
    keys.set(id, key);
  }
  return keys;
}

/** A side that can win. */
export interface Share {
  key: string;
  name: string;
  shape: Shape;
  /** "The party wins". */
  label: string;
  runs: number;
}

export const sharesOf = ({ sides, wins }: Results): Share[] =>
  sides.flatMap(({ key, name, shape }) => {
    const label = capitalised(sideDoes({ id: key, name }, 'win'));
    return Object.hasOwn(wins, key) ? { key, name, shape, label, runs: wins[key] as number } : [];
  });

/** A goal can end in a draw with everyone still standing. */
export const drawLabelOf = ({ endings }: Results): string =>
  endings.some(({ winner, why }) => winner === null && why !== 'field' && why !== 'undecided')
    ? 'Nobody wins'
    : 'Nobody is left';
