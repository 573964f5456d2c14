import { pick } from '../../geometry/chance';
import type { Point } from '../../geometry/point';
import { holds, middle } from '../../geometry/polygon';
import { isSolid, outlineOf } from '../feature';
import { type NewFeature, xyOf, zone } from '../scenery';
import type { Site } from './site';

export interface Naming {
  /** For a zone with no landmark, by whether a street or the main track runs through it. */
  onRoad: readonly string[];
  offRoad: readonly string[];
  epithets: readonly string[];
}

/** The share of a zone that solids take up, at which it gives each kind of cover. */
// biome-ignore format: a table
const COVER = [['heavy', 0.24], ['medium', 0.14], ['light', 0.05], ['none', 0]] as const;

/** How far a corner that four zones share may stray, as a share of a side. They stay convex. */
const STRAY = 0.14;

const areaOf = (newFeature: NewFeature): number =>
  'length' in newFeature && 'material' in newFeature ? newFeature.length * newFeature.width : 0;

/** Four-sided zones of about `side` that tile the site, each named after what is in it. */
export function zonesOn(
  site: Site,
  side: number,
  roadY: number,
  { onRoad, offRoad, epithets }: Naming,
): NewFeature<'zone'>[] {
  const { width, height, chance } = site;
  const [columns, rows] = [width, height].map((length) => Math.max(2, Math.round(length / side))) as [number, number];
  const along = (i: number, count: number): number => (i + (i % count === 0 ? 0 : chance(-STRAY, STRAY))) / count;
  const corners = Array.from({ length: rows + 1 }, (_, r) =>
    Array.from({ length: columns + 1 }, (_, q) => ({ x: width * along(q, columns), y: height * along(r, rows) })),
  );
  const corner = (q: number, r: number): Point => corners[r]?.[q] as Point;
  const solids = site.newFeatures.flatMap((newFeature) => {
    const feature = { id: '', ...newFeature };
    return isSolid(feature) ? { at: middle(outlineOf(feature)), area: areaOf(newFeature) } : [];
  });
  const used = new Set<string>();
  return Array.from({ length: rows * columns }, (_, i) => {
    const [q, r] = [i % columns, Math.floor(i / columns)];
    const outline = [corner(q, r), corner(q + 1, r), corner(q + 1, r + 1), corner(q, r + 1)];
    const plain = holds(outline, { x: middle(outline).x, y: roadY }) ? onRoad : offRoad;
    const noun = site.landmarks.find(({ at }) => holds(outline, at))?.noun ?? pick(chance, plain);
    const free = epithets.map((epithet) => `${epithet} ${noun}`).filter((name) => !used.has(name));
    const name = free.length > 0 ? pick(chance, free) : `${noun} ${i + 1}`;
    used.add(name);
    const built = solids.reduce((sum, { at, area }) => sum + (holds(outline, at) ? area : 0), 0);
    const [cover] = COVER.find(([, share]) => (built * rows * columns) / (width * height) >= share) ?? COVER[3];
    return { ...zone(name, ...outline.map(xyOf)), cover };
  });
}
