import { discAround, dotsInside, joinedDots } from '../../world/fog';
import { boundsOf } from '../../world/scene';
import { sharesPlayersSight, sharesSight } from '../../world/sides';
import { isDay } from '../../world/sky';
import type { Side, Unit } from '../../world/unit';
import { type Glow, glowOf } from '../space/light';
import type { MapEvent } from '../store/map-event';
import type { Watch } from '../store/records';
import { isOpen } from '../store/seat';
import type { Reader, Transaction } from '../store/state';
import { fogOf, isOpenAt, paintDots } from './fog';
import { type Lookout, lookoutOf, sees } from './lookout';
import { keepNamesApart } from './names';
import type { VisibilityRules } from './rules';
import { groundFinder } from './seen-ground';

/** A unit on the move looks about once in this many steps. */
const STEPS_A_LOOK = 3;

const eyesOf = (view: Reader): Unit[] => view.get('watch')?.eyes.flatMap((id) => view.get('unit', id) ?? []) ?? [];

/** The party's. It is read from the watch, since most who ask have no ruleset at hand. */
function partyLookout(view: Reader): Lookout {
  const { options = {}, spotted = [], glowing } = view.get('watch') ?? {};
  return {
    eyes: eyesOf(view),
    options,
    knows: (unit) => sharesPlayersSight(unit) || unit.owners.length > 0 || spotted.includes(unit.id),
    glowOf: ({ id }) => ({ headlights: !!glowing?.headlights.includes(id), fire: !!glowing?.fire.includes(id) }),
  };
}

/** Whether the fog covers a unit as it stands. Ruling: it never covers the party, or a unit that a player holds. */
export function isUnderFog(view: Reader, unit: Unit): boolean {
  const { mode } = fogOf(view);
  if (mode === 'off') return false;
  const party = partyLookout(view);
  return !party.knows(unit) && !(mode === 'painted' ? isOpenAt(view, 'painted', unit.pose) : sees(view, party, unit));
}

/** Where the party goes by sight, so does every other side. */
export const isInSightOf = (view: Reader, side: Side | undefined, unit: Unit, ruleset: VisibilityRules): boolean =>
  fogOf(view).mode !== 'sight' || sharesSight(side, unit) || sees(view, lookoutOf(view, ruleset, side), unit);

export const isUnseen = (view: Reader, unit: Unit): boolean => unit.hidden || isUnderFog(view, unit);

export function markSeen(transaction: Transaction, id: string): void {
  const watch = transaction.get('watch');
  if (watch && !watch.spotted.includes(id)) transaction.put('watch', { ...watch, spotted: [...watch.spotted, id] });
}

/** Brings every unit's `fogged` up to date, and with it the names of copies. */
export function keepWatch(transaction: Transaction, ruleset: VisibilityRules, events: readonly MapEvent[] = []): void {
  noteFlashes(transaction, events);
  markFogged(transaction, ruleset);
  keepNamesApart(transaction);
}

const goesByLight = (view: Reader): boolean => fogOf(view).mode === 'sight' && !isDay(view.scene);

/** Ruling: a shot in the dark shows whoever fired it as a light would, for that round and the next. */
function noteFlashes(transaction: Transaction, events: readonly MapEvent[]): void {
  const { on, round } = transaction.fight;
  const counts = on && goesByLight(transaction);
  const fired = events.flatMap((event) =>
    counts && event.kind === 'shot' && event.weapon !== 'blade' ? event.unit : [],
  );
  for (const unit of transaction.all('unit')) {
    if (fired.includes(unit.id)) transaction.put('unit', { ...unit, flashed: round }, unit.id);
    else if (unit.flashed !== undefined && !(counts && [round, round - 1].includes(unit.flashed))) {
      const { flashed: _, ...unlit } = unit;
      transaction.put('unit', unlit, unit.id);
    }
  }
}

function glowingIn(view: Reader, ruleset: VisibilityRules): Watch['glowing'] {
  const showing = (kind: keyof Glow): string[] =>
    view.units().flatMap((unit) => (glowOf(view, ruleset, unit)[kind] ? unit.id : []));
  return { headlights: showing('headlights'), fire: showing('fire') };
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
    ...(goesByLight(transaction) && { glowing: glowingIn(transaction, ruleset) }),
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
  const { mode } = fogOf(transaction);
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
  const groundSeenBy = groundFinder(transaction, partyLookout(transaction));
  const lit = joinedDots([...eyes.flatMap(groundSeenBy), dotsInside(underfoot, boundsOf(transaction.scene))]);
  for (const [key, chunk] of lit) transaction.put('fogChunk', chunk, `lit ${key}`);
  transaction.put('watch', { ...watch, lit: [...lit.keys()].sort() });
  paintDots(transaction, 'explored', joinedDots([lit, ...onTheWay.flatMap(groundSeenBy)]), true);
}
