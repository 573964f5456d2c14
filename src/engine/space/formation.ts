import { toward } from '../../geometry/angle';
import type { Point } from '../../geometry/point';
import { holds } from '../../geometry/polygon';
import type { Footprint, Pose } from '../../geometry/pose';
import { isRollingRoad } from '../../world/scene';
import { belongsToPlayers, isNeutral } from '../../world/sides';
import { type StartArea, startOutline } from '../../world/start-area';
import type { Unit } from '../../world/unit';
import { allAtOnce } from '../store/sliced';
import type { Reader } from '../store/state';
import { ArrivalGround } from './arrival-ground';
import { type GroundMap, groundBox, mapGround, openGround } from './open-ground';

/** In cells: the least between the party's tail and the first of its pursuers. */
export const MIN_LEAD = 4;

const largest = (units: readonly Unit[], side: keyof Footprint): number =>
  Math.max(0, ...units.map(({ footprint }) => footprint[side]));

/** The room that each of some units is given, in whole cells. */
const spacingOf = (units: readonly Unit[]): Footprint => ({
  length: Math.ceil(largest(units, 'length') * 1.2 + 0.5),
  width: Math.ceil(largest(units, 'width') * 1.2 + 0.3),
});

/** The scene's own start area, kept inside a map that has shrunk, or else one that suits these units. */
export function areaFor(view: Reader, zoned: boolean, units: readonly Unit[], mapped?: GroundMap): StartArea {
  const { start } = view.scene;
  if (start) {
    const { left, top, right, bottom } = groundBox(view.scene);
    const within = (value: number, low: number, high: number): number =>
      Math.max(low + 0.5, Math.min(high - 0.5, value));
    return { ...start, centre: { x: within(start.centre.x, left, right), y: within(start.centre.y, top, bottom) } };
  }
  const { length, width } = spacingOf(units);
  const files = Math.ceil(Math.sqrt(units.length));
  const size = { length: length * Math.ceil(units.length / files), width: width * files };
  return isRollingRoad(view.scene)
    ? { ...size, centre: { x: 0, y: 0 }, heading: 90, speed: 0 }
    : openGround(view, mapped ?? allAtOnce(mapGround(view, zoned)), size);
}

/** Ranks as wide as the area allows, each as [ahead of the first rank, right of the middle]. They open out with speed. */
function ranksOf(units: readonly Unit[], area: StartArea): [ahead: number, right: number][] {
  const { length, width } = spacingOf(units);
  const most = Math.max(1, Math.min(Math.floor(area.width / width), Math.ceil(Math.sqrt(2 * units.length))));
  const ranks = Math.ceil(units.length / most);
  const files = Math.ceil(units.length / ranks);
  const across = Math.max(width, Math.min(2 * width, Math.floor(area.width / files)));
  const along = Math.max(
    length,
    Math.min(length + 1 + area.speed, Math.floor((area.length - length) / (ranks - 1 || 1))),
  );
  return units.map((_, place) => {
    const rank = Math.floor(place / files);
    const abreast = Math.min(files, units.length - rank * files);
    return [-rank * along, ((place % files) - (abreast - 1) / 2) * across];
  });
}

/**
 * Where each of some arrivals stands, by id. One with no room is left out. The party and its escort fill the start area, and
 * foes follow. Hidden units come last, so that no gap in the ranks gives them away.
 */
export function lineUp(view: Reader, zoned: boolean, units: readonly Unit[], mapped?: GroundMap): Map<string, Pose> {
  const poses = new Map<string, Pose>();
  if (units.length === 0) return poses;
  const seen = units.filter(({ hidden }) => !hidden);
  const leaders = [...seen.filter(belongsToPlayers), ...seen.filter(isNeutral)];
  const pursuers = seen.filter((unit) => !leaders.includes(unit));
  const hidden = units.filter((unit) => unit.hidden);
  const groups = [leaders, pursuers, hidden].filter((group) => group.length > 0);

  const area = areaFor(view, zoned, groups[0] as Unit[], mapped);
  const outline = startOutline(area);
  const ground = new ArrivalGround(view, area, zoned, view.scene.start ? outline : null);
  const { heading } = ground;
  // How far ahead of the area's centre the last tail so far is.
  let tail: number | null = null;
  for (const group of groups) {
    const ranks = ranksOf(group, area);
    const { length } = spacingOf(group);
    const behind: number | null = tail;
    const first =
      behind === null
        ? -(ranks.at(-1)?.[0] ?? 0) / 2
        : behind - Math.max(MIN_LEAD, length, area.speed + 1) - length / 2;
    for (const [place, { id, footprint, pose }] of group.entries()) {
      const [ahead, right] = ranks[place] as [number, number];
      const slot = toward(toward(area.centre, heading, first + ahead), heading + 90, right);
      const preferred = (at: Point): boolean =>
        behind === null ? holds(outline, at) : ground.ahead(at) + footprint.length / 2 <= behind;
      const at = ground.take(footprint, slot, preferred);
      if (!at) continue;
      poses.set(id, { ...at, heading, altitude: pose.altitude });
      tail = Math.min(tail ?? Infinity, ground.ahead(at) - footprint.length / 2);
    }
  }
  return poses;
}
