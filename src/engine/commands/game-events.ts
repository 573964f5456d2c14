import { isTraffic, type Unit } from '../../world/unit';
import type { Ruleset } from '../contract/ruleset';
import { isInTurn } from '../contract/turns';
import { areasEntered } from '../space/areas';
import type { GameEvent } from '../store/game-event';
import type { Job } from '../store/job';
import type { MapEvent } from '../store/map-event';
import type { Reader } from '../store/state';

/** What has happened between two states of a table. `shown` has the paths that units took on the way. */
export function gameEventsBetween(
  before: Reader,
  after: Reader,
  ruleset: Ruleset,
  shown: readonly MapEvent[] = [],
): GameEvent[] {
  const events = shown.flatMap((event) => entriesOf(after, event));
  for (const was of before.all('unit')) {
    const unit = after.get('unit', was.id);
    if (unit && unit !== was) events.push(...changesTo(was, unit, ruleset));
  }
  const { round, active, freeMove } = after.fight;
  if (round > before.fight.round) events.push({ kind: 'round-began', round });
  if (active !== null && !freeMove && !isInTurn(before.fight, active))
    events.push({ kind: 'turn-began', unit: active });
  if (before.fight.on && !after.fight.on) events.push({ kind: 'fight-ended' });
  return events;
}

function entriesOf(view: Reader, event: MapEvent): GameEvent[] {
  if (event.kind !== 'move') return [];
  const { unit, poses } = event;
  const areas = poses.flatMap((pose, index) => areasEntered(view, poses[index - 1] ?? pose, pose));
  return areas.map(({ id }) => ({ kind: 'entered-area', unit, area: id }));
}

function changesTo(was: Unit, now: Unit, ruleset: Ruleset): GameEvent[] {
  const { id: unit } = now;
  const howHurt = ruleset.howHurt(now.sheet);
  const events: GameEvent[] = [];
  if (howHurt > ruleset.howHurt(was.sheet)) events.push({ kind: 'hurt', unit, howHurt });
  if (ruleset.canAct(was) && !ruleset.canAct(now)) events.push({ kind: 'put-out', unit });
  if (was.present && !now.present) events.push({ kind: 'left-map', unit });
  return events;
}

/** What an event sets off. It runs before whatever the rules have queued. */
export function jobsAfter(view: Reader, event: GameEvent, ruleset: Ruleset): Job[] {
  if (event.kind === 'entered-area') return [];
  const tasks = ruleset.tasksAfter(view, event).map((task): Job => ({ kind: 'rule', task }));
  return event.kind === 'round-began' && view.all('unit').some(isTraffic) ? [...tasks, { kind: 'traffic' }] : tasks;
}
