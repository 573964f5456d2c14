import { distance } from '../../geometry/point';
import { discAround, dotsInside } from '../../world/fog';
import { boundsOf } from '../../world/scene';
import type { Side, Unit } from '../../world/unit';
import type { Ruleset } from '../contract/ruleset';
import { groundInSight, seesPastScenery } from '../space/sight';
import type { GameEvent } from '../store/map-event';
import { isOpen } from '../store/seat';
import type { Draft, Reader } from '../store/state';
import { fogOf, isOpenAt, paintLayer } from './fog';
import { keepNamesApart } from './names';

/** A unit on the move looks about once in this many steps. */
const STEPS_A_LOOK = 3;

const eyesOf = (view: Reader): Unit[] => view.get('watch')?.eyes.flatMap((id) => view.get('unit', id) ?? []) ?? [];

/** Whether the fog covers a unit as it stands. Ruling: it never covers the party, or a unit that a player holds. */
export function isUnderFog(view: Reader, unit: Unit): boolean {
  const { mode, range } = fogOf(view);
  const watch = view.get('watch');
  if (mode === 'off' || unit.side === 'party' || unit.owners.length > 0) return false;
  if (watch?.spotted.includes(unit.id)) return false;
  if (mode === 'painted') return !isOpenAt(view, 'painted', unit.pose);
  return !eyesOf(view).some(
    (eye) => distance(eye.pose, unit.pose) <= range && seesPastScenery(view, eye, unit, watch?.options ?? {}),
  );
}

/** Where the party goes by sight, so does every other side. */
export function isInSightOf(view: Reader, side: Side | undefined, unit: Unit, ruleset: Ruleset): boolean {
  const { mode, range } = fogOf(view);
  if (mode !== 'sight' || unit.side === side) return true;
  const options = ruleset.sightOptions?.(view) ?? {};
  return view
    .all('unit')
    .filter((eye) => eye.side === side && eye.present && ruleset.canAct(eye))
    .some((eye) => distance(eye.pose, unit.pose) <= range && seesPastScenery(view, eye, unit, options));
}

export const isUnseen = (view: Reader, unit: Unit): boolean => unit.hidden || isUnderFog(view, unit);

export function spot(draft: Draft, id: string): void {
  const watch = draft.get('watch');
  if (watch && !watch.spotted.includes(id)) draft.put('watch', { ...watch, spotted: [...watch.spotted, id] });
}

/** Brings every unit's `fogged` up to date, and with it the names of copies. */
export function keepWatch(draft: Draft, ruleset: Ruleset): void {
  markFogged(draft, ruleset);
  keepNamesApart(draft);
}

function markFogged(draft: Draft, ruleset: Ruleset): void {
  const before = draft.get('watch');
  if (!before && fogOf(draft).mode === 'off') return;
  const { round } = draft.fight;
  draft.put('watch', {
    eyes: draft.all('unit').flatMap((unit) => (isOpen(unit) && unit.present && ruleset.canAct(unit) ? unit.id : [])),
    options: ruleset.sightOptions?.(draft) ?? {},
    spotted: before?.round === round ? before.spotted : [],
    round,
    lit: before?.lit ?? [],
  });
  for (const unit of draft.all('unit')) {
    const fogged = isUnderFog(draft, unit);
    if (fogged !== unit.fogged) draft.put('unit', { ...unit, fogged }, unit.id);
  }
}

/** Lights the ground that the party sees, and remembers it along with what was seen on the way. */
export function lightGround(draft: Draft, events: readonly GameEvent[]): void {
  const watch = draft.get('watch');
  if (!watch) return;
  const { mode, range } = fogOf(draft);
  for (const key of watch.lit) draft.put('fogChunk', null, `lit ${key}`);
  if (mode !== 'sight') {
    draft.put('watch', mode === 'off' ? null : { ...watch, lit: [] });
    return;
  }
  const eyes = eyesOf(draft);
  const onTheWay = events.flatMap((event) => {
    const eye = eyes.find(({ id }) => id === event.unit);
    if (!eye || event.kind !== 'move') return [];
    return event.poses.flatMap((pose, i) => (i > 0 && i % STEPS_A_LOOK === 0 ? { ...eye, pose } : []));
  });
  // A tall unit may be seen over a wall that hides the ground under it.
  const underfoot = draft
    .all('unit')
    .filter((unit) => unit.present && !unit.hidden && !unit.fogged)
    .map(({ pose, footprint }) => discAround(pose, footprint.length / 2 + 1));
  const inSight = [...eyes.flatMap((eye) => groundInSight(draft, eye, range, watch.options)), ...underfoot];
  const lit = dotsInside(inSight, boundsOf(draft.scene));
  for (const [key, chunk] of lit) draft.put('fogChunk', chunk, `lit ${key}`);
  draft.put('watch', { ...watch, lit: [...lit.keys()].sort() });
  const passed = onTheWay.flatMap((eye) => groundInSight(draft, eye, range, watch.options));
  paintLayer(draft, 'explored', [...inSight, ...passed], true);
}
