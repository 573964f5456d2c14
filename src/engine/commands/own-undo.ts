import type { Feature } from '../../world/feature';
import { sharesPlayersSight } from '../../world/sides';
import type { Unit } from '../../world/unit';
import type { Ruleset } from '../contract/ruleset';
import { type Entry, withChanges } from '../store/journal';
import { type Change, reversed } from '../store/records';
import type { Seat } from '../store/seat';
import type { Reader } from '../store/state';
import { canBeHidden } from '../visibility/hidden-hazards';
import { project } from '../visibility/projection';

/** Why a seat other than the GM's may not undo the last step, or null if it may. */
export function whyNotUndo(state: Reader, ruleset: Ruleset, seat: Seat, step: readonly Entry[]): string | null {
  if (seat.role === 'screen' && !seat.touch) return 'The GM has not switched on play at the table screen.';
  if (step[0]?.seat !== seat.id) return 'The last step was not yours, so only the GM can undo it.';
  if (step.some((entry) => entry.seat !== seat.id))
    return 'Someone else has answered since, so only the GM can undo it.';
  const changes = step.flatMap((entry) => entry.changes);
  if (changes.some(rollsDice)) return 'A die has been rolled, so only the GM can undo it.';
  if (reveals(state, ruleset, seat, changes)) return 'Something has been revealed, so only the GM can undo it.';
  return null;
}

/** A secret roll does not count: it told the player nothing, and a refusal would tell of it. */
function rollsDice({ kind, before, after }: Change): boolean {
  if (kind === 'prompt') return before?.question?.kind === 'roll';
  return kind === 'dice' && String([before?.open, before?.road]) !== String([after?.open, after?.road]);
}

/** Ground that is only lit again was explored before. */
const showsGround = ({ kind, id, before }: Change): boolean =>
  (kind === 'tile' && !before) || (kind === 'fogChunk' && !id.startsWith('lit'));

const hiddenAmong = (features: readonly (Feature | null)[] = []): number =>
  features.filter((feature) => feature && canBeHidden(feature) && feature.hidden).length;

function showsHazard({ kind, before, after }: Change): boolean {
  if (kind === 'tile') return hiddenAmong(after?.features) < hiddenAmong(before?.features);
  return kind === 'feature' && after !== null && hiddenAmong([after]) < hiddenAmong([before]);
}

/** An event has said a line, or shown the players an area. */
function tellsOfScript({ kind, before, after }: Change): boolean {
  if (kind === 'area') return !!before?.hidden && after?.hidden === false;
  return kind === 'log' && !!after?.said && !after.secret;
}

function reveals(state: Reader, ruleset: Ruleset, seat: Seat, changes: readonly Change[]): boolean {
  if (changes.some(showsGround) || changes.some(showsHazard) || changes.some(tellsOfScript)) return true;
  const earlier = withChanges(state, reversed(changes));
  const sees = (reader: Reader, id: string): boolean =>
    project('unit', reader.get('unit', id) ?? null, { seat, ruleset, state: reader }) !== null;
  // Someone who gets out of a vehicle is a new unit, but no news.
  const isNews = (unit: Unit): boolean => !sharesPlayersSight(unit) || earlier.get('unit', unit.id) !== undefined;
  return state.all('unit').some((unit) => isNews(unit) && sees(state, unit.id) && !sees(earlier, unit.id));
}
