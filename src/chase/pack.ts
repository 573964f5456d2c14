import type { Play } from '../engine/contract/play';
import type { TurnHooks } from '../engine/contract/turns';
import { beginRound, finishTurn, firstToAct, giveTurn, takeTurns, without } from '../engine/contract/turns';
import { surroundingsOf } from '../engine/space/move';
import { isOnMap, roadOf } from '../engine/space/scenery';
import { isInPlay } from '../engine/space/units';
import { nameOf } from '../engine/store/log';
import type { Reader } from '../engine/store/state';
import { poseOf, type Stance, stanceOf } from '../geometry/pose';
import { nearestFitting, standsOn } from '../movement/contact';
import { HEXES } from '../road-tiles/lattice';
import { distancesOn } from '../world/distances';
import { belongsToPlayers } from '../world/sides';
import { isTraffic, type Unit } from '../world/unit';
import { packIn } from './pack-record';
import { shakeOff } from './pursuit';
import type { AllChaseRules } from './rules';
import { CASUALTY_AT, standingsOf } from './standings';

/** Roadside enemies this far behind everyone are cleared away, or a long chase would fill up with them. */
const FORGOTTEN_HEXES = 60;

const unitsOf = (play: Play, ids: readonly string[]): Unit[] => ids.map((id) => play.unit(id));

/** Whether the turn goes to whoever is rearmost. */
export const goesByThePack = ({ scene, fight }: Reader): boolean =>
  !!scene.route && fight.round > 1 && fight.order.length > 1;

/**
 * Gives someone the turn. `order` is by initiative, which holds on a fixed map and for a chase's first round.
 * After that, whoever is furthest from the head of the pack acts.
 * Only `newcomers` can be latecomers: anyone else who joins the pack was on the road already, and stays where it is.
 */
export function nextTurn(
  play: Play,
  order: string[],
  hooks: TurnHooks,
  rules?: AllChaseRules,
  newcomers = order,
): void {
  if (rules && play.scene.route) muster(play, order, newcomers, rules);
  const { round, done, active, interrupted, skipping } = play.fight;
  if (!play.scene.route || round < 2 || order.length < 2) {
    takeTurns(play, order, hooks);
    return;
  }
  const standings = standingsOf(play, unitsOf(play, order));
  const ranked = standings.map(({ unit }) => unit.id);
  const rearmost = ranked[0] as string;
  const others = order.filter((id) => id !== rearmost);
  if (active !== null && order.includes(active)) giveTurn(play, ranked, active, hooks);
  else if (interrupted) giveTurn(play, ranked, interrupted.at(-1) as string, hooks);
  else if (done.length >= order.length) beginRound(play, ranked, hooks);
  else if (packIn(play).skipped) openAfterSkip(play, ranked, hooks);
  else if (skipping?.includes(rearmost)) giveTurn(play, ranked, firstToAct(play, ranked, hooks) ?? rearmost, hooks);
  else if (isLeftBehind(play, play.unit(rearmost), standings[0]?.behind ?? 0)) nextTurn(play, others, hooks, rules);
  else giveTurn(play, ranked, rearmost, hooks);
}

/** Gives the turn to the rearmost but for `unit`. */
export function passToAnother(play: Play, unit: string, hooks: TurnHooks): void {
  const { order } = play.fight;
  giveTurn(play, order, firstToAct(play, without(order, unit), hooks) ?? null, hooks);
}

/** One who has skipped may still be rearmost, and must not be handed the turn straight back. */
export function passAfterSkip(play: Play, unit: string, hooks: TurnHooks): void {
  const { done, order } = play.fight;
  if (done.length < order.length) passToAnother(play, unit, hooks);
  else play.put('pack', { ...packIn(play), skipped: unit });
}

function openAfterSkip(play: Play, ranked: string[], hooks: TurnHooks): void {
  const { skipped = null, ...pack } = packIn(play);
  play.put('pack', pack);
  giveTurn(play, ranked, firstToAct(play, without(ranked, skipped), hooks) ?? null, hooks);
}

export function endTurn(play: Play, unit: string, underWay: boolean): void {
  finishTurn(play, unit);
  if (!play.scene.route) return;
  const { count, members, streak, ...pack } = packIn(play);
  const times = streak?.unit === unit ? streak.times + 1 : 1;
  const byTheRule = goesByThePack(play) ? { unit, times, stopped: !underWay } : null;
  play.put('pack', {
    ...pack,
    count: count + 1,
    members: { ...members, [unit]: count + 1 },
    // A turn that breaks into another neither saves nor dooms anyone.
    streak: play.fight.interrupted ? streak : byTheRule,
  });
  shakeOff(play, unit);
}

function isLeftBehind(play: Play, unit: Unit, behind: number): boolean {
  const pack = packIn(play);
  if (pack.streak?.unit !== unit.id || pack.streak.times < CASUALTY_AT - 1) return false;
  const choice = play.choose({
    key: `casualty ${unit.id}`,
    unit: null,
    title: `${unit.name} is left behind`,
    detail: `It is ${distancesOn(play.scene).words(behind)} from the head of the pack, and would act a third time running.`,
    options: [
      { id: 'confirm', label: 'Confirm', note: 'It is out of the chase' },
      { id: 'spare', label: 'Spare it', note: 'It acts again, with a clean slate' },
    ],
  });
  const lost = choice === 'confirm';
  play.put('pack', { ...pack, streak: null, leftBehind: lost ? [...pack.leftBehind, unit.id] : pack.leftBehind });
  if (lost) play.put('unit', { ...unit, present: false }, unit.id);
  play.log({
    says: [nameOf(unit), lost ? ' cannot keep up' : ' just hangs on'],
    ...(lost && { verdict: { text: 'Left behind', tone: 'harm' } }),
  });
  return lost;
}

/** Brings the pack's record into line with who is in it, and sends latecomers to the back. */
function muster(play: Play, order: readonly string[], newcomers: readonly string[], rules: AllChaseRules): void {
  const { members, leftBehind, firedAt, streak, ...pack } = packIn(play);
  const known = standingsOf(
    play,
    unitsOf(
      play,
      order.filter((id) => id in members),
    ),
  );
  const racing = known.filter(({ unit }) => !rules.isStranded(unit));
  const guides = racing.length > 0 ? racing : known;
  const rearmost = (guides.find(({ unit }) => belongsToPlayers(unit)) ?? guides[0])?.unit;
  if (rearmost) for (const id of newcomers) if (!(id in members)) enterBeside(play, id, rearmost, rules);

  const back = Math.min(...unitsOf(play, order).map(({ pose }) => pose.x));
  for (const unit of play.all('unit')) {
    if (order.length > 0 && rules.isRoadside(unit) && unit.pose.x < back - FORGOTTEN_HEXES)
      play.put('unit', null, unit.id);
  }
  // Traffic has no place in the standings. It is listed so that a car which is given another order is no latecomer.
  const traffic = play.units().flatMap((unit) => (isTraffic(unit) && isInPlay(unit) ? unit.id : []));
  const inSight = (id: string): boolean => play.get('unit', id)?.hidden === false;
  play.put('pack', {
    ...pack,
    members: Object.fromEntries([...order, ...traffic].sort().map((id) => [id, members[id] ?? 0])),
    streak: streak && order.includes(streak.unit) ? streak : null,
    leftBehind: leftBehind.filter((id) => inSight(id) && !play.unit(id).present),
    firedAt: Object.fromEntries(Object.entries(firedAt).filter(([id]) => inSight(id))),
  });
}

function enterBeside(play: Play, id: string, rearmost: Unit, rules: AllChaseRules): void {
  const unit = play.unit(id);
  const around = surroundingsOf(play, { ...unit, pose: rearmost.pose });
  const start = stanceOf(HEXES, rearmost.pose);
  const road = roadOf(play);
  const fits = (at: Stance): boolean =>
    isOnMap(play, at) && road?.isRoad(at) === road?.isRoad(start) && !standsOn(around, at);
  const beside = nearestFitting({ ...around, obstacles: [] }, start, fits);
  if (beside) play.put('unit', { ...unit, pose: poseOf(HEXES, beside, unit.pose.altitude) }, id);
  rules.matchSpeed(id, rearmost);
  play.log({ says: [nameOf(unit), ' joins the chase beside ', nameOf(rearmost)] });
}
