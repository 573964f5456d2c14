import { bearing, toward } from '../../geometry/angle';
import { breadthOf, distanceTo, within } from '../../geometry/carve';
import { type Chance, chanceOf, lump, pick } from '../../geometry/chance';
import { between, distance, type Point } from '../../geometry/point';
import { convexHull, middle, overlap, type Polygon, rectangle, sidesOf } from '../../geometry/polygon';
import { newHazard } from '../../world/hazard';
import { type MassKind, mass } from '../../world/lands/mass';
import { area, LAMP_REACH, lamp, madeOf, type NewFeature, prop, xyOf } from '../../world/scenery';
import { type Field, fieldsIn } from './fields';
import type { Layout, Plot } from './layout';

const COPSE: MassKind = { land: 'country', form: 'copse', name: 'Copse', height: 12 };
const HEDGE: MassKind = {
  land: 'country',
  form: 'hedge',
  name: 'Hedge',
  height: 2,
  material: madeOf('fence').material,
};
const A_TREE_WIDE = 1.3;
const HEDGE_WIDTH = 0.72;
/** A larger tile has no more hedges than one of this pitch. */
const FULLY_HEDGED = 20;

/** Places in a field, from its middle outwards. */
const spotsIn = ({ outline }: Field, chance: Chance): Point[] =>
  [0, 0.8, 1.2, 1.5, 1.8, 2, 2, 2.2, 2.2, 2.4].map((out) => toward(middle(outline), chance(0, 360), out));

function farmOn(plot: Plot, field: Field, chance: Chance): NewFeature[] {
  const square = bearing(field.outline[0] as Point, field.outline[1] as Point);
  const roof = pick(chance, ['tile', 'thatch', 'slate'] as const);
  const kinds = [
    { name: 'Farmhouse', roof, length: 1.9, width: 1.25, heading: square },
    { name: 'Barn', roof: 'metal', length: 2.1, width: 1.2, heading: square + 90 },
  ] as const;
  const built: Polygon[] = [];
  const buildings = kinds.flatMap((kind): NewFeature<'building'>[] => {
    const groundAt = (centre: Point, more = 0): Polygon =>
      rectangle(centre, kind.length + more, kind.width + more, kind.heading);
    const centre = spotsIn(field, chance).find(
      (spot) => plot.fits(groundAt(spot)) && built.every((other) => !overlap(other, groundAt(spot))),
    );
    if (!centre) return [];
    built.push(groundAt(centre, 1));
    return [{ kind: 'building', ...madeOf('building'), ...kind, centre }];
  });
  if (built.length === 0) return [];
  const yard = convexHull(built.flat());
  const light = lamp(xyOf(between(middle(yard), yard[0] as Point, 0.8)), LAMP_REACH * 0.7);
  return [area('dirt', ...yard.map(xyOf)), ...buildings, light];
}

function featuresOn(plot: Plot, field: Field): NewFeature[] {
  const { outline, use, key } = field;
  const chance = chanceOf(plot.seed, key);
  const centre = middle(outline);
  // A field that lies across a border has one farm or pond, and not one on each side.
  const isOurs = distanceTo(plot.outline, centre) === 0;
  if (use === 'farm') return isOurs ? farmOn(plot, field, chance) : [];
  if (use === 'copse') {
    const stand = within(convexHull(lump(chance, centre, 3.6, 8, 0.2)), outline, 0.5);
    return plot
      .cut(stand)
      .filter((part) => breadthOf(part) > A_TREE_WIDE)
      .slice(0, 2)
      .map((part) => mass(COPSE, part, key));
  }
  if (use === 'pond') {
    const ponds = spotsIn(field, chance)
      .slice(0, 5)
      .map((spot) => convexHull(lump(chance, spot, 1.55, 9, 0.15)));
    const pond = isOurs && ponds.find(plot.fits);
    return pond ? [newHazard('shallows', pond, { name: 'Pond' })] : [];
  }
  return use === 'meadow' ? [prop('tree', xyOf(toward(centre, chance(0, 360), 1)), chance(1.3, 1.8))] : [];
}

/** Along a field's top and its right, stopping short of the corners, which are its gateways. */
function hedgesOf(plot: Plot, { outline, key }: Field, yards: readonly Polygon[]): NewFeature[] {
  const chance = chanceOf(plot.seed, key, 1);
  const share = 0.42 * Math.min(1, (FULLY_HEDGED / plot.pitch) ** 2);
  return sidesOf(outline)
    .slice(0, 2)
    .filter(() => chance() < share)
    .flatMap(([from, to]) => {
      const heading = bearing(from, to);
      const whole = rectangle(between(from, to, 0.5), distance(from, to) - 1.6, HEDGE_WIDTH, heading);
      const isLong = (part: Polygon): boolean => sidesOf(part).some((side) => distance(...side) > 1.3);
      return plot
        .cut(whole)
        .filter((part) => isLong(part) && !yards.some((yard) => overlap(yard, part)))
        .map((part) => mass(HEDGE, part, key, heading));
    });
}

/** Mostly open, so that leaving the road is a fair choice. */
export const country: Layout = {
  verge: 2,
  scenery(plot) {
    const fields = fieldsIn(plot.seed, plot.box);
    const features = fields.flatMap((field) => featuresOn(plot, field));
    const yards = features.flatMap((feature) => ('outline' in feature ? [feature.outline] : []));
    return [...features, ...fields.flatMap((field) => hedgesOf(plot, field, yards))];
  },
};
