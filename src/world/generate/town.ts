import { pick } from '../../geometry/chance';
import type { Point } from '../../geometry/point';
import { type NewFeature, road } from '../scenery';
import { mire, slough } from './ground';
import { copse, field, outcrop, pond, stain, tree } from './nature';
import type { Site } from './site';
import { buildBeside, crossStreet, lane, lineWithHouses, PREMISES } from './works';

const [MAIN_STREET, SIDE_STREET] = [4, 3];
/** Between one side street and the next. */
const BLOCK = { across: 23, down: 16 };
const OUTSKIRTS = 5;
const MIN_DEPTH = 9;

/** Vehicles stop slowly, so every side street loops back to the main one. They nest, on one side of it. */
function loops({ width, height, slant, chance }: Site, centre: Point, side: number): NewFeature<'road'>[] {
  const room = {
    across: Math.min(centre.x, width - centre.x) - OUTSKIRTS,
    down: Math.min(centre.y, height - centre.y) - OUTSKIRTS,
  };
  const count = Math.max(1, Math.floor(Math.min(room.across / BLOCK.across, room.down / BLOCK.down) * 0.8));
  return Array.from({ length: count }, (_, i) => i + 1).flatMap((ring) => {
    const across = Math.floor(Math.min(room.across, ring * BLOCK.across * (1 + slant / 3))) - 0.5;
    const down = Math.floor(Math.min(room.down, across / (slant * 2.7), ring * BLOCK.down + chance(-2, 3))) + 0.5;
    if (down < MIN_DEPTH || across < MIN_DEPTH) return [];
    const [y, inset] = [centre.y + side * down, across - down * slant];
    return road(
      'street',
      SIDE_STREET,
      [centre.x - across, centre.y],
      [centre.x - inset, y],
      [centre.x + inset, y],
      [centre.x + across, centre.y],
    );
  });
}

/** Gives how far south the main street lies. */
export function town(site: Site): number {
  const { width, height, chance } = site;
  // A narrow map has room for houses on one side only.
  const y = height < 14 ? 3 : Math.round(height * chance(0.45, 0.55));
  const centre = { x: Math.round(width * chance(0.45, 0.55)), y };
  const streets = [road('street', MAIN_STREET, [0, centre.y], [width, centre.y])];
  if (width >= 16) streets.push(crossStreet(site, centre, MAIN_STREET));
  const rings = [-1, 1].flatMap((side) => loops(site, centre, side));
  streets.push(...rings);
  const reach = Math.max(18, ...rings.map(({ line }) => centre.x - (line[0] as Point).x));
  const lanes = [-1, 1].flatMap((end) =>
    width / 2 - reach < 14
      ? []
      : lane(site, { x: centre.x + end * (reach + 7), y: centre.y }, pick(chance, [-1, 1]), 1.8),
  );
  site.lay(...streets, ...lanes);
  for (const each of lanes) slough(site, each, streets);
  site.mark(centre, 'Cross');

  const { market, chapel, warehouse, garage, farm } = PREMISES;
  const works = [market, chapel, warehouse, garage];
  for (let i = Math.min(site.share(900), 2 + rings.length); i > 0; i--)
    buildBeside(site, works[i % works.length] as typeof market, rings.length > 0 ? rings : streets);
  for (const each of lanes) buildBeside(site, farm, [each]);
  const odds = ({ x, y }: Point): number =>
    Math.max(0.06, 1.5 - Math.hypot(x - centre.x, (y - centre.y) * 1.25) / reach);
  for (const street of streets) lineWithHouses(site, street, odds);

  site.strew(site.share(3500), pond);
  site.strew(site.share(3000) + 1, mire);
  site.strew(site.share(520), field);
  site.strew(site.share(700), copse);
  site.strew(site.share(3000), (_, at) => outcrop(site, at) && stain(site, 'scrub', at, chance(4, 7)));
  site.strew(site.share(220) + 2, tree);
  return centre.y;
}
