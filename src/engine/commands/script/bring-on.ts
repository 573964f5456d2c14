import type { Point } from '../../../geometry/point';
import { type Pose, poseOf, stanceOf } from '../../../geometry/pose';
import { encloses, heartOf } from '../../../geometry/ring';
import { nearestFitting, standsOn } from '../../../movement/contact';
import { belongsToPlayers } from '../../../world/sides';
import type { Unit } from '../../../world/unit';
import { type Play, writeLog } from '../../contract/play';
import type { Ruleset } from '../../contract/ruleset';
import { waterAt } from '../../space/footing';
import { surroundingsOf } from '../../space/move';
import { putAshore, putAtRest } from '../../space/resting';
import { poseOnRoad, type RoadEnd, racersIn } from '../../space/road/road-entry';
import { isOnMap } from '../../space/scenery';
import type { Job } from '../../store/job';
import { nameOf } from '../../store/log';
import { schedule } from '../../store/schedule';
import type { Area } from '../../store/script/area';
import { armedEvents, scriptOf } from '../../store/script/queries';
import { targetsOf } from '../../store/script/targets';
import type { Reader, Transaction } from '../../store/state';

/** The free, dry cell nearest the area's middle. With none, it is the middle, from which the unit steps aside. */
function poseIn(view: Reader, unit: Unit, { outline }: Area): Pose {
  const middle = { ...unit.pose, ...heartOf(outline) };
  const around = surroundingsOf(view, { ...unit, pose: middle });
  const isDry = (point: Point): boolean => encloses(outline, point) && !waterAt(view, unit, point);
  const free = nearestFitting(
    { ...around, obstacles: [] },
    stanceOf(around.grid, middle),
    (at) => isDry(around.grid.centre(at)) && isOnMap(view, at) && !standsOn(around, at),
  );
  return free ? poseOf(around.grid, free, unit.pose.altitude) : middle;
}

function putAt(play: Play, unit: Unit, pose: Pose): boolean {
  const pack = play.get('pack');
  // In a chase, a stranger to the pack would be sent to the back of it.
  if (pack) play.put('pack', { ...pack, members: { [unit.id]: 0, ...pack.members } });
  return putAshore(play, { ...unit, pose });
}

/** Puts units in play, where they wait or where `poseFor` says. Ruling: to be put in an area is not to enter it. */
function enter(play: Play, units: readonly Unit[], poseFor: (unit: Unit) => Pose | undefined): void {
  for (const waiting of units) {
    const unit = { ...waiting, hidden: false, present: true };
    const pose = poseFor(unit);
    const stays = waiting.present && !pose;
    if (stays) play.put('unit', unit, unit.id);
    if (stays || (pose ? putAt(play, unit, pose) : putAtRest(play, unit)))
      play.log({ says: [nameOf(unit), ' enters the scene'] });
    else play.log({ says: [nameOf(unit), ' finds no room to come on'], secret: true });
  }
}

export const bringOn = (play: Play, units: readonly Unit[], area?: Area): void =>
  enter(play, units, (unit) => area && poseIn(play, unit, area));

/** In cells a turn, for those who come on to a road where the party is at a standstill. */
const CRUISING = 10;

/** They come on at the speed of the party's fastest. It gives the jobs that set it. */
export function bringOnRoad(play: Play, units: readonly Unit[], end: RoadEnd, ruleset: Ruleset): Job[] {
  const racers = racersIn(play, (unit) => ruleset.canAct(unit));
  const cells = Math.round(Math.max(0, ...racers.map((unit) => ruleset.speedOf(play, unit)))) || CRUISING;
  enter(play, units, (unit) => poseOnRoad(play, unit, end, racers));
  return units
    .filter(({ id, sheet }) => play.unit(id).present && !ruleset.isOnFoot?.(sheet))
    .map(({ id }) => ({ kind: 'verb', unit: id, verb: { kind: 'set-speed', cells } }));
}

/** Those whom the script will bring on. A whole side is not meant to wait, but only those of it who are off the map. */
const toBeBroughtOn = (view: Reader): Unit[] =>
  armedEvents(view)
    .flatMap(({ effects }) => effects.flatMap((effect) => (effect.kind === 'bring-on' ? effect.whom : [])))
    .flatMap((whom) =>
      targetsOf(view, whom).filter(({ present }) => !present || whom.kind === 'unit' || whom.kind === 'group'),
    );

/**
 * Players are sent any unit that is not hidden, even one that is off the map. So the GM's change hides those whom it leaves
 * waiting to be brought on. One that has been fighting in plain sight stays.
 */
export function hideWaiting(before: Reader, transaction: Transaction): void {
  if (scriptOf(transaction).events.length === 0) return;
  const already = new Set(toBeBroughtOn(before).map(({ id }) => id));
  for (const unit of new Set(toBeBroughtOn(transaction))) {
    const { id, hidden, present, owners } = unit;
    const isNew = !already.has(id) || (!present && before.get('unit', id)?.present);
    const isFighting = present && transaction.fight.round > 1;
    if (!isNew || hidden || isFighting || belongsToPlayers(unit) || owners.length > 0) continue;
    transaction.put('unit', { ...unit, hidden: true }, id);
    writeLog(transaction, { says: [nameOf(unit), ' is hidden until it is brought on'], secret: true });
    schedule(transaction, { kind: 'settle' }, 'last');
  }
}
