import { setImmediate } from 'node:timers/promises';

const SPELL_MS = 15;

let since = 0;

/** For long work on the server's one thread: awaiting this often lets live tables have their turn. */
export async function giveWay(): Promise<void> {
  if (performance.now() - since < SPELL_MS) return;
  await setImmediate();
  since = performance.now();
}
