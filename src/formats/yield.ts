import { setImmediate } from 'node:timers/promises';

const MAX_BLOCKING_MS = 15;

let since = 0;
let lastInLine: Promise<void> = Promise.resolve();

/** Long work on the server's one thread awaits this often, so that live tables are not held up. */
export async function yieldToEventLoop(): Promise<void> {
  if (performance.now() - since < MAX_BLOCKING_MS) return;
  // One goes on in each turn of the loop. Otherwise eight at once would keep the sockets waiting eight times as long.
  lastInLine = lastInLine.then(async () => {
    await setImmediate();
    since = performance.now();
  });
  await lastInLine;
}
