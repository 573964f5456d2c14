import type { Applied } from '../../engine/store/journal';

const MILLISECONDS = { least: 250, event: 650, line: 300, most: 5000 };

/** How long the table needs to take in a step: to watch it, and to read of it. */
export function paceAfter({ changes, events }: Applied): number {
  const { least, event, line, most } = MILLISECONDS;
  const lines = changes.filter(({ kind }) => kind === 'log').length;
  return Math.min(most, least + event * events.length + line * lines);
}
