import { setImmediate } from 'node:timers/promises';
import type { Sliced } from '../engine/store/sliced';

const MAX_BLOCKING_MS = 15;

let since = 0;
let lastInLine: Promise<void> = Promise.resolve();

/** Long work on the server's one thread awaits this often, so that live tables are not held up. */
export async function yieldToEventLoop(): Promise<void> {
  if (performance.now() - since < MAX_BLOCKING_MS) return;
  // One goes on in each turn of the loop. Otherwise eight at once would keep the sockets waiting eight times as long.
  lastInLine = lastInLine.then(async () => {
    // Twice, since from a socket's handler the first comes before the loop has looked at any other socket.
    await setImmediate();
    await setImmediate();
    since = performance.now();
  });
  await lastInLine;
}

/** Gives null, and leaves the rest undone, if the work stops being wanted. */
export async function inSlices<Result>(
  work: Sliced<Result>,
  isWanted: () => boolean,
): Promise<{ result: Result } | null> {
  for (;;) {
    await yieldToEventLoop();
    if (!isWanted()) return null;
    const slice = work.next();
    if (slice.done) return { result: slice.value };
  }
}
