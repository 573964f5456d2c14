import type { Unit } from '../../../world/unit';
import type { UnitCard } from '../../contract/card';
import type { Play } from '../../contract/play';
import type { Ruleset } from '../../contract/ruleset';
import type { Landing } from '../../store/landing';
import type { Harm, Witnessed } from '../../store/map-event';
import { showsNumbers } from '../../store/seat';
import type { Reader } from '../../store/state';
import { isUnseen } from '../../visibility/watch';
import { type Consequence, consequenceOf, type Reading } from './consequence';

export const isOnFoot = (ruleset: Ruleset, { sheet, art }: Unit): boolean =>
  ruleset.isOnFoot?.(sheet) ?? art === 'figure';

/** How a unit is out of the fight, if it is. */
export function outOf(ruleset: Ruleset, unit: Unit, card: UnitCard): Harm['out'] {
  if (card.out || (!card.wrecked && ruleset.canAct(unit))) return card.out;
  if (card.creature || unit.art === 'figure') return 'fallen';
  return card.wrecked && ruleset.howHurt(unit.sheet) === 1 ? 'destroyed' : 'stopped';
}

function read(view: Reader, ruleset: Ruleset, unit: Unit, onFoot: boolean): Reading {
  const card = ruleset.card(view, unit);
  return { card, howHurt: ruleset.howHurt(unit.sheet), onFoot, out: outOf(ruleset, unit, card) };
}

/** The players' version is worked out apart, from public sheets, so that not even its presence depends on a secret. */
function harmTo(play: Play, before: Reader, ruleset: Ruleset, was: Unit, now: Unit): Witnessed | null {
  const landings = play.landings.get(now.id) ?? [];
  const onFoot = isOnFoot(ruleset, now);
  // A rider who mounts or gets off has another card, but is none the worse.
  if (landings.length === 0 && onFoot !== isOnFoot(ruleset, was)) return null;
  const tell = (from: Unit, to: Unit, known: readonly Landing[]): Consequence | null =>
    consequenceOf(read(before, ruleset, from, onFoot), read(play, ruleset, to, onFoot), known);
  const eventOf = (told: Consequence): Harm => ({
    kind: 'harm',
    unit: now.id,
    at: { x: now.pose.x, y: now.pose.y },
    ...told,
  });

  const whole = tell(was, now, landings);
  if (!whole) return null;
  const secret = isUnseen(play, now);
  if (secret || showsNumbers(now)) return { ...eventOf(whole), secret };
  const outward = (unit: Unit): Unit => ({ ...unit, sheet: ruleset.publicSheet(unit.sheet) });
  const open = landings.filter((landing) => !landing.secret);
  const seen = tell(outward(was), outward(now), open);
  const amount = whole.amount && open.length > 0 && open.every((landing) => landing.open) && { amount: whole.amount };
  return { ...eventOf(whole), secret: true, glimpses: seen ? [eventOf({ ...seen, ...amount })] : [] };
}

/** Shows what a job has done to each unit on the map. With `onlyHits`, nothing but a hit is news. */
export function tellHarm(play: Play, before: Reader, ruleset: Ruleset, onlyHits: boolean): void {
  // Settling copies every unit, so most new sheets are no different.
  const changed = (onlyHits ? [] : play.changes()).flatMap((change) =>
    change.kind === 'unit' && change.before?.sheet !== change.after?.sheet ? change.id : [],
  );
  for (const id of new Set([...play.landings.keys(), ...changed])) {
    const [was, now] = [before.get('unit', id), play.get('unit', id)];
    const harm = was && now?.present && harmTo(play, before, ruleset, was, now);
    if (harm) play.events.push(harm);
  }
}
