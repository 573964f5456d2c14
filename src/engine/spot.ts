import { bearing } from '../geometry/angle';
import { addCells, type Cell } from '../geometry/grid';
import { distance, type Point } from '../geometry/point';
import { boxAround, boxHolds, grow, overlap } from '../geometry/polygon';
import { outlineAt, type Pose, poseOf, stanceOf } from '../geometry/pose';
import { distanceToRing, encloses, nearestOnRing } from '../geometry/ring';
import { nearAny, wayBetween } from '../movement/way';
import { obstaclesFor, unitObstacle } from '../world/obstacle';
import { boundsOf, gridOf } from '../world/scene';
import type { Unit } from '../world/unit';
import type { Region, Spot } from './offer';
import { cliffEdgesOf, crossesCliff } from './relief';
import type { Reader } from './state';

// Moves to a point, for rules that do not count cells: where a unit may stop, and the way that it is shown to go.

/** In cells. */
const SEARCH_RADIUS = 9;
const DETOUR = 8;
/** How much the way dislikes each kind of ground. Even a wall is crossed, if the rules allow a move with no other way. */
const EFFORT = { offRoute: 4, unit: 8, scenery: 80, cliff: 2000 };
/** Wide enough that no diagonal step slips through. */
const CLIFF_CLEARANCE = 0.75;

export const regionAt = (regions: readonly Region[], point: Point): Region | undefined =>
  regions.find(({ outline }) => encloses(outline, point));

export function isOpenAt(regions: readonly Region[], point: Point): boolean {
  const region = regionAt(regions, point);
  return region !== undefined && !region.refusal;
}

/** At a cell's centre, and facing along the grid. */
export function snapped(view: Reader, unit: Unit, spot: Spot): Pose {
  const grid = gridOf(view.scene);
  return poseOf(grid, stanceOf(grid, { ...spot, altitude: 0 }), unit.pose.altitude);
}

export const spotOf = ({ x, y, heading }: Spot): Spot => ({ x, y, heading });

/** What the rules steer round. Steering round an unseen unit would give it away. */
export const unitsInSight = (view: Reader): Unit[] =>
  view.all('unit').filter(({ hidden, fogged }) => !hidden && !fogged);

/** Tells whether the unit, at a pose, is on the map and overlaps no scenery and none of `units`. */
export function roomFor(view: Reader, unit: Unit, units = view.all('unit')): (pose: Spot) => boolean {
  const others = obstaclesFor(unit, [], units);
  return (pose) => {
    const outline = outlineAt(unit.footprint, pose);
    const scenery = obstaclesFor(unit, view.featuresIn(boxAround(outline)), []);
    const blocked = [...others, ...scenery].some((each) => overlap(outline, each.outline));
    return !blocked && boxHolds(boundsOf(view.scene), pose);
  };
}

export function faultInSpot(view: Reader, unit: Unit, regions: readonly Region[], spot: Spot): string | null {
  const pose = snapped(view, unit, spot);
  const region = regionAt(regions, pose);
  if (!region) return `${unit.name} cannot go there.`;
  if (region.refusal) return region.refusal;
  if (!roomFor(view, unit)(pose)) return `There is no room for ${unit.name} there.`;
  return isCutOff(view, unit, regions, pose) ? CLIFF_IN_THE_WAY : null;
}

export const CLIFF_IN_THE_WAY = 'A cliff is in the way. Go round it in stages.';

/** Whether the only way to a point, within one move, is over a cliff. */
export function isCutOff(view: Reader, unit: Unit, regions: readonly Region[], to: Point): boolean {
  const meetsCliffs = unit.pose.altitude === 0 && view.featuresOf('cliff').length > 0;
  return meetsCliffs && crossesCliff(view, wayTo(view, unit, regions, to));
}

const STEPS = Array.from({ length: 2 * SEARCH_RADIUS + 1 }, (_, i) => i - SEARCH_RADIUS);
const NEARBY: Cell[] = STEPS.flatMap((q) => STEPS.map((r) => ({ q, r })));

/** The allowed stop that is nearest to a wish, facing the same way. Null if there is none near. */
export function nearestSpot(
  view: Reader,
  unit: Unit,
  regions: readonly Region[],
  wish: Spot,
  fits = roomFor(view, unit),
): Pose | null {
  const exact = snapped(view, unit, wish);
  const within = isOpenAt(regions, exact);
  if (within && fits(exact)) return exact;
  const away = ({ outline }: Region): number => distanceToRing(outline, wish);
  const [nearest] = regions.filter(({ refusal }) => !refusal).sort((a, b) => away(a) - away(b));
  if (!nearest) return null;
  const point = within ? wish : nearestOnRing(nearest.outline, wish);
  const grid = gridOf(view.scene);
  const cell = grid.cellAt(point);
  const poses = NEARBY.map((by) => ({ ...exact, ...grid.centre(addCells(cell, by)) }));
  poses.sort((a, b) => distance(a, point) - distance(b, point));
  return poses.find((pose) => isOpenAt(regions, pose) && fits(pose)) ?? null;
}

/** The corners of the way to a point. It keeps to the regions of its route, and goes round what it can. */
export function wayTo(view: Reader, unit: Unit, regions: readonly Region[], to: Point): Point[] {
  const { pose, footprint } = unit;
  const end = regionAt(regions, to);
  const route = regions.filter((region) => region === end || end?.via.includes(region.id));
  const box = grow(boxAround([pose, to, ...route.flatMap(({ outline }) => outline)]), DETOUR);
  const others = unitsInSight(view).filter(({ id, present }) => present && id !== unit.id);
  const clearance = Math.max(0.6, footprint.width / 2 + 0.2);
  const nearScenery = nearAny(obstaclesFor(unit, view.featuresIn(grow(box, clearance)), []), clearance);
  const nearCliff = nearAny(pose.altitude === 0 ? cliffEdgesOf(view) : [], CLIFF_CLEARANCE);
  const nearUnit = nearAny(others.map(unitObstacle), clearance);
  const bounds = boundsOf(view.scene);
  return wayBetween({ x: pose.x, y: pose.y }, { x: to.x, y: to.y }, box, (point) => {
    if (nearCliff(point)) return EFFORT.cliff;
    if (!boxHolds(bounds, point) || nearScenery(point)) return EFFORT.scenery;
    if (nearUnit(point)) return EFFORT.unit;
    return route.includes(regionAt(regions, point) as Region) ? 1 : EFFORT.offRoute;
  });
}

/** The way that a unit faces as it arrives. */
export function headingAfter(way: readonly Point[], otherwise: number): number {
  const end = way.at(-1) as Point;
  const from = way.findLast((point) => distance(point, end) > 2);
  return from ? bearing(from, end) : otherwise;
}
