import { nameOf, plural } from '../../engine/log';
import { passesUnseen } from '../../engine/move-log';
import type { Region, Spot } from '../../engine/offer';
import { personAt } from '../../engine/places';
import { isCutOff, isOpenAt, nearestSpot, regionAt, roomFor, snapped, unitsInSight, wayTo } from '../../engine/spot';
import { revealStruck } from '../../engine/travel';
import { bearing } from '../../geometry/angle';
import { distance } from '../../geometry/point';
import { overlap } from '../../geometry/polygon';
import { outlineAt, type Pose } from '../../geometry/pose';
import { nearestOnRing } from '../../geometry/ring';
import { posesAlong } from '../../movement/way';
import { unitObstacle } from '../../world/obstacle';
import { areEnemies, type Unit } from '../../world/unit';
import type { Zone } from '../../world/zone-map';
import { ableOf, moverOf, speedOf, whyStill } from './crew';
import { mapOf, nameInLog, only, regionsOf, whyBarred } from './reach';
import type { Sheet, Vehicle } from './sheet';
import type { Task, ZonePlay } from './task';

/** Moves a unit for every screen to see. Something unseen in the way stops it short. Gives whether it arrived. */
export function travel(play: ZonePlay, id: string, regions: readonly Region[], to: Pose): boolean {
  const unit = play.unit(id);
  const poses = posesAlong(wayTo(play, unit, regions, to), unit.pose, to);
  const unseen = play
    .all('unit')
    .filter(
      (each) => (each.hidden || each.fogged) && each.present && each.id !== id && each.pose.altitude === to.altitude,
    );
  // The GM, who moves an unseen unit, knows where the others are.
  const blocker = (pose: Pose): Unit | undefined =>
    unseen.find(
      (each) =>
        (pose === to || (areEnemies(unit, each) && !unit.fogged)) &&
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
  play.update<Sheet>(id, ({ sheet }) => {
    Object.assign(sheet.turn, { moved: true, pace: region?.via.length ?? 0 });
    if (region?.extra) personAt(sheet, moverOf(sheet) ?? 0).acted = true;
  });
  return region;
}

export function move(play: ZonePlay, id: string, at: Spot): void {
  const unit = play.unit<Sheet>(id);
  const regions = regionsOf(play, unit);
  // The plan was made on what the fog allowed, so the true ground may not take it all the way.
  const to = nearestSpot(play, unit, regions, at, roomFor(play, unit, unitsInSight(play)));
  const asPlanned = to !== null && travel(play, id, regions, to) && distance(to, snapped(play, unit, at)) === 0;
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
  const unit = play.update<Sheet>(id, (each) => {
    each.present = false;
    Object.assign(each.sheet.turn, { moved: true, pace: null });
  });
  play.log({ says: [nameOf(unit), ' leaves the map'], verdict: { text: 'Out of the fight', tone: 'risk' } });
}

/** Ruling: one step of an Out of Control move, into a random neighbouring zone. */
export function career(play: ZonePlay, { unit: id, zones, gone }: Extract<Task, { kind: 'career' }>): void {
  const unit = play.unit<Vehicle>(id);
  const { sheet, pose } = unit;
  if (!sheet.harm.wild || sheet.harm.wrecked || speedOf(sheet) === null) return;
  const map = mapOf(play);
  const here = map.at(pose);
  // Clockwise from north, so that the die can be read off the map.
  const way = (zone: Zone): number => bearing(map.heartOf(here), map.heartOf(zone));
  const options = map.neighboursOf(here).toSorted((a, b) => way(a) - way(b));
  const detail = options.map((zone, i) => `${i + 1}: ${nameInLog(play, zone)}`).join(', ');
  const question = { key: 'way', unit: id, title: `${unit.name}: which way?`, detail, dice: [options.length] };
  const [face = 1] = options.length > 1 ? play.roll(question) : [];
  const next = options[face - 1] ?? here;
  const sums =
    options.length > 1
      ? [
          {
            terms: [{ label: `1d${options.length}`, value: face }],
            total: { label: nameInLog(play, next), value: face },
          },
        ]
      : [];

  const regions = regionsOf(play, unit);
  const fits = roomFor(play, unit, unitsInSight(play));
  const stopIn = (zone: Zone, point = map.heartOf(zone)): Pose | null => {
    const within = only(regions, zone.id);
    const stop = nearestSpot(play, unit, within, { ...point, heading: bearing(pose, point) }, fits);
    return stop && !isCutOff(play, unit, within, stop) ? stop : null;
  };
  const onward = whyBarred(sheet, next) ? null : stopIn(next);
  const brink = nearestOnRing(next.outline, pose);
  const to = onward ?? stopIn(here, brink);
  const arrived = to !== null && travel(play, id, only(regions, (onward ? next : here).id), to);
  if (onward && arrived) {
    play.log({ says: [nameOf(unit), ` careers into ${nameInLog(play, next)}`], sums });
    if (gone + 1 < zones) play.queue({ kind: 'career', unit: id, zones, gone: gone + 1 });
    // With too few crew, it rolls to a halt.
    else endCareer(play, id, whyStill(sheet) ? null : zones);
    return;
  }
  play.show({ kind: 'impact', unit: id, at: onward ? play.unit(id).pose : brink });
  const says = [nameOf(unit), ` careers towards ${nameInLog(play, next)}`];
  play.log({ says, verdict: { text: 'Crashes', tone: 'harm' }, sums });
  endCareer(play, id, null);
  play.queue(...ableOf(sheet).map((member): Task => ({ kind: 'hurt', unit: id, member, dice: 1, cause: 'the crash' })));
}

function endCareer(play: ZonePlay, id: string, pace: number | null): void {
  play.update<Vehicle>(id, ({ sheet }) => {
    sheet.harm.wild = false;
    Object.assign(sheet.turn, { moved: true, pace, careered: true });
  });
}
