import { type Play, writeLog } from '../engine/contract/play';
import { isInPlay, spanBetween } from '../engine/space/units';
import { nameOf } from '../engine/store/log';
import type { Reader, Transaction } from '../engine/store/state';
import { distancesOn } from '../world/distances';
import { areHostile, belongsToPlayers } from '../world/sides';
import { isTraffic, type Unit } from '../world/unit';
import { packIn } from './pack-record';
import type { UnitRules } from './rules';
import { packOf } from './standings';

// Who flees, who pursues, and how far apart they are.

const isAgainstParty = (view: Reader, unit: Unit): boolean => areHostile(view, unit.side, 'party') && !isTraffic(unit);

/** The party flees, unless the route says that it pursues. Anyone who is at peace with it does neither. */
export const isQuarry = (view: Reader, unit: Unit): boolean =>
  view.scene.route?.partyPursues ? isAgainstParty(view, unit) : belongsToPlayers(unit);

export const isPursuer = (view: Reader, unit: Unit): boolean =>
  view.scene.route?.partyPursues ? belongsToPlayers(unit) : isAgainstParty(view, unit);

/** Those of the pack who can still drive. */
function driversIn(view: Reader): Unit[] {
  const { stranded = [] } = packIn(view);
  return packOf(view).filter(({ id }) => !stranded.includes(id));
}

/** In hexes, to the nearest of the quarry. It is 0 for a pursuer who has drawn level with the last of them. */
function gapBehind(view: Reader, pursuer: Unit, quarry: readonly Unit[]): number {
  if (quarry.some(({ pose }) => pose.x <= pursuer.pose.x)) return 0;
  return Math.min(...quarry.map((each) => spanBetween(view, pursuer, each)));
}

export interface Pursuit {
  partyPursues: boolean;
  /** In hexes: a pursuer who ends a turn this far behind is out. */
  escapeGap: number | null;
  /** The closest pursuer, and how many hexes it is behind the last of the quarry. Null unless both are in sight. */
  closest: { pursuer: Unit; gap: number } | null;
  /** The last of the quarry that no pursuer has drawn level with, and how many hexes it is from the nearest. */
  lastClear: { unit: Unit; gap: number } | null;
}

/** The chase as one seat knows it. Null on a fixed map. */
export function pursuitIn(view: Reader): Pursuit | null {
  const { route } = view.scene;
  if (!route) return null;
  const drivers = driversIn(view);
  const quarry = drivers.filter((unit) => isQuarry(view, unit));
  const pursuers = drivers.filter((unit) => quarry.length > 0 && isPursuer(view, unit));
  const [lastClear = null] = (pursuers.length > 0 ? quarry : [])
    .map((unit) => ({ unit, gap: Math.min(...pursuers.map((pursuer) => gapBehind(view, pursuer, [unit]))) }))
    .filter(({ gap }) => gap > 0)
    .sort((a, b) => a.gap - b.gap);
  const [closest = null] = pursuers
    .map((pursuer) => ({ pursuer, gap: gapBehind(view, pursuer, quarry) }))
    .sort((a, b) => a.gap - b.gap || b.pursuer.pose.x - a.pursuer.pose.x);
  return { partyPursues: route.partyPursues ?? false, escapeGap: route.escapeGap ?? null, closest, lastClear };
}

/** The pack's record says who is stranded, so that a seat can tell the gap without their sheets. */
export function noteStranded(transaction: Transaction, isStranded: UnitRules['isStranded']): void {
  const known = transaction.get('pack');
  if (!known || !transaction.scene.route) return;
  const { stranded: before = [], ...pack } = known;
  const stranded = packOf(transaction).flatMap((unit) => (isStranded(unit) ? unit.id : []));
  if (stranded.length > 0) transaction.put('pack', { ...pack, stranded: stranded.sort() });
  else if (before.length > 0) transaction.put('pack', pack);
}

/** Ruling: the gap counts as a pursuer's own turn ends, so that it has had its chance to close it. */
export function shakeOff(play: Play, id: string): void {
  const [escapeGap, unit] = [play.scene.route?.escapeGap, play.unit(id)];
  if (!escapeGap || !isInPlay(unit) || !isPursuer(play, unit)) return;
  const quarry = driversIn(play).filter((each) => isQuarry(play, each));
  const gap = quarry.length > 0 ? gapBehind(play, unit, quarry) : 0;
  if (gap < escapeGap) return;
  const pack = packIn(play);
  writeLog(play, {
    says: [nameOf(unit), ` falls ${distancesOn(play.scene, 'hexes').words(escapeGap)} behind`],
    verdict: { text: 'Shaken off', tone: belongsToPlayers(unit) ? 'harm' : 'good' },
  });
  play.put('pack', { ...pack, leftBehind: [...pack.leftBehind, id] });
  play.put('unit', { ...unit, present: false }, id);
}
