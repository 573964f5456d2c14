import type { Destination, Pose, Region, Unit } from '../kit';
import {
  areFriends,
  barrierBefore,
  distance,
  ExploredView,
  isCutOff,
  isOpenAt,
  isUnseen,
  markExplored,
  nameOf,
  nearestDestination,
  outlineAt,
  overlap,
  passesUnseen,
  personAt,
  plural,
  posesOnWay,
  regionAt,
  revealStruck,
  roomFor,
  snapped,
  unitObstacle,
  unitsInSight,
  wayTo,
} from '../kit';
import { moverOf, speedOf, zonesAt } from './crew';
import { mapOf, nameInLog, regionsOf, regionsWithin } from './reach';
import type { Sheet } from './sheet';
import type { ZonePlay } from './task';

/** Moves a unit for every screen to see. Something unseen in the way stops it short. Gives whether it arrived. */
export function travel(play: ZonePlay, id: string, regions: readonly Region[], to: Pose): boolean {
  const unit = play.unit(id);
  const poses = posesOnWay(wayTo(play, unit, regions, to), unit.pose, to);
  const unseen = play
    .all('unit')
    .filter(
      (each) => (each.hidden || each.fogged) && each.present && each.id !== id && each.pose.altitude === to.altitude,
    );
  // The GM, who moves an unseen unit, knows where the others are.
  const blocker = (pose: Pose): Unit | undefined =>
    unseen.find(
      (each) =>
        (pose === to || (!areFriends(unit, each) && !unit.fogged)) &&
        overlap(outlineAt(unit.footprint, pose), unitObstacle(each).outline),
    );
  const met = poses.findIndex(blocker);
  const fits = roomFor(play, unit);
  const mayEnd = (pose: Pose): boolean => isOpenAt(regions, pose) && fits(pose);
  const last =
    met < 0 ? poses.length - 1 : poses.slice(0, met).findLastIndex((pose) => mayEnd(snapped(play, unit, pose)));
  if (last > 0) {
    const pose = snapped(play, unit, poses[last] as Pose);
    play.put('unit', { ...unit, pose }, id);
    play.show({ kind: 'move', unit: id, poses: [...poses.slice(0, last), pose], shoved: false });
  }
  if (met >= 0) revealStruck(play, (blocker(poses[met] as Pose) as Unit).id, id);
  return met < 0;
}

/** Spends the Move, and the Action too for a Run. */
export function countMove(play: ZonePlay, id: string, regions: readonly Region[]): Region | undefined {
  const region = regionAt(regions, play.unit(id).pose);
  play.update(id, ({ sheet }) => {
    Object.assign(sheet.turn, { moved: true, pace: region?.via.length ?? 0 });
    if (region?.extra) personAt(sheet, moverOf(sheet) ?? 0).acted = true;
  });
  return region;
}

/**
 * A move that was planned without some scenery under the fog, which leaves no way to its end. The unit follows the plan
 * as far as it can, and finds what is in the way.
 */
export function travelUntilBarred(play: ZonePlay, id: string, regions: readonly Region[], to: Pose): void {
  const unit = play.unit(id);
  const explored = new ExploredView(play);
  const poses = posesOnWay(wayTo(explored, unit, regionsOf(explored, unit), to), unit.pose, to);
  const isBarred = (pose: Pose): boolean => !isOpenAt(regions, pose) || isCutOff(play, unit, regions, pose);
  const barred = poses.findIndex(isBarred);
  const before = barred < 0 ? poses : poses.slice(0, barred);
  const barrier = barrierBefore(play, unit, regions, poses[barred] ?? to, before.at(-1));
  const fits = roomFor(play, unit, unitsInSight(play));
  const stop = before.map((pose) => snapped(play, unit, pose)).findLast((pose) => !isBarred(pose) && fits(pose));
  if (stop) travel(play, id, regions, stop);
  if (barrier && !isUnseen(play, unit)) markExplored(play, barrier);
}

/** What the fog hid must not turn a player's plain Move into a Run. */
function regionsToward(play: ZonePlay, unit: Unit<Sheet>, constraints: Pose): Region[] {
  const regions = regionsOf(play, unit);
  const runs = (among: Region[]): boolean => regionAt(among, constraints)?.extra !== undefined;
  const unasked = unit.owners.length > 0 && runs(regions) && !runs(regionsOf(new ExploredView(play), unit));
  return unasked ? regionsWithin(play, unit, zonesAt(speedOf(unit.sheet))) : regions;
}

export function move(play: ZonePlay, id: string, at: Destination): void {
  const unit = play.unit(id);
  const constraints = snapped(play, unit, at);
  const regions = regionsToward(play, unit, constraints);
  // The plan was made on what the fog allowed, so the true ground may not take it all the way.
  const to = nearestDestination(play, unit, regions, at, roomFor(play, unit, unitsInSight(play)));
  const barred = to === null || [constraints, to].some((pose) => isCutOff(play, unit, regions, pose));
  if (barred) travelUntilBarred(play, id, regions, constraints);
  const asPlanned = !barred && travel(play, id, regions, to) && distance(to, constraints) === 0;
  const region = countMove(play, id, regions);
  const zones = region?.via.length ?? 0;
  const where = nameInLog(play, mapOf(play).at(play.unit(id).pose));
  const how = zones === 0 ? 'moves within' : `${region?.extra ? 'runs' : 'moves'} ${plural(zones, 'zone')} to`;
  play.log({
    says: [nameOf(unit), ` ${how} ${where}`],
    ...(passesUnseen(play, unit, [unit.pose, play.unit(id).pose]) && { seenInPart: true }),
    ...(!asPlanned && { verdict: { text: 'Stopped short', tone: 'risk' } }),
  });
}

export function leaveMap(play: ZonePlay, id: string): void {
  const unit = play.update(id, (each) => {
    each.present = false;
    Object.assign(each.sheet.turn, { moved: true, pace: null });
  });
  play.log({ says: [nameOf(unit), ' leaves the map'], verdict: { text: 'Out of the fight', tone: 'risk' } });
}
