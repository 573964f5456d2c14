import type { Pose, Reader, Region, Unit } from '../../kit';
import {
  areFriends,
  barrierBefore,
  distance,
  ExploredView,
  extraAt,
  hiddenGroundOn,
  isCutOff,
  isOpenAt,
  isUnseen,
  markExplored,
  nameOf,
  nearestDestination,
  nextFreeLeg,
  outlineAt,
  overlap,
  passesUnseen,
  personAt,
  plural,
  posesOnWay,
  putAtRest,
  regionAt,
  revealStruck,
  roomFor,
  snapped,
  stopAtWater,
  tollAt,
  unitObstacle,
  unitsInSight,
  wayTo,
} from '../../kit';
import { isDisabled, moverOf, speedOf, zonesAt } from '../crew';
import type { Sheet } from '../sheet';
import type { ActionOf, SeenUnit, TaskOf, ZonePlay } from '../task';
import { mapOf, nameInLog, regionsOf, regionsWithin } from './reach';

/** Where a move ends, once any areas on the way have done their part, and whether that is where it was going. */
interface Outcome {
  end: Pose;
  arrived: boolean;
}

/** Moves a unit for every screen to see. Something unseen in the way stops it short. */
export function travel(play: ZonePlay, id: string, regions: readonly Region[], to: Pose): Outcome {
  const unit = play.unit(id);
  const poses = posesOnWay(wayTo(play, unit, regions, to), unit.pose, to);
  const unseen = play
    .all('unit')
    .filter(
      (each) => (each.hidden || each.fogged) && each.present && each.id !== id && each.pose.altitude === to.altitude,
    );
  // The GM, who moves an unseen unit, knows where the others are.
  const blocker = (pose: Pose): SeenUnit | undefined =>
    unseen.find(
      (each) =>
        (pose === to || (!areFriends(unit, each) && !unit.fogged)) &&
        overlap(outlineAt(unit.footprint, pose), unitObstacle(each).outline),
    );
  const ground = hiddenGroundOn(play, unit, regions, poses);
  const met = poses.findIndex((pose, index) => index === ground?.index || blocker(pose));
  if (ground?.water && met === ground.index) stopAtWater(play, id, ground.water, false);
  const fits = roomFor(play, unit);
  const mayEnd = (pose: Pose): boolean => isOpenAt(regions, pose) && fits(pose);
  const last =
    met < 0 ? poses.length - 1 : poses.slice(0, met).findLastIndex((pose) => mayEnd(snapped(play, unit, pose)));
  const end = last > 0 ? snapped(play, unit, poses[last] as Pose) : unit.pose;
  const struck = met < 0 ? undefined : blocker(poses[met] as Pose)?.id;
  follow(play, {
    unit: id,
    poses: last > 0 ? [...poses.slice(1, last), end] : [],
    struck,
    pace: regionAt(regions, end)?.via.length,
  });
  return { end, arrived: met < 0 };
}

/** Goes as far as the first hazard or area that does something, and queues the rest. */
function follow(play: ZonePlay, { unit: id, poses, struck, pace }: TaskOf<'travel'>): void {
  const { sheet } = play.unit(id);
  const length = nextFreeLeg(play, id, poses, sheet.kind === 'vehicle' && !sheet.harm.wild && !sheet.turn.careered);
  const unit = play.unit(id);
  const pose = poses[length - 1];
  if (pose) {
    play.put('unit', { ...unit, pose }, id);
    play.show({ kind: 'move', unit: id, poses: [unit.pose, ...poses.slice(0, length)], shoved: false });
  }
  if (length < poses.length) play.queue({ kind: 'travel', unit: id, poses: poses.slice(length), struck, pace });
  else if (struck) revealStruck(play, struck, id);
}

/** What is left of a move shrinks in proportion to a lower pace. */
function shortened(play: ZonePlay, unit: Unit<Sheet>, task: TaskOf<'travel'>, pace: number): TaskOf<'travel'> {
  const poses = task.poses.slice(0, Math.floor((task.poses.length * pace) / (task.pace ?? 1)));
  const end = poses.pop();
  return { unit: unit.id, poses: end ? [...poses, snapped(play, unit, end)] : [], pace };
}

/** A unit that has been disabled or stopped, or whose stopping place is taken, stays as near as it can to where it is. */
export function travelOn(play: ZonePlay, task: TaskOf<'travel'>): void {
  const unit = play.unit(task.unit);
  if (!unit.present) return;
  const { moved, pace, careered } = unit.sheet.turn;
  const slowed = moved && !careered && pace !== null && pace < (task.pace ?? 0);
  const rest = slowed ? shortened(play, unit, task, pace) : task;
  const end = rest.poses.at(-1) ?? unit.pose;
  const halted = isDisabled(unit.sheet) || (moved && pace === null && !careered);
  if (!halted && roomFor(play, unit, unitsInSight(play))(end)) follow(play, rest);
  else putAtRest(play, unit);
}

/** Spends the Move, and the Action too for a Run, which it tells of. `unit` is as it stood before. */
export function countMove(play: ZonePlay, unit: Unit<Sheet>, regions: readonly Region[], end: Pose): boolean {
  const region = regionAt(regions, end);
  const runs = extraAt(play, unit, regions, end) !== undefined;
  play.update(unit.id, ({ sheet }) => {
    Object.assign(sheet.turn, { moved: true, pace: region?.via.length ?? 0 });
    if (runs) personAt(sheet, moverOf(sheet) ?? 0).acted = true;
  });
  return runs;
}

/**
 * A move that was planned without some scenery under the fog, which leaves no way to its end. The unit follows the plan
 * as far as it can, and finds what is in the way.
 */
export function travelUntilBarred(play: ZonePlay, id: string, regions: readonly Region[], to: Pose): Outcome {
  const unit = play.unit(id);
  const explored = new ExploredView(play);
  const poses = posesOnWay(wayTo(explored, unit, regionsOf(explored, unit), to), unit.pose, to);
  const isBarred = (pose: Pose): boolean => !isOpenAt(regions, pose) || isCutOff(play, unit, regions, pose);
  const barred = poses.findIndex(isBarred);
  const before = barred < 0 ? poses : poses.slice(0, barred);
  const barrier = barrierBefore(play, unit, regions, poses[barred] ?? to, before.at(-1));
  const fits = roomFor(play, unit, unitsInSight(play));
  const stop = before.map((pose) => snapped(play, unit, pose)).findLast((pose) => !isBarred(pose) && fits(pose));
  const end = stop ? travel(play, id, regions, stop).end : unit.pose;
  if (barrier && !isUnseen(play, unit)) markExplored(play, barrier);
  return { end, arrived: false };
}

/** What the fog hid must not turn a player's plain Move into a Run. */
function regionsToward(play: ZonePlay, unit: Unit<Sheet>, planned: Pose): Region[] {
  const regions = regionsOf(play, unit);
  const runs = (view: Reader, among = regionsOf(view, unit)): boolean => !!extraAt(view, unit, among, planned);
  const unasked = unit.owners.length > 0 && runs(play, regions) && !runs(new ExploredView(play));
  return unasked ? regionsWithin(play, unit, zonesAt(speedOf(unit.sheet))) : regions;
}

export function move(play: ZonePlay, { unit: id, at }: ActionOf<'move'>): void {
  const unit = play.unit(id);
  const planned = snapped(play, unit, at);
  const regions = regionsToward(play, unit, planned);
  // The plan was made on what the fog allowed, so the true ground may not take it all the way.
  const to = nearestDestination(play, unit, regions, at, roomFor(play, unit, unitsInSight(play)));
  const barred = to === null || [planned, to].some((pose) => isCutOff(play, unit, regions, pose));
  const { end, arrived } = barred ? travelUntilBarred(play, id, regions, planned) : travel(play, id, regions, to);
  const asPlanned = arrived && distance(end, planned) === 0;
  const runs = countMove(play, unit, regions, end);
  const zones = regionAt(regions, end)?.via.length ?? 0;
  const toll = tollAt(play, unit, regions, end);
  const where = nameInLog(play, mapOf(play).at(end));
  const how = zones === 0 ? 'moves within' : `${runs ? 'runs' : 'moves'} ${plural(zones, 'zone')} to`;
  play.log({
    says: [nameOf(unit), ` ${how} ${where}${toll ? ', over slow ground' : ''}`],
    ...(passesUnseen(play, unit, [unit.pose, end]) && { seenInPart: true }),
    ...(!asPlanned && { verdict: { text: 'Stopped short', tone: 'risk' } }),
  });
}

export function leaveMap(play: ZonePlay, { unit: id }: ActionOf<'leave'>): void {
  const unit = play.update(id, (each) => {
    each.present = false;
    Object.assign(each.sheet.turn, { moved: true, pace: null });
  });
  play.log({ says: [nameOf(unit), ' leaves the map'], verdict: { text: 'Out of the fight', tone: 'risk' } });
}
