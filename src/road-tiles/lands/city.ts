import { areaOf, breadthOf } from '../../geometry/carve';
import type { Chance } from '../../geometry/chance';
import { add, between, distance, type Point } from '../../geometry/point';
import { holds, middle, type Polygon } from '../../geometry/polygon';
import { distanceToRing } from '../../geometry/ring';
import { builderOf } from '../../world/lands/city';
import { lamp, type NewFeature, prop, xyOf } from '../../world/scenery';
import type { Layout, Place, Plot } from './layout';
import { blocksIn, type Lot, lotsOf, onMap, STREET_HEADING } from './street-plan';

const LAMPS = { spacing: 5, out: -0.4, reach: 4.2 };

/** Small tiles have small blocks, and would otherwise be bare. */
function isRoomy(outline: Polygon, pitch: number): boolean {
  const least = Math.min(1.3, pitch * 0.075);
  return breadthOf(outline) > least && areaOf(outline) > 1.5 * least ** 2;
}

/** A point on the plan, in pitches from the tile's centre. */
const from = ({ centre, pitch }: Place, x: number, y: number): Point =>
  add(centre, onMap({ x: x * pitch, y: y * pitch }));

/** Three at most, each inside the lot and clear of the others. */
function treesIn(lot: Polygon, chance: Chance): NewFeature[] {
  const trees: NewFeature<'prop'>[] = [];
  for (const corner of lot) {
    const at = between(middle(lot), corner, 0.48);
    const apart = trees.map(({ centre, width }) => distance(centre, at) - width / 2);
    const radius = Math.min(chance(0.6, 0.8), distanceToRing(lot, at), ...apart);
    if (radius > 0.4 && trees.length < 3) trees.push(prop('tree', xyOf(at), 2 * radius));
  }
  return trees;
}

function buildOn(plot: Plot, { outline: planned, use, chance }: Lot): NewFeature[] {
  const outline = planned.map(onMap);
  if (!holds(plot.outline, middle(outline))) return [];
  if (use === 'building')
    return plot
      .cut(outline)
      .filter((part) => isRoomy(part, plot.pitch))
      .slice(0, 2)
      .map(builderOf(chance, STREET_HEADING));
  return use === 'park' ? treesIn(outline, chance) : [];
}

/** On one side of a road and then the other. Where there is no road, they hang over the crossings. */
function lampsOn(plot: Plot): NewFeature[] {
  if (plot.roads.every(({ fades }) => fades))
    return [-0.25, 0.25].map((y) => ({ ...lamp(xyOf(from(plot, 0, y)), LAMPS.reach), bare: true }));
  return plot
    .roadside(Math.max(LAMPS.spacing, plot.pitch / 6), LAMPS.out)
    .filter((_, index) => index % 4 === 0 || index % 4 === 3)
    .map((spot) => lamp(xyOf(spot), LAMPS.reach));
}

const SIDE = Math.sqrt(3) / 4;

export const city: Layout = {
  verge: 0.6,
  ways: (place) => [
    [from(place, 0, -0.5), from(place, 0, 0.5)],
    ...[-0.25, 0.25].map((y) => [from(place, -SIDE, y), from(place, SIDE, y)]),
  ],
  scenery: (plot) => [
    ...blocksIn(plot.box, plot.pitch)
      .flatMap((block) => lotsOf(block, plot.pitch, plot.seed))
      .flatMap((lot) => buildOn(plot, lot)),
    ...lampsOn(plot),
  ],
};
