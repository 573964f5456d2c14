import type { Entry } from '../store/journal';
import { type LogMark, logId, nextMark } from '../store/log';
import type { Change, Put } from '../store/records';
import type { Sliced } from '../store/sliced';
import { publicFeature } from './doors';

// What happens while no player's screen is at the table was never seen, so the GM may still make a secret of it.

/** The same records, with their log lines kept from players, and counted as secret ones are so that they leave no gap. */
export function asUnwatched<Each extends Put>(puts: readonly Each[], before: LogMark = { open: 0, secret: 0 }): Each[] {
  let mark = before;
  const renumbered = puts.map((put) => {
    if (put.kind !== 'log') return put;
    mark = nextMark(mark, true);
    const id = logId(mark);
    return { ...put, id, after: { ...put.after, id, unwatched: true } };
  });
  return renumbered.map((put) => (put.kind === 'logMark' ? { ...put, after: mark } : put));
}

function takesFromView({ kind, before, after }: Change): boolean {
  if (kind === 'feature') return !!(before && publicFeature(before)) && !(after && publicFeature(after));
  if (kind !== 'unit') return kind === 'fog' || kind === 'scene';
  if (!before || before.hidden || before.fogged) return false;
  return !after || after.hidden || after.fogged || after.name !== before.name || (before.revealed && !after.revealed);
}

/** Ground that changes with nobody moving has been brushed. */
const isBrushed = ({ changes, events }: Entry): boolean =>
  events.length === 0 && changes.some(({ kind, id }) => kind === 'fogChunk' && !id.startsWith('lit'));

const conceals = (entry: Entry): boolean => isBrushed(entry) || entry.changes.some(takesFromView);

/**
 * The steps after which the table showed something that was put out of sight before any player came to see it.
 * `unwatched` lists the steps that were made with no player's screen there.
 */
export function* stepsNeverSeen(
  unwatched: readonly number[],
  entriesOf: (step: number) => Entry[],
): Sliced<Set<number>> {
  const nobodyThere = new Set([0, ...unwatched]);
  const neverSeen = new Set<number>();
  for (const step of unwatched.toSorted((a, b) => b - a)) {
    if (nobodyThere.has(step - 1) && (neverSeen.has(step) || entriesOf(step).some(conceals))) neverSeen.add(step - 1);
    yield;
  }
  return neverSeen;
}
