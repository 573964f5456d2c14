import { toward } from '../../geometry/angle';
import { lump, somewhereIn } from '../../geometry/chance';
import type { Point } from '../../geometry/point';
import { octagon, rectangle } from '../../geometry/polygon';
import { newHazard } from '../hazard';
import { area, cliff, patch, prop, ramp, thicket, wall, xyOf } from '../scenery';
import type { Site } from './site';

// Natural scenery. Each builder returns whether it found room.

export function lone(
  site: Site,
  kind: 'tree' | 'rock' | 'barrels' | 'tyres' | 'scrap',
  at: Point,
  width: number,
): boolean {
  return site.fit([prop(kind, xyOf(at), width)], [octagon(at, width + 0.05)]);
}

export const tree = (site: Site, at: Point): boolean => lone(site, 'tree', at, site.chance(1, 1.8));

function cluster(site: Site, kind: 'tree' | 'rock', at: Point, radius: number, largest: number): boolean {
  if (!lone(site, kind, at, largest)) return false;
  const tries = Math.round(radius * radius * 2.4);
  for (let i = 0; i < tries; i++)
    lone(site, kind, somewhereIn(site.chance, at, radius), largest * site.chance(0.75, 1) * (1 - (0.55 * i) / tries));
  return true;
}

export const copse = (site: Site, at: Point): boolean =>
  cluster(site, 'tree', at, site.chance(2, 4.2), site.chance(1.9, 2.5)) && site.mark(at, 'Copse');

export const outcrop = (site: Site, at: Point): boolean =>
  cluster(site, 'rock', at, site.chance(1.6, 2.6), site.chance(1.2, 2.6)) && site.mark(at, 'Rocks');

export const bushes = (site: Site, at: Point): boolean => site.fit([thicket(xyOf(at), site.chance(0.8, 1.7))]);

/** A stain on the ground, which anything may stand on. */
export function stain(site: Site, surface: 'scrub' | 'dirt' | 'grass', at: Point, radius: number): true {
  site.newFeatures.unshift(area(surface, ...lump(site.chance, at, radius, 9, 0.45).map(xyOf)));
  return true;
}

/** A pond of more than this radius is deep. */
const WADED = 3.1;

export function pond(site: Site, at: Point): boolean {
  const radius = site.chance(2.2, 4);
  const water = newHazard(radius > WADED ? 'deep-water' : 'shallows', lump(site.chance, at, radius, 8, 0.4));
  if (!site.fit([water])) return false;
  for (let i = 0; i < 5; i++) tree(site, toward(at, site.chance(0, 360), radius + 0.9));
  return site.mark(at, 'Pond');
}

export function field(site: Site, at: Point): boolean {
  const [across, down] = [Math.round(site.chance(5, 14)), Math.round(site.chance(4, 8))];
  const [left, top] = [Math.round(at.x - across / 2), Math.round(at.y - down / 2)];
  const foot = top + down + 0.5;
  const fence = site.chance() < 0.45 ? wall('fence', 'dm', [left, foot], [left + across, foot]) : [];
  const plot = rectangle({ x: left + across / 2, y: top + down / 2 }, down + 1.4, across + 1.4, 0);
  return site.fit([patch('field', [left, top, across, down]), ...fence], [plot]) && site.mark(at, 'Fields');
}

/** A cliff that can be driven round. Some have a ramp at the lip, with a clear run up and a clear landing. */
export function escarpment(site: Site, at: Point): boolean {
  const { chance } = site;
  const way = 90 + Math.floor(chance(0, 24)) * (site.slant === 0 ? 45 : 60);
  const reach = Math.min(chance(5, 11), site.height / 4);
  const line = [-1, -0.6, -0.25, 0.25, 0.6, 1].map((share) => {
    const back = Math.abs(share) < 0.5 ? 0 : share * share * reach * chance(0.1, 0.6);
    return xyOf(toward(toward(at, way - 90, share * reach), way, -back));
  });
  const run = rectangle(toward(at, way, 1.5), 15, 3.4, way);
  const launches = chance() < 0.6 && site.isFree(run);
  if (!site.fit([cliff(...line)])) return false;
  if (launches) site.lay(ramp(xyOf(toward(at, way, -1)), 2, 1.6, way % 360));
  if (launches) site.reserve(run);
  return site.mark(at, launches ? 'Leap' : 'Bluff');
}
