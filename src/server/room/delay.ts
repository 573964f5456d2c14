import type { Applied } from '../../engine/store/journal';

const MILLISECONDS = { min: 250, event: 650, line: 300, max: 5000 };

/** How long to wait after a step, so that people can watch its animation and read its log lines. */
export function delayAfter({ changes, events }: Applied): number {
  const { min, event, line, max } = MILLISECONDS;
  const lines = changes.filter(({ kind }) => kind === 'log').length;
  // Harm is told all at once, and has lines of its own.
  const played = events.filter(({ kind }) => kind !== 'harm').length;
  return Math.min(max, min + event * played + line * lines);
}
