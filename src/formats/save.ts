import type { Entry } from '../engine/store/journal';
import type { Put } from '../engine/store/records';

export { MAX_TITLE_LETTERS } from '../world/plain-text';

export const MAX_CHECKPOINTS = 100;

/** A moment that the GM can go back to. */
export interface Checkpoint {
  name: string;
  /** In milliseconds since 1970. */
  savedAt: number;
  records: Put[];
}

/** A whole game as plain JSON. It holds no seats and no keys. */
export interface Save {
  /** The version of the format that the records, the history and the checkpoints are in. */
  version: number;
  title: string;
  /** The id of the starter that it began as. */
  starter: string;
  records: Put[];
  /** Oldest first, with the steps that have been undone. */
  history: Entry[];
  stepsDone: number;
  /** Oldest first. */
  checkpoints?: Checkpoint[];
}

/** For records that may be old or unchecked, which a `State` would try to index. */
export const gameIn = ({ records }: Save): unknown => records.findLast(({ kind }) => kind === 'game')?.after;

/** A save whose long lists are read an item at a time. */
export type LazySave = Omit<Save, 'history' | 'checkpoints'> & {
  history: Iterable<Entry>;
  checkpoints?: Iterable<Checkpoint>;
};
