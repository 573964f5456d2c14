import { bearing } from '../../geometry/angle';
import { addCells, type Cell } from '../../geometry/grid';
import { distance, type Point } from '../../geometry/point';
import { boxAround, boxHolds, overlap } from '../../geometry/polygon';
import { outlineAt, type Pose, poseOf, stanceOf } from '../../geometry/pose';
import { distanceToRing, encloses, nearestOnRing } from '../../geometry/ring';
import { type Feature, isDoor, nameOfFeature } from '../../world/feature';
import { obstaclesFor } from '../../world/obstacle';
import { boundsOf, gridOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import type { Destination } from '../store/choice';
import type { Reader } from '../store/state';
import { waterAt } from './footing';
import { obstacleName } from './move';
import type { Region } from './move-input';
import { passageOf } from './passage';
import { type Toll, tollIn } from './toll';

// Moves to a point, for rules that do not count cells: where a unit may stop, and the way that it goes.

/** In cells. */
const SEARCH_RADIUS = 9;

export const regionAt = (regions: readonly Region[], point: Point): Region | undefined =>
  regions.find(({ outline }) => encloses(outline, point));

export function isOpenAt(regions: readonly Region[], point: Point): boolean {
  const region = regionAt(regions, point);
  return region !== undefined && !region.refusal;
}

/** At a cell's centre, and facing along the grid. */
export function snapped(view: Reader, unit: Unit, destination: Destination): Pose {
  const grid = gridOf(view.scene);
  return poseOf(grid, stanceOf(grid, { ...destination, altitude: 0 }), unit.pose.altitude);
}

export const destinationOf = ({ x, y, heading }: Destination): Destination => ({ x, y, heading });

/** What the rules steer round. Steering round an unseen unit would give it away. */
export const unitsInSight = (view: Reader): Unit[] =>
  view.all('unit').filter(({ hidden, fogged }) => !hidden && !fogged);

/** Tells whether the unit, at a pose, is on the map, out of deep water unless it is in some, and overlaps no scenery and none of `units`. */
export function roomFor(view: Reader, unit: Unit, units = view.all('unit')): (pose: Destination) => boolean {
  const others = obstaclesFor(unit, [], units);
  const wades = waterAt(view, unit, unit.pose) !== undefined;
  return (pose) => {
    const outline = outlineAt(unit.footprint, pose);
    const scenery = obstaclesFor(unit, view.featuresIn(boxAround(outline)), []);
    const blocked = [...others, ...scenery].some((each) => overlap(outline, each.outline));
    return !blocked && boxHolds(boundsOf(view.scene), pose) && (wades || !waterAt(view, unit, pose));
  };
}

export function errorInDestination(
  view: Reader,
  unit: Unit,
  regions: readonly Region[],
  destination: Destination,
): string | null {
  const pose = snapped(view, unit, destination);
  const region = regionAt(regions, pose);
  if (!region) return `${unit.name} cannot go there.`;
  if (region.refusal) return region.refusal;
  if (roomFor(view, unit)(pose)) return errorInWay(view, unit, regions, pose);
  const water = waterAt(view, unit, pose);
  return water ? `${obstacleName(view, water.id)} is in the way.` : `There is no room for ${unit.name} there.`;
}

/** Why there is no way past something, with no full stop. */
export function inTheWay(barrier: Feature | undefined): string {
  if (!barrier) return 'There is no way there in one move';
  if (barrier.kind === 'cliff') return 'A cliff is in the way';
  return `${nameOfFeature(barrier)} is ${isDoor(barrier) ? 'shut' : 'in the way'}`;
}

/** What slow ground adds to a move to a point. */
export function tollAt(view: Reader, unit: Unit, regions: readonly Region[], to: Point): Toll | null {
  const region = regionAt(regions, to);
  return region ? tollIn(view, unit, regions, region, to) : null;
}

/** What a move to a point takes besides the move, for the distance or for the ground. */
export const extraAt = (view: Reader, unit: Unit, regions: readonly Region[], to: Point): string | undefined =>
  regionAt(regions, to)?.extra ?? tollAt(view, unit, regions, to)?.extra;

export const tooFarOver = (slow: string): string => `Too far: ${slow} counts as one more zone.`;

/** Whether scenery, a cliff or the ground leaves no way to a point within one move. */
export const isCutOff = (view: Reader, unit: Unit, regions: readonly Region[], to: Point): boolean =>
  isBarred(view, unit, regions, to) || tollAt(view, unit, regions, to)?.tooFar === true;

function isBarred(view: Reader, unit: Unit, regions: readonly Region[], to: Point): boolean {
  const maxEntries = regionAt(regions, to)?.maxEntries;
  return maxEntries !== undefined && !passageOf(view, unit, regions).reaches(to, maxEntries);
}

/** What cuts a point off, as seen from the unit or from some other point on its way. */
export const barrierBefore = (
  view: Reader,
  unit: Unit,
  regions: readonly Region[],
  to: Point,
  from?: Point,
): Feature | undefined =>
  passageOf(view, unit, regions).barrierBefore(to, regionAt(regions, to)?.maxEntries ?? 0, from);

export function errorInWay(view: Reader, unit: Unit, regions: readonly Region[], to: Point): string | null {
  if (isBarred(view, unit, regions, to)) return `${inTheWay(barrierBefore(view, unit, regions, to))}.`;
  const toll = tollAt(view, unit, regions, to);
  return toll?.tooFar ? tooFarOver(toll.name) : null;
}

const STEPS = Array.from({ length: 2 * SEARCH_RADIUS + 1 }, (_, i) => i - SEARCH_RADIUS);
const NEARBY: Cell[] = STEPS.flatMap((q) => STEPS.map((r) => ({ q, r })));

/** The allowed stop that is nearest to a wish, facing the same way. Null if there is none near. */
export function nearestDestination(
  view: Reader,
  unit: Unit,
  regions: readonly Region[],
  constraints: Destination,
  fits = roomFor(view, unit),
): Pose | null {
  const exact = snapped(view, unit, constraints);
  const within = isOpenAt(regions, exact);
  if (within && fits(exact)) return exact;
  const away = ({ outline }: Region): number => distanceToRing(outline, constraints);
  const [nearest] = regions.filter(({ refusal }) => !refusal).sort((a, b) => away(a) - away(b));
  if (!nearest) return null;
  const point = within ? constraints : nearestOnRing(nearest.outline, constraints);
  const grid = gridOf(view.scene);
  const cell = grid.cellAt(point);
  const poses = NEARBY.map((by) => ({ ...exact, ...grid.centre(addCells(cell, by)) }));
  poses.sort((a, b) => distance(a, point) - distance(b, point));
  return poses.find((pose) => isOpenAt(regions, pose) && fits(pose)) ?? null;
}

/** The corners of the way to a point. It keeps to the regions of its route, and goes round units where it can. */
export function wayTo(view: Reader, unit: Unit, regions: readonly Region[], to: Point): Point[] {
  const end = regionAt(regions, to);
  const route = regions.filter((region) => region === end || end?.via.includes(region.id));
  const others = unitsInSight(view).filter(
    ({ id, present, pose }) => present && id !== unit.id && pose.altitude === unit.pose.altitude,
  );
  return passageOf(view, unit, regions).wayTo(to, route, others, !tollAt(view, unit, regions, to));
}

/** The way that a unit faces as it arrives. */
export function headingAfter(way: readonly Point[], otherwise: number): number {
  const end = way.at(-1) as Point;
  const from = way.findLast((point) => distance(point, end) > 2);
  return from ? bearing(from, end) : otherwise;
}
