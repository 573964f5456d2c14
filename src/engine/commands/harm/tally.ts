import { distance } from '../../../geometry/point';
import { isTraffic } from '../../../world/unit';
import type { Play } from '../../contract/play';
import type { Ruleset } from '../../contract/ruleset';
import { goalsSeenMet } from '../../goals/lines';
import type { Deeds } from '../../store/deeds';
import { sum } from '../../store/dice';
import type { Agenda } from '../../store/job';
import type { Harm, MapEvent } from '../../store/map-event';
import { NO_DAMAGE } from '../../store/map-event';
import { showsNumbers, TABLE_SEAT } from '../../store/seat';
import type { Reader } from '../../store/state';
import { projectEvents } from '../../visibility/projection';

// Each unit's part in a fight. It is counted from the events as the table screen was shown them, so it holds no secret.

type Entry = [unit: string | undefined, deed: keyof Deeds, amount: number];

function withEntries(view: Reader, entries: readonly Entry[]): Record<string, Deeds> {
  const tally = new Map(Object.entries(view.fight.deeds ?? {}));
  for (const [id, deed, amount] of entries) {
    const unit = view.get('unit', id ?? '');
    if (!unit || isTraffic(unit) || amount === 0) continue;
    const { [deed]: before = 0 } = tally.get(unit.id) ?? {};
    const after = deed === 'hardest' ? Math.max(before, amount) : before + amount;
    tally.set(unit.id, { ...tally.get(unit.id), [deed]: Math.round(after * 100) / 100 });
  }
  return Object.fromEntries(tally);
}

function entriesOf(event: MapEvent): Entry[] {
  if (event.kind === 'impact') return event.rams ? [[event.unit, 'rams', 1]] : [];
  if (event.kind === 'move' && !event.shoved)
    return [[event.unit, 'driven', sum(event.poses.map((to, i) => distance(event.poses[i - 1] ?? to, to)))]];
  if (event.kind !== 'shot') return [];
  const hits = Number(event.hit);
  return [
    [event.unit, 'shots', 1],
    [event.unit, 'hits', hits],
    [typeof event.target === 'string' ? event.target : undefined, 'struck', hits],
  ];
}

function entriesOfHarm(before: Reader, ruleset: Ruleset, harm: Harm, culprit: string | undefined): Entry[] {
  const victim = before.get('unit', harm.unit);
  if (!victim || harm.healed || harm.words === NO_DAMAGE) return [];
  const by = culprit === victim.id ? undefined : culprit;
  const { amount = 0 } = harm;
  const untold = Number(amount === 0 && !showsNumbers(victim));
  return [
    [victim.id, 'taken', amount],
    [victim.id, 'takenUntold', untold],
    [by, 'dealt', amount],
    [by, 'hardest', amount],
    [by, 'dealtUntold', untold],
    // One that was stopped, and is now destroyed, has been counted.
    [by, 'putOut', Number(!!harm.out && ruleset.canAct(victim))],
  ];
}

/** Whoever shot or rammed in this job, or else in the one that led to it, unless someone has since driven on. */
function culpritOf({ events }: Play, { job, by }: Agenda[number]): string | undefined {
  const blow = events.findLast((event) => event.kind === 'shot' || (event.kind === 'impact' && event.rams));
  if (blow) return blow.secret ? undefined : blow.unit;
  const drivesOn = events.some((event) => event.kind === 'move' && !event.shoved);
  return drivesOn || job.kind === 'event' ? undefined : by;
}

/** Adds a job's events to the tally. It gives the unit that answers for any harm in the jobs that follow from it. */
export function noteDeeds(play: Play, before: Reader, ruleset: Ruleset, entry: Agenda[number]): string | undefined {
  const { fight } = play;
  if (!fight.on) return undefined;
  const culprit = culpritOf(play, entry);
  const entries = projectEvents(play.events, TABLE_SEAT).flatMap((event) =>
    event.kind === 'harm' ? entriesOfHarm(before, ruleset, event, culprit) : entriesOf(event),
  );
  if (entries.length > 0) play.put('fight', { ...fight, deeds: withEntries(play, entries) });
  // What a new turn or round brings, such as a fire's damage, is nobody's blow.
  const isNewTurn = fight.round !== before.fight.round || (fight.active && fight.active !== before.fight.active);
  return isNewTurn ? undefined : culprit;
}

/** The tally of a fight that is on, with the goals that each unit has met for its own side. */
export function deedsSoFar(view: Reader, ruleset: Ruleset): Record<string, Deeds> {
  const entries = goalsSeenMet(view, ruleset, TABLE_SEAT).flatMap(({ by, side }) =>
    by.map((id): Entry => [id, 'goals', Number(view.get('unit', id)?.side === side)]),
  );
  return withEntries(view, entries);
}
