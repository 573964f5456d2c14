import type { Destination, Point, Pose, Zone } from '../../kit';
import {
  bearing,
  isCutOff,
  nameOf,
  nearestDestination,
  nearestOnRing,
  roomFor,
  showImpact,
  unitsInSight,
} from '../../kit';
import { ableOf, isDisabled, whyStill } from '../crew';
import type { Task, TaskOf, ZonePlay } from '../task';
import { mapOf, nameInLog, only, regionsWithin, whyBarred } from './reach';
import { travel } from './travel';

/** Ruling: one step of an Out of Control move, into a random neighbouring zone. */
export function career(play: ZonePlay, { unit: id, zones, gone }: TaskOf<'career'>): void {
  const unit = play.unit(id, 'vehicle');
  const { sheet, pose } = unit;
  if (!sheet.harm.wild || isDisabled(sheet)) return;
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

  const regions = regionsWithin(play, unit, 1, 1, true);
  const hasRoom = roomFor(play, unit, unitsInSight(play));
  const fits = (stop: Destination): boolean => hasRoom(stop) && !isCutOff(play, unit, regions, stop);
  const stopIn = (zone: Zone, point: Point): Pose | null =>
    nearestDestination(play, unit, only(regions, zone.id), { ...point, heading: bearing(pose, point) }, fits);
  const brink = nearestOnRing(next.outline, pose);
  const onward = whyBarred(sheet, next) ? null : (stopIn(next, map.heartOf(next)) ?? stopIn(next, brink));
  const to = onward ?? stopIn(here, brink);
  const { end, arrived } = to ? travel(play, id, regions, to) : { end: pose, arrived: false };
  if (onward && arrived) {
    play.log({ says: [nameOf(unit), ` careers into ${nameInLog(play, next)}`], sums });
    if (gone + 1 < zones) play.queue({ kind: 'career', unit: id, zones, gone: gone + 1 });
    // With too few crew, it rolls to a halt.
    else endCareer(play, id, whyStill(sheet) ? null : zones);
    return;
  }
  showImpact(play, play.unit(id), onward ? end.heading : bearing(end, brink));
  const says = [nameOf(unit), ` careers towards ${nameInLog(play, next)}`];
  play.log({ says, verdict: { text: 'Crashes', tone: 'harm' }, sums });
  endCareer(play, id, null);
  play.queue(...ableOf(sheet).map((member): Task => ({ kind: 'hurt', unit: id, member, dice: 1, cause: 'the crash' })));
}

function endCareer(play: ZonePlay, id: string, pace: number | null): void {
  play.update(id, 'vehicle', ({ sheet }) => {
    sheet.harm.wild = false;
    Object.assign(sheet.turn, { moved: true, pace, careered: true });
  });
}
