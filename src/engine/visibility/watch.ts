import { distance } from '../../geometry/point';
import { discAround, dotsInside } from '../../world/fog';
import { boundsOf } from '../../world/scene';
import { sharesPlayersSight, sharesSight } from '../../world/sides';
import type { Side, Unit } from '../../world/unit';
import { groundInSight, seesPastScenery } from '../space/sight';
import type { MapEvent } from '../store/map-event';
import { isOpen } from '../store/seat';
import type { Reader, Transaction } from '../store/state';
import { fogOf, isOpenAt, paintLayer } from './fog';
import { keepNamesApart } from './names';
import type { VisibilityRules } from './rules';

/** A unit on the move looks about once in this many steps. */
const STEPS_A_LOOK = 3;

const eyesOf = (view: Reader): Unit[] => view.get('watch')?.eyes.flatMap((id) => view.get('unit', id) ?? []) ?? [];

/** Whether the fog covers a unit as it stands. Ruling: it never covers the party, or a unit that a player holds. */
export function isUnderFog(view: Reader, unit: Unit): boolean {
  const { mode, range } = fogOf(view);
  const watch = view.get('watch');
  if (mode === 'off' || sharesPlayersSight(unit) || unit.owners.length > 0) return false;
  if (watch?.spotted.includes(unit.id)) return false;
  if (mode === 'painted') return !isOpenAt(view, 'painted', unit.pose);
  return !eyesOf(view).some(
    (eye) => distance(eye.pose, unit.pose) <= range && seesPastScenery(view, eye, unit, watch?.options ?? {}),
  );
}

/** Where the party goes by sight, so does every other side. */
export function isInSightOf(view: Reader, side: Side | undefined, unit: Unit, ruleset: VisibilityRules): boolean {
  const { mode, range } = fogOf(view);
  if (mode !== 'sight' || sharesSight(side, unit)) return true;
  const options = ruleset.sightOptions?.(view) ?? {};
  return view
    .all('unit')
    .filter((eye) => sharesSight(side, eye) && eye.present && ruleset.canAct(eye))
    .some((eye) => distance(eye.pose, unit.pose) <= range && seesPastScenery(view, eye, unit, options));
}

export const isUnseen = (view: Reader, unit: Unit): boolean => unit.hidden || isUnderFog(view, unit);

export function markSeen(transaction: Transaction, id: string): void {
  const watch = transaction.get('watch');
  if (watch && !watch.spotted.includes(id)) transaction.put('watch', { ...watch, spotted: [...watch.spotted, id] });
}

/** Brings every unit's `fogged` up to date, and with it the names of copies. */
export function keepWatch(transaction: Transaction, ruleset: VisibilityRules): void {
  markFogged(transaction, ruleset);
  keepNamesApart(transaction);
}

function markFogged(transaction: Transaction, ruleset: VisibilityRules): void {
  const before = transaction.get('watch');
  if (!before && fogOf(transaction).mode === 'off') return;
  const { round } = transaction.fight;
  transaction.put('watch', {
    eyes: transaction
      .all('unit')
      .flatMap((unit) => (isOpen(unit) && unit.present && ruleset.canAct(unit) ? unit.id : [])),
    options: ruleset.sightOptions?.(transaction) ?? {},
    spotted: before?.round === round ? before.spotted : [],
    round,
    lit: before?.lit ?? [],
  });
  for (const unit of transaction.all('unit')) {
    const fogged = isUnderFog(transaction, unit);
    if (fogged !== unit.fogged) transaction.put('unit', { ...unit, fogged }, unit.id);
  }
}

/** Lights the ground that the party sees, and remembers it along with what was seen on the way. */
export function lightGround(transaction: Transaction, events: readonly MapEvent[]): void {
  const watch = transaction.get('watch');
  if (!watch) return;
  const { mode, range } = fogOf(transaction);
  for (const key of watch.lit) transaction.put('fogChunk', null, `lit ${key}`);
  if (mode !== 'sight') {
    transaction.put('watch', mode === 'off' ? null : { ...watch, lit: [] });
    return;
  }
  const eyes = eyesOf(transaction);
  const onTheWay = events.flatMap((event) => {
    const eye = eyes.find(({ id }) => id === event.unit);
    if (!eye || event.kind !== 'move') return [];
    return event.poses.flatMap((pose, i) => (i > 0 && i % STEPS_A_LOOK === 0 ? { ...eye, pose } : []));
  });
  // A tall unit may be seen over a wall that hides the ground under it.
  const underfoot = transaction
    .all('unit')
    .filter((unit) => unit.present && !unit.hidden && !unit.fogged)
    .map(({ pose, footprint }) => discAround(pose, footprint.length / 2 + 1));
  const inSight = [...eyes.flatMap((eye) => groundInSight(transaction, eye, range, watch.options)), ...underfoot];
  const lit = dotsInside(inSight, boundsOf(transaction.scene));
  for (const [key, chunk] of lit) transaction.put('fogChunk', chunk, `lit ${key}`);
  transaction.put('watch', { ...watch, lit: [...lit.keys()].sort() });
  const passed = onTheWay.flatMap((eye) => groundInSight(transaction, eye, range, watch.options));
  paintLayer(transaction, 'explored', [...inSight, ...passed], true);
}
