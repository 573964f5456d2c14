import type { Entry } from '../engine/store/journal';
import { type Game, holderOf, type Put, TABLE } from '../engine/store/records';

export { MAX_TITLE_LETTERS } from '../world/plain-text';

export const MAX_CHECKPOINTS = 100;
export const MAX_ENCOUNTERS = 100;

/** A moment that the GM can go back to. It holds no records: each record says which checkpoints it is part of. */
export interface Checkpoint {
  /** The later, the higher. */
  number: number;
  name: string;
  /** In milliseconds since 1970. */
  savedAt: number;
}

/** A record, whose it is, and when it stood. It is part of each checkpoint with `since <= number < until`. */
export type SavedRecord = Put & {
  /** An encounter's id, or `TABLE`. */
  holder: string;
  since: number;
  /** One that stands now has none. */
  until?: number;
};

export interface SaveHeading {
  /** The version of the format that the records and the history are in. */
  version: number;
  title: string;
  /** The id of the starter that it began as. */
  starter: string;
  /** In the table's own history. */
  stepsDone: number;
}

/** Each history's entries come oldest first, with the steps that have been undone. */
export type SavePart = { record: SavedRecord } | { entry: Entry } | { checkpoint: Checkpoint };

/** A whole game as plain JSON, in parts that can be read and written one at a time. It holds no seats and no keys. */
export interface Save extends SaveHeading {
  parts: Iterable<SavePart> | AsyncIterable<SavePart>;
}

export const NOW = Number.MAX_SAFE_INTEGER;

export const stoodAt = ({ since, until = Infinity }: Pick<SavedRecord, 'since' | 'until'>, number: number): boolean =>
  since <= number && number < until;

/** What was on the table at a checkpoint, or without one, what is there now. */
export function onTableAt(records: readonly SavedRecord[], number = NOW): Put[] {
  const held = records.filter((record) => stoodAt(record, number));
  const game = held.find(({ kind, holder }) => kind === 'game' && holder === TABLE)?.after as Game | undefined;
  return held.flatMap(({ holder, kind, id, after }) =>
    holder === holderOf(kind, game?.encounter ?? TABLE) ? ({ kind, id, after } as Put) : [],
  );
}
