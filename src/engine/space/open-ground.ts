import { bearing, toward, turnBetween } from '../../geometry/angle';
import { between, distance, type Point } from '../../geometry/point';
import type { Box } from '../../geometry/polygon';
import type { Ring } from '../../geometry/ring';
import { type FeatureOf, isStanding, outlineOf } from '../../world/feature';
import { effectOf } from '../../world/hazard';
import { boundsOf, gridOf, type Scene } from '../../world/scene';
import type { StartArea } from '../../world/start-area';
import type { Sliced } from '../store/sliced';
import type { Reader } from '../store/state';
import { type Patch, Raster } from './raster';
import { cliffEdgesOf } from './relief';

// Where a party arrives on a fixed map that has no start area.

/** A patch this much smaller than the largest is a yard or a closet, and not where the encounter is played. */
const MIN_SHARE = 1 / 8;
/** In lengths of the party's area: how much clear ground it likes to have ahead, and between it and the others. */
const ROOM_AHEAD = 2;

/** The part of the map that has something to stand on. */
export function groundBox(scene: Scene): Box {
  const [map, picture] = [boundsOf(scene), scene.backdrop?.box ?? boundsOf(scene)];
  const [left, top] = [Math.max(map.left, picture.left), Math.max(map.top, picture.top)];
  const [right, bottom] = [Math.min(map.right, picture.right), Math.min(map.bottom, picture.bottom)];
  return left < right && top < bottom ? { left, top, right, bottom } : map;
}

const isOpenToAll = ({ foot, vehicles }: FeatureOf<'zone'>): boolean => foot && vehicles === 'monstrous';

/** What is no place to arrive: water, and under rules that count in zones, those that keep someone out. */
export function badGround(view: Reader, zoned: boolean): Ring[] {
  const zones = zoned ? view.featuresOf('zone') : [];
  return [
    ...view.featuresOf('area').filter(({ surface }) => surface === 'water'),
    ...view.featuresOf('hazard').filter((hazard) => effectOf(hazard) === 'deep' && !hazard.hidden),
    ...(zones.some(isOpenToAll) ? zones.filter((zone) => !isOpenToAll(zone)) : []),
  ].map(({ outline }) => outline);
}

const WALLS_A_SLICE = 5000;

/** What the scenery leaves open. On a large map, working it out is most of the cost of an arrival. */
export interface GroundMap extends ReturnType<Raster['patches']> {
  raster: Raster;
  clearances: Uint16Array;
  isTraced: boolean;
  doors: Point[];
}

/** Doors are left open, so that the rooms of one building are one patch. */
export function* mapGround(view: Reader, zoned: boolean): Sliced<GroundMap> {
  const [raster, doors] = [new Raster(groundBox(view.scene)), [] as Point[]];
  let isTraced = false;
  for (const [count, wall] of view.featuresOf('wall').entries()) {
    if (count % WALLS_A_SLICE === 0) yield;
    isTraced ||= wall.style === 'traced';
    if (wall.style === 'door') doors.push(between(wall.from, wall.to, 0.5));
    else if (isStanding(wall)) raster.blockLine(wall.from, wall.to);
  }
  for (const solid of [...view.featuresOf('building'), ...view.featuresOf('prop')])
    if (isStanding(solid)) raster.blockShape(outlineOf(solid));
  for (const outline of [...badGround(view, zoned), ...cliffEdgesOf(view).map((edge) => edge.outline)])
    raster.blockShape(outline);
  yield;
  const clearances = raster.clearances();
  yield;
  return { raster, clearances, isTraced, doors, ...raster.patches() };
}

const best = <Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined => {
  let [found, most]: [Item | undefined, number] = [undefined, -Infinity];
  for (const item of items) {
    const value = score(item);
    if (value > most) [found, most] = [item, value];
  }
  return found;
};

/**
 * Nothing marks the solid rock of a traced map, which may be larger than its floor. The floor is where units stand and doors
 * are. Failing those, it touches every wall, while each mass of rock touches only its own, and runs to the picture's edge.
 */
function playedPatch({ patches, patchAt, isTraced, doors }: GroundMap, others: readonly Point[]): Patch | undefined {
  const largest = best(patches, ({ dots }) => dots.length);
  const isRoomy = ({ dots }: Patch): boolean => dots.length >= (largest?.dots.length ?? 0) * MIN_SHARE;
  const known = [...others, ...(isTraced ? doors : [])].flatMap((point) => patchAt(point) ?? []);
  // A narrow dungeon is small beside its rock, but has most of the walls.
  const most = best(patches, ({ shore }) => shore)?.shore ?? 0;
  const inUse = known.filter((patch) => isRoomy(patch) || (isTraced && patch.shore >= most / 2));
  if (inUse.length > 0) return best(inUse, ({ dots }) => dots.length);
  if (!isTraced) return largest;
  const isFloor = (patch: Patch): boolean => isRoomy(patch) || patch.shore >= 2 * Math.sqrt(largest?.dots.length ?? 0);
  return best(patches.filter(isFloor), ({ shore, edge }) => shore * (edge > 0 ? 0.7 : 1)) ?? largest;
}

/** A start area of about this size, facing along open ground. */
export function openGround(view: Reader, ground: GroundMap, size: Pick<StartArea, 'length' | 'width'>): StartArea {
  const { left, top, right, bottom } = groundBox(view.scene);
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const usual = { x: (left + middle.x) / 2, y: middle.y };
  const others = view.units().flatMap(({ present, pose }) => (present && pose.altitude === 0 ? pose : []));
  const { raster, clearances } = ground;
  const radius = Math.max(size.length, size.width) / 2 + 1;
  const room = ROOM_AHEAD * 2 * radius;

  const dots = playedPatch(ground, others)?.dots ?? [];
  const clearanceOf = (dot: number): number => Math.min(radius, (clearances[dot] as number) * raster.step);
  const widest = clearanceOf(best(dots, clearanceOf) ?? 0);
  let [centre, least] = [usual, Infinity];
  for (const dot of dots) {
    if (clearanceOf(dot) < widest) continue;
    const point = raster.pointOf(dot);
    const away = distance(point, usual);
    if (away >= least) continue;
    // Anywhere else on the map is better than on top of those who are there.
    const cost = others.some((other) => distance(other, point) < room) ? away + right + bottom : away;
    if (cost < least) [centre, least] = [point, cost];
  }

  const runAlong = (heading: number): number => {
    let run = 0;
    while (run < room && raster.isOpen(toward(centre, heading, run + raster.step))) run += raster.step;
    return run;
  };
  const inward = bearing(centre, { x: middle.x + radius, y: middle.y });
  const headings = gridOf(view.scene).directions.map(({ degrees }) => degrees);
  const heading = best(headings, (each) => runAlong(each) - Math.abs(turnBetween(each, inward)) / 1000) as number;
  return { ...size, centre, heading, speed: 0 };
}
