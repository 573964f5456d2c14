import type { Entry } from '../engine/journal';
import type { Put } from '../engine/records';

/** A whole game as plain JSON. It holds no seats and no keys. */
export interface Save {
  /** The version of the format that the records and the history are in. */
  version: number;
  title: string;
  /** The id of the starter that it began as. */
  starter: string;
  records: Put[];
  /** Oldest first, with the steps that have been undone. */
  history: Entry[];
  stepsDone: number;
}
