import type { Context } from './agenda';
import { type Entry, withChanges } from './journal';
import { project } from './projection';
import { type Change, reversed } from './records';
import type { Seat } from './seat';
import { askedAgain, rollingByHand } from './seating';
import type { Reader } from './state';

/** Why a seat other than the GM's may not undo the last step, or null if it may. */
export function whyNotUndo(state: Reader, context: Context, seat: Seat, step: readonly Entry[]): string | null {
  if (seat.role === 'screen' && !seat.touch) return 'The GM has not switched on play at the table screen.';
  if (step[0]?.seat !== seat.id) return 'The last step was not yours, so only the GM can undo it.';
  if (step.some((entry) => entry.seat !== seat.id))
    return 'Someone else has answered since, so only the GM can undo it.';
  const changes = step.flatMap((entry) => entry.changes);
  if (changes.some(rollsDice) || hasRolledBeforeAsking(state, context))
    return 'A die has been rolled, so only the GM can undo it.';
  if (reveals(state, context, seat, changes)) return 'Something has been revealed, so only the GM can undo it.';
  return null;
}

/** A secret roll does not count: it told the player nothing, and a refusal would tell of it. */
function rollsDice({ kind, before, after }: Change): boolean {
  if (kind === 'prompt') return before?.question?.kind === 'roll';
  return kind === 'dice' && String([before?.open, before?.road]) !== String([after?.open, after?.road]);
}

/** A task that waits at a prompt has saved nothing, not even the dice that its question may show. */
const hasRolledBeforeAsking = (state: Reader, context: Context): boolean =>
  state.get('prompt') !== undefined && !askedAgain(state, rollingByHand(context));

function reveals(state: Reader, { ruleset }: Context, seat: Seat, changes: readonly Change[]): boolean {
  if (changes.some(({ kind, before }) => kind === 'tile' && !before)) return true;
  const earlier = withChanges(state, reversed(changes));
  const sees = (reader: Reader, id: string): boolean =>
    project('unit', reader.get('unit', id) ?? null, { seat, ruleset, state: reader }) !== null;
  // Someone who gets out of a vehicle is a new unit, but no news.
  const isNews = (id: string, side: string): boolean => side !== 'party' || earlier.get('unit', id) !== undefined;
  return state.all('unit').some(({ id, side }) => isNews(id, side) && sees(state, id) && !sees(earlier, id));
}
