import { writeLog } from '../engine/contract/play';
import { isInPlay } from '../engine/space/units';
import { nameOf } from '../engine/store/log';
import type { Ending } from '../engine/store/records';
import { scriptOf } from '../engine/store/script/queries';
import { areEnemiesToCome } from '../engine/store/script/to-come';
import type { Reader, Transaction } from '../engine/store/state';
import { HEXES, rowOf, tileAt } from '../road-tiles/lattice';
import type { Route } from '../world/scene';
import { belongsToPlayers } from '../world/sides';
import type { Unit } from '../world/unit';
import { packIn } from './pack-record';
import { isPursuer, isQuarry } from './pursuit';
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

/** Records those of the quarry who have crossed since `before`. */
export function noteCrossings(transaction: Transaction, before: Reader, canAct: UnitRules['canAct']): void {
  if (!transaction.fight.on || !transaction.scene.route) return;
  const arrivals = transaction
    .all('unit')
    .filter(
      (unit) => isQuarry(transaction, unit) && isInPlay(unit) && isPastTheLine(transaction, unit) && canAct(unit),
    );
  for (const unit of arrivals.sort((a, b) => b.pose.x - a.pose.x)) {
    const pack = packIn(transaction);
    const earlier = before.get('unit', unit.id);
    // Someone who gets out of a vehicle beyond the line takes no place of their own.
    const isNews = pack.crossed.length === 0 || (earlier && !isPastTheLine(before, earlier));
    if (!isNews || finishOf(transaction, unit.id)) continue;
    const crossed = [...pack.crossed, { id: unit.id, name: unit.name }];
    transaction.put('pack', { ...pack, crossed });
    const verdict = { text: ordinal(crossed.length), tone: belongsToPlayers(unit) ? 'good' : 'harm' } as const;
    writeLog(transaction, { says: [nameOf(unit), ' crosses the finish'], verdict });
  }
}

/** Nobody has crossed a finish that is moved further off, or that is now the other side's. */
export function changeRoute(transaction: Transaction, route: Route): void {
  const { scene } = transaction;
  const pack = transaction.get('pack');
  const isNew = route.length > (scene.route?.length ?? 0) || !route.partyPursues !== !scene.route?.partyPursues;
  if (pack && isNew) transaction.put('pack', { ...pack, crossed: [] });
  transaction.put('scene', { ...scene, route });
}

export const isRacing = (view: Reader, unit: Unit): boolean =>
  view.scene.route !== undefined && isQuarry(view, unit) && !finishOf(view, unit.id);

type EndingRules = Pick<UnitRules, 'canAct' | 'isStranded'>;

const NO_RIDER: Ending = { winner: 'foe', text: 'No rider is left in the chase', why: 'stranded' };

/** Hidden and unseen units count too, so that nobody is told of a win that is not one. */
const canAnyDrive = (units: readonly Unit[], { canAct, isStranded }: EndingRules): boolean =>
  units.some((unit) => unit.present && canAct(unit) && !isStranded(unit));

/** Whether, by the GM's gap, the last of the pursuers has been lost. */
function areShakenOff(view: Reader, rules: EndingRules): boolean {
  if (!view.scene.route?.escapeGap) return false;
  const pursuers = view.all('unit').filter((unit) => isPursuer(view, unit));
  return pursuers.some(({ id }) => packIn(view).leftBehind.includes(id)) && !canAnyDrive(pursuers, rules);
}

/** The first rider across wins it, and it is lost once every rider is stranded. */
function endingOfFlight(view: Reader, riders: readonly Unit[], rules: EndingRules): Ending | null {
  const [first] = packIn(view).crossed;
  const arrived = first ? (view.get('unit', first.id) ?? first) : riders.find((rider) => isPastTheLine(view, rider));
  if (arrived) return { winner: 'party', text: `${arrived.name} reaches the destination`, why: 'finish' };
  if (riders.every(rules.isStranded)) return NO_RIDER;
  // Ruling: with a goal to meet, or more pursuers to come, the ride goes on.
  const goesOn = scriptOf(view).goals.length > 0 || areEnemiesToCome(view, rules.canAct);
  if (goesOn || !areShakenOff(view, rules)) return null;
  return { winner: 'party', text: 'The pursuers are shaken off', why: 'shaken-off' };
}

/** The party wins once none of its quarry can drive. The one who escapes is not named, since it may be unseen. */
function endingOfHunt(view: Reader, riders: readonly Unit[], rules: EndingRules): Ending | null {
  const quarry = view.all('unit').filter((unit) => isQuarry(view, unit));
  const { crossed } = packIn(view);
  const escaping = quarry.find(({ id }) => id === crossed[0]?.id) ?? quarry.find((unit) => canAnyDrive([unit], rules));
  const winner = escaping?.side ?? 'foe';
  if (crossed.length > 0) return { winner, text: 'The quarry reaches the destination', why: 'finish' };
  if (quarry.length > 0 && !escaping && !areEnemiesToCome(view, rules.canAct))
    return { winner: 'party', text: 'The quarry is stopped', why: 'caught' };
  if (areShakenOff(view, rules)) return { winner, text: 'The quarry gets away', why: 'shaken-off' };
  return riders.every(rules.isStranded) ? { ...NO_RIDER, winner } : null;
}

export const endingOf = (view: Reader, able: readonly Unit[], rules: EndingRules): Ending | null =>
  (view.scene.route?.partyPursues ? endingOfHunt : endingOfFlight)(view, able.filter(belongsToPlayers), rules);

export function fateOf(view: Reader, unit: Unit, condition: string): string | undefined {
  const { id, present } = unit;
  const finish = finishOf(view, id);
  // One who is left behind beyond the line has escaped all the same.
  if (finish) return `Finished ${finish} · ${condition}`;
  if (present || !packIn(view).leftBehind.includes(id)) return undefined;
  return view.scene.route?.escapeGap && isPursuer(view, unit) ? 'Shaken off' : 'Left behind';
}
