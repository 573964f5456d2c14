import { refuse } from '../engine/command';
import type { Backdrop } from '../world/scene';

// A file is the whole body of a POST, with the host's key or a GM's in `Authorization: Bearer`.
// Long work answers in lines of JSON: any number of `Working`, and then its result or a refusal.

const MOST_MEGABYTES = 200;
export const MOST_FILE_BYTES = MOST_MEGABYTES * 1e6;
export const FILE_TOO_LARGE = refuse(`That file is over the limit of ${MOST_MEGABYTES} MB.`);

export interface Working {
  /** From 0 to 1. */
  progress: number;
}

/** The answer to `POST /api/pictures`. */
export type StoredPicture = Pick<Backdrop, 'id' | 'pixels'>;
