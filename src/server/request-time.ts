import type { IncomingMessage, ServerOptions } from 'node:http';

// Node allows every request the same time to arrive. A table file may need hours, so the limit is kept here instead.

const REQUEST_MS = 300_000;
const SILENCE_MS = 120_000;

export const TIMEOUTS: ServerOptions = { requestTimeout: 0, headersTimeout: 60_000 };

const timers = new WeakMap<IncomingMessage, NodeJS.Timeout>();

export function limitTime(request: IncomingMessage, ms = REQUEST_MS): NodeJS.Timeout {
  clearTimeout(timers.get(request));
  const timer = setTimeout(() => request.complete || request.destroy(), ms).unref();
  timers.set(request, timer);
  request.once('close', () => clearTimeout(timer));
  return timer;
}

/** Lets a request take as long as it likes while it keeps coming. Call the result as each piece does. */
export function allowLong(request: IncomingMessage): () => void {
  const timer = limitTime(request, SILENCE_MS);
  return () => timer.refresh();
}
