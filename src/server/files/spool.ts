import { open, readdir, rm } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { ARCHIVE_TOO_LARGE, MAX_ARCHIVE_BYTES } from '../../protocol/uploads';
import { CANCELLED, messageOf } from '../failure';
import { newId } from '../keys';
import { allowLong } from '../request-time';

// An upload waits in the data folder. The system's temporary folder may be small, or held in memory.

const SPOOL_NAME = /^upload-[\w-]+\.tmp$/;

export const DISK_FULL = refuse(
  'The disk is too full for that file, so nothing was changed. Make room, and try again.',
);

const remove = (path: string): Promise<void> => rm(path, { force: true, maxRetries: 3 }).catch(console.error);

/** Removes what a crash left. */
export async function clearSpools(folder: string): Promise<void> {
  for (const name of await readdir(folder)) if (SPOOL_NAME.test(name)) await remove(join(folder, name));
}

async function receive(request: IncomingMessage, path: string): Promise<Refusal | null> {
  const noteProgress = allowLong(request);
  const file = await open(path, 'wx', 0o600);
  let size = 0;
  try {
    // The request outlives a failure, so that the browser can be told the cause.
    for await (const piece of request.iterator({ destroyOnReturn: false })) {
      noteProgress();
      size += piece.length;
      if (size > MAX_ARCHIVE_BYTES) return ARCHIVE_TOO_LARGE;
      await file.appendFile(piece);
    }
    return null;
  } finally {
    await file.close();
  }
}

function refusalOf(error: NodeJS.ErrnoException): Refusal {
  if (!error.syscall) return CANCELLED;
  return error.code === 'ENOSPC' ? DISK_FULL : refuse(`That file could not be saved: ${messageOf(error)}.`);
}

/** Keeps the body of a request in a file, for as long as `work` takes. */
export async function withSpooled(
  request: IncomingMessage,
  folder: string,
  work: (path: string) => Promise<object>,
): Promise<object> {
  const path = join(folder, `upload-${newId()}.tmp`);
  try {
    const refusal = await receive(request, path).catch(refusalOf);
    request.resume();
    return refusal ?? (await work(path));
  } finally {
    await remove(path);
  }
}
