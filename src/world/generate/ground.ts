import { toward } from '../../geometry/angle';
import { lump, pick } from '../../geometry/chance';
import { between, type Point } from '../../geometry/point';
import { convexHull, overlap, rectangle } from '../../geometry/polygon';
import { type HazardStyle, newHazard } from '../hazard';
import { type NewFeature, prop, xyOf } from '../scenery';
import { groundAlong, legsOf, type Site } from './site';

// Ground that matters. None of it is hidden, and it leaves the middle of the main road clear.

const blob = (site: Site, style: HazardStyle, at: Point, radius: number): NewFeature<'hazard'> =>
  newHazard(style, lump(site.chance, at, radius, 9, 0.3));

export const mire = (site: Site, at: Point): boolean =>
  site.fit([blob(site, 'mud', at, site.chance(1.8, 3.2))]) && site.mark(at, 'Mire');

export const dunes = (site: Site, at: Point): boolean =>
  site.fit([blob(site, 'sand', at, site.chance(2.4, 5))]) && site.mark(at, 'Dunes');

export function minefield(site: Site, at: Point): boolean {
  const centre = { x: Math.round(at.x), y: Math.round(at.y) };
  const outline = rectangle(centre, 4, pick(site.chance, [2, 4]), pick(site.chance, [0, 90]));
  return site.fit([newHazard('mines', outline, { name: 'Minefield' })]) && site.mark(at, 'Minefield');
}

export function blaze(site: Site, at: Point): boolean {
  const way = site.chance(0, 360);
  const hulk = prop('wreck', xyOf(toward(at, way, 1.5)), 0.75, 1.55, way + 70);
  return site.fit([blob(site, 'fire', at, 1.5), hulk]);
}

/** Mud across a side track, well away from the `main` roads. It is laid before anything is built. */
export function slough(site: Site, { line }: NewFeature<'road'>, main: readonly NewFeature<'road'>[]): void {
  const { from, to } = pick(site.chance, legsOf(line));
  const mud = blob(site, 'mud', between(from, to, 0.6), site.chance(1.8, 2.3));
  const kept = main.flatMap((road) => groundAlong(road.line, road.width + 2));
  const ground = convexHull(mud.outline);
  if (!kept.some((each) => overlap(each, ground))) site.lay(mud);
}

/** Oil along the edge of a road that runs east and west. `at` is in its outermost lane. */
export function spill(site: Site, at: Point): void {
  const streak = lump(site.chance, { x: 0, y: 0 }, 1, 9, 0.12);
  site.lay(
    newHazard(
      'oil',
      streak.map(({ x, y }) => ({ x: at.x + x * 1.8, y: at.y + y * 0.78 })),
    ),
  );
}
