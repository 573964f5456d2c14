import { tileNumberAt } from '../../road-tiles/pins';
import { hasTraffic } from '../../world/traffic';
import { isTraffic, type Unit } from '../../world/unit';
import type { Ruleset } from '../contract/ruleset';
import { isInTurn } from '../contract/turns';
import { areasEntered } from '../space/areas';
import type { GameEvent } from '../store/game-event';
import type { Job } from '../store/job';
import type { MapEvent } from '../store/map-event';
import type { Reader } from '../store/state';
import { eventsSetOff } from './script/triggers';
import { trainJobsAfter } from './trains';

const BADLY_HURT = 0.5;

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
  return [
    ...areas.map(({ id }): GameEvent => ({ kind: 'entered-area', unit, area: id })),
    ...tilesReached(view, event).map((tile): GameEvent => ({ kind: 'reached-tile', unit, tile })),
  ];
}

/** The numbers of the tiles that a move has gained. Traffic is in no race. */
function tilesReached(view: Reader, { unit, poses }: Extract<MapEvent, { kind: 'move' }>): number[] {
  const [{ route }, mover] = [view.scene, view.get('unit', unit)];
  if (!route || !mover || isTraffic(mover)) return [];
  const [from = 0, ...later] = poses.map((pose) => tileNumberAt(pose, route.pitch));
  return Array.from({ length: Math.max(from, ...later) - from }, (_, index) => from + index + 1);
}

function changesTo(was: Unit, now: Unit, ruleset: Ruleset): GameEvent[] {
  const { id: unit } = now;
  const howHurt = ruleset.howHurt(now.sheet);
  const events: GameEvent[] = [];
  const earlier = ruleset.howHurt(was.sheet);
  const badly = earlier < BADLY_HURT && howHurt >= BADLY_HURT;
  if (howHurt > earlier) events.push({ kind: 'hurt', unit, howHurt, ...(badly && { badly }) });
  if (ruleset.canAct(was) && !ruleset.canAct(now)) events.push({ kind: 'put-out', unit });
  if (was.present && !now.present) events.push({ kind: 'left-map', unit });
  return events;
}

/** A new tile has its traffic before the move that laid it goes on. */
export const trafficForTiles = (view: Reader, shown: readonly MapEvent[]): Job[] =>
  shown.flatMap((event) =>
    event.kind === 'tile' && hasTraffic(view.scene.route)
      ? { kind: 'traffic', tile: { at: event.at, unit: event.unit } }
      : [],
  );

/** What these set off. It runs before whatever the rules have queued. Conditions wear off before the script gives more. */
export function jobsAfter(view: Reader, events: readonly GameEvent[], ruleset: Ruleset): Job[] {
  const tasks = events.flatMap((event) => ruleset.tasksAfter(view, event)).map((task): Job => ({ kind: 'rule', task }));
  const drives =
    events.some(({ kind }) => kind === 'round-began') &&
    (hasTraffic(view.scene.route) || view.all('unit').some(isTraffic));
  return [
    ...tasks,
    ...(drives ? [{ kind: 'traffic' } as const] : []),
    ...trainJobsAfter(view, events),
    ...eventsSetOff(view, ruleset, events),
  ];
}
