import { writeLog } from '../engine/contract/play';
import { isInPlay } from '../engine/space/units';
import { nameOf } from '../engine/store/log';
import type { Ending } from '../engine/store/records';
import type { Reader, Transaction } from '../engine/store/state';
import { HEXES, rowOf, tileAt } from '../road-tiles/lattice';
import type { Route } from '../world/scene';
import { belongsToPlayers } from '../world/sides';
import type { Unit } from '../world/unit';
import { packIn } from './pack-record';
import type { UnitRules } from './rules';

// How a chase ends. Who has crossed its finish line is recorded as it happens, since nothing afterwards undoes an escape.

const isPastTheLine = ({ scene: { route } }: Reader, { pose }: Unit): boolean =>
  !!route && rowOf(tileAt(HEXES.cellAt(pose), route.pitch)) >= route.length;

function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!isTeen && ['th', 'st', 'nd', 'rd'][place % 10]) || 'th'}`;
}

/** Such as "1st", for a unit that has crossed. */
export function finishOf(view: Reader, id: string): string | undefined {
  const index = view.get('pack')?.crossed.findIndex((each) => each.id === id) ?? -1;
  return index < 0 ? undefined : ordinal(index + 1);
}

/** Records those of the party who have crossed since `before`. */
export function noteCrossings(transaction: Transaction, before: Reader, canAct: UnitRules['canAct']): void {
  if (!transaction.fight.on || !transaction.scene.route) return;
  const arrivals = transaction
    .all('unit')
    .filter((unit) => belongsToPlayers(unit) && isInPlay(unit) && isPastTheLine(transaction, unit) && canAct(unit));
  for (const unit of arrivals.sort((a, b) => b.pose.x - a.pose.x)) {
    const pack = packIn(transaction);
    const earlier = before.get('unit', unit.id);
    // Someone who gets out of a vehicle beyond the line takes no place of their own.
    const isNews = pack.crossed.length === 0 || (earlier && !isPastTheLine(before, earlier));
    if (!isNews || finishOf(transaction, unit.id)) continue;
    const crossed = [...pack.crossed, { id: unit.id, name: unit.name }];
    transaction.put('pack', { ...pack, crossed });
    const verdict = { text: ordinal(crossed.length), tone: 'good' } as const;
    writeLog(transaction, { says: [nameOf(unit), ' crosses the finish'], verdict });
  }
}

/** Nobody has crossed a finish that is moved further off. */
export function changeRoute(transaction: Transaction, route: Route): void {
  const { scene } = transaction;
  const pack = transaction.get('pack');
  if (pack && route.length > (scene.route?.length ?? 0)) transaction.put('pack', { ...pack, crossed: [] });
  transaction.put('scene', { ...scene, route });
}

export const isRacing = (view: Reader, unit: Unit): boolean =>
  view.scene.route !== undefined && belongsToPlayers(unit) && !finishOf(view, unit.id);

/** The first rider across wins it, and it is lost once every rider is stranded. */
export function endingOf(view: Reader, able: readonly Unit[], isStranded: UnitRules['isStranded']): Ending | null {
  const riders = able.filter(belongsToPlayers);
  const [first] = packIn(view).crossed;
  const arrived = first ? (view.get('unit', first.id) ?? first) : riders.find((rider) => isPastTheLine(view, rider));
  if (arrived) return { winner: 'party', text: `${arrived.name} reaches the destination`, why: 'finish' };
  return riders.every(isStranded) ? { winner: 'foe', text: 'No rider is left in the chase', why: 'stranded' } : null;
}

export function fateOf(view: Reader, { id, present }: Unit, condition: string): string | undefined {
  const finish = finishOf(view, id);
  // One who is left behind beyond the line has escaped all the same.
  if (finish) return `Finished ${finish} · ${condition}`;
  return !present && packIn(view).leftBehind.includes(id) ? 'Left behind' : undefined;
}
