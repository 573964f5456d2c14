import { setImmediate } from 'node:timers/promises';

const MAX_BLOCKING_MS = 15;

let since = 0;

/** Long work on the server's one thread awaits this often, so that live tables are not held up. */
export async function yieldToEventLoop(): Promise<void> {
  if (performance.now() - since < MAX_BLOCKING_MS) return;
  await setImmediate();
  since = performance.now();
}
