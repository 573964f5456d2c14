import { areaOf, breadthOf, within } from '../../geometry/carve';
import { pick } from '../../geometry/chance';
import { clip } from '../../geometry/clip';
import { between, type Point } from '../../geometry/point';
import { boxAround, centreOfBox, cornersOfBox, grow, middle, type Polygon, rectangle } from '../../geometry/polygon';
import { newHazard } from '../hazard';
import { builderOf, lotsIn } from '../lands/city';
import { area, type NewFeature, prop, road, xyOf } from '../scenery';
import type { Site } from './site';

const [AVENUE, STREET] = [5, 3.6];
/** Between the middles of one street and the next. */
const BLOCK = { across: 18, down: 14 };
const LEAST_BLOCK = 10;
/** A slanting street runs this far off the map, so that its end does not show. */
const BEYOND = 1.3;
const PAVEMENT = 1;
/** The party lines up before the first crossing. */
const FIRST_CROSSING = 12;

/** A street's middle: how far south it is, or how far east where it meets the avenue. */
type Line = { at: number; width: number };

/** A line off each end of the map closes the outermost blocks. */
const withEdges = (lines: Line[]): Line[] => [{ at: -1e3, width: 0 }, ...lines, { at: 1e3, width: 0 }];

/** The ground between each line and the next, as a test of how far a point is inside each side. */
function stripsOf(lines: Line[], place: (point: Point) => number, stretch = 1): ((block: Polygon) => Polygon)[] {
  const kept = ({ width }: Line): number => (width / 2 + PAVEMENT) * stretch;
  return withEdges(lines).flatMap((before, i, all) => {
    const after = all[i + 1];
    if (!after) return [];
    return (block: Polygon) =>
      clip(
        clip(block, (point) => place(point) - before.at - kept(before)),
        (point) => after.at - kept(after) - place(point),
      );
  });
}

function park(site: Site, lot: Polygon): void {
  const heart = middle(lot);
  site.newFeatures.push(area('grass', ...within(lot, lot, 0.3).map(xyOf)));
  for (const corner of lot) site.fit([prop('tree', xyOf(between(heart, corner, 0.56)), site.chance(1.1, 1.7))]);
  site.mark(heart, 'Park');
}

/** Somewhere to turn, and a little cover. */
function yard(site: Site, lot: Polygon): void {
  const { chance } = site;
  const heart = middle(lot);
  site.newFeatures.push(area('paving', ...lot.map(xyOf)));
  site.fit([newHazard('oil', rectangle(heart, 1.8, 1.8, 45))]);
  for (const corner of lot) {
    const at = xyOf(between(heart, corner, 0.62));
    site.fit([
      pick(chance, [prop('container', at, 0.7, 1.5), prop('barrels', at, 0.8), prop('wreck', at, 0.7, 1.4, 20)]),
    ]);
  }
  site.mark(heart, 'Yard');
}

function buildBlock(site: Site, block: Polygon, nth: number): void {
  const { chance } = site;
  const lots = lotsIn(block, 0, 5.4, chance).filter((lot) => breadthOf(lot) > 1.1 && areaOf(lot) > 2);
  const { top, bottom } = boxAround(block);
  const isOnAStreet = (lot: Polygon): boolean =>
    lot.some(({ y }) => y > 1 && y < site.height - 1 && Math.min(y - top, bottom - y) < 0.01);
  const open =
    lots.length > 1 &&
    nth % 3 !== 2 &&
    pick(
      chance,
      lots.filter(isOnAStreet).filter((lot) => breadthOf(lot) > 2.8),
    );
  for (const lot of lots) if (lot !== open) site.lay(builderOf(chance, 0)(lot));
  if (open) (nth % 3 === 0 ? park : yard)(site, open);
  if (lots.length > 0 && chance() < 0.3) site.mark(centreOfBox(boxAround(block)), pick(chance, ['Towers', 'Heights']));
}

/** A grid of streets on both sides of an avenue. Gives how far south the avenue lies. */
export function district(site: Site): number {
  const { width, height, slant, chance } = site;
  const y = height < 14 ? 3 : Math.round(height * chance(0.45, 0.55));
  const steps = (from: number, step: number, low: number, high: number): number[] => {
    const first = from - Math.floor((from - low) / step) * step;
    return Array.from({ length: Math.max(0, Math.floor((high - first) / step) + 1) }, (_, i) => first + i * step);
  };
  // Vehicles stop slowly, so even a shallow map has a way round the block.
  const down = Math.max(LEAST_BLOCK, Math.min(BLOCK.down, y - 3, height - y - 3));
  const rows = [...new Set([...steps(y, down, 3, height - 3), y])]
    .sort((a, b) => a - b)
    .map((at) => ({ at, width: at === y ? AVENUE : STREET }));
  const [west, east] = [-slant * y, width + slant * (height - y)];
  const columns = steps(FIRST_CROSSING + Math.round(chance(0, 5)), BLOCK.across, west + 4, east - 4).map((at) => ({
    at: at + Math.round(chance(-2, 2)),
    width: STREET,
  }));
  const crossing = ({ at }: Line): NewFeature[] => {
    const [top, bottom] =
      slant === 0
        ? [0, height]
        : [Math.max(-BEYOND, y - (width + BEYOND - at) / slant), Math.min(height + BEYOND, y + (at + BEYOND) / slant)];
    return bottom - top < 1
      ? []
      : [road('street', STREET, [at + (y - top) * slant, top], [at + (y - bottom) * slant, bottom])];
  };
  const along = rows
    .toSorted((a, b) => b.width - a.width)
    .map((row) => road('street', row.width, [0, row.at], [width, row.at]));
  site.lay(...along, ...columns.flatMap(crossing));
  for (const { at } of columns.slice(1, 2)) site.mark({ x: at, y }, 'Cross');

  const map = cornersOfBox(grow({ left: 0, top: 0, right: width, bottom: height }, -0.1));
  const downs = stripsOf(columns, (point) => point.x + (point.y - y) * slant, Math.hypot(1, slant));
  stripsOf(rows, (point) => point.y)
    .flatMap((across) => downs.map((strip) => strip(across(map))))
    .filter((block) => breadthOf(block) > 1)
    .forEach((block, nth) => {
      buildBlock(site, block, nth);
    });
  return y;
}
