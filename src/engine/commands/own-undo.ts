import type { Feature } from '../../world/feature';
import { sharesPlayersSight } from '../../world/sides';
import type { Unit } from '../../world/unit';
import type { Ruleset } from '../contract/ruleset';
import { sum } from '../store/dice';
import { type Entry, withChanges } from '../store/journal';
import { type Change, reversed } from '../store/records';
import type { Fired } from '../store/script/script';
import type { Seat } from '../store/seat';
import type { Reader } from '../store/state';
import { isExplored } from '../visibility/explored';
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

function featuresIn({ kind, before, after }: Change): [before: readonly Feature[], after: readonly Feature[]] {
  if (kind === 'tile') return [before?.features ?? [], after?.features ?? []];
  return kind === 'feature' && before && after ? [[before], [after]] : [[], []];
}

const isHidden = (feature: Feature): boolean => canBeHidden(feature) && !!feature.hidden;

/** One that an event reveals under the fog is still a secret, and a refusal would tell of it. */
function showsHazard(state: Reader, change: Change): boolean {
  const [before, after] = featuresIn(change);
  const hidden = before.filter(isHidden).map(({ id }) => id);
  return after.some((feature) => hidden.includes(feature.id) && !isHidden(feature) && isExplored(state, feature));
}

const timesNoticed = (fired: Fired | null): number => sum((fired ?? []).map(({ noticed = 0 }) => noticed));

/** An event has done something that the players saw. */
const tellsOfScript = ({ kind, before, after }: Change): boolean =>
  kind === 'fired' && timesNoticed(after) > timesNoticed(before);

function reveals(state: Reader, ruleset: Ruleset, seat: Seat, changes: readonly Change[]): boolean {
  if (changes.some((change) => showsGround(change) || showsHazard(state, change) || tellsOfScript(change))) return true;
  const earlier = withChanges(state, reversed(changes));
  const sees = (reader: Reader, id: string): boolean =>
    project('unit', reader.get('unit', id) ?? null, { seat, ruleset, state: reader }) !== null;
  // Someone who gets out of a vehicle is a new unit, but no news.
  const isNews = (unit: Unit): boolean => !sharesPlayersSight(unit) || earlier.get('unit', unit.id) !== undefined;
  return state.all('unit').some((unit) => isNews(unit) && sees(state, unit.id) && !sees(earlier, unit.id));
}
