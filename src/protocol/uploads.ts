import { refuse } from '../engine/store/refusal';
import { GB, MAX_ARCHIVE_GB, MAX_FILE_MB, MB } from '../world/file-size';
import type { Backdrop } from '../world/scene';

// A file is the whole body of a POST, with the host's key or a GM's in `Authorization: Bearer`.
// Long work answers in lines of JSON: any number of `UploadProgress`, and then its result or a refusal.

export const MAX_FILE_BYTES = MAX_FILE_MB * MB;
export const FILE_TOO_LARGE = refuse(`That file is over the limit of ${MAX_FILE_MB} MB.`);
export const MAX_ARCHIVE_BYTES = MAX_ARCHIVE_GB * GB;
export const ARCHIVE_TOO_LARGE = refuse(`That file is over the limit of ${MAX_ARCHIVE_GB} GB.`);

export interface UploadProgress {
  /** From 0 to 1. */
  progress: number;
}

export type StoredPicture = Pick<Backdrop, 'id' | 'pixels'>;
