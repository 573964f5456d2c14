import { distanceTo } from '../../geometry/carve';
import type { Point } from '../../geometry/point';
import { convexHull, middle, overlap, type Polygon } from '../../geometry/polygon';
import { type Feature, isSolid, middleOf, outlineOf } from '../../world/feature';
import { type Land, landAt, spansBetween, spansOf } from '../../world/lands/land';
import { rounded } from '../../world/reshape';
import type { Route, Scene } from '../../world/scene';
import { isScenery, sceneryIdOn, withFeature } from '../hazards';
import { spoilsPiece } from '../pieces/build';
import type { Tile } from '../tile';
import { clearingsOn } from './clearings';
import type { Layout, Stretch } from './layout';
import { placeOf, plotOf } from './plot';

export type LayoutOf = (land: Land) => Layout;

/** The ground that a feature closes to a vehicle, if any. */
function groundClosedBy(feature: Feature): Polygon | null {
  if (isSolid(feature)) return outlineOf(feature);
  return feature.kind === 'hazard' && feature.style === 'deep-water' ? convexHull(feature.outline) : null;
}

/** Only the middle half of the blend between two legs has scenery of both. */
const BLEND_UNUSED = 0.18;

/** The part of a land's leg, near `x`, that is over a tile from either end. */
function unmixedOf(route: Route, land: Land, x: number): Stretch {
  const { pitch } = route;
  const spans = spansOf(route);
  const stretches = spans.flatMap((span, index) =>
    span.land === land ? { left: span.from + pitch, right: (spans[index + 1]?.from ?? Infinity) - pitch } : [],
  );
  return stretches.find(({ right }) => right + 2 * pitch > x) as Stretch;
}

/** A tile with its land's scenery, in place of any that it had, and round all else that is on it. `open` is any other ground to keep clear. */
export function withScenery(
  { seed, route }: Pick<Scene, 'seed' | 'route'>,
  laid: Tile,
  layoutOf: LayoutOf,
  open: readonly Polygon[] = [],
  isLaid = true,
): Tile {
  const { pitch } = route as Route;
  const bare = { ...laid, features: laid.features.filter((feature) => !isScenery(feature)) };
  const place = placeOf(seed, bare.at, pitch);
  const spans = spansBetween(
    route as Route,
    place.box.left + BLEND_UNUSED * pitch,
    place.box.right - BLEND_UNUSED * pitch,
  );
  const lands = [...new Set(spans.map(({ land }) => land))];
  const isPlain = !bare.piece && bare.cliffs.length + bare.features.length === 0;
  const plot = plotOf(place, bare.roads, [...clearingsOn(place, bare, lands.map(layoutOf), isLaid), ...open], isPlain);
  const taken: { land: Land; ground: Polygon }[] = [];
  let tile = bare;
  for (const land of lands) {
    const isHere = (point: Point): boolean =>
      distanceTo(place.outline, point) === 0 && landAt(route as Route, point) === land;
    for (const piece of layoutOf(land).scenery(plot, unmixedOf(route as Route, land, place.centre.x))) {
      const feature: Feature = { id: sceneryIdOn(tile), ...rounded(piece) };
      const ground = groundClosedBy(feature);
      if (!isHere(ground ? middle(ground) : middleOf(feature))) continue;
      if (feature.kind === 'lamp' && spoilsPiece(bare, pitch, 'lamp', feature.centre)) continue;
      if (ground && !plot.fits(ground)) continue;
      // One land's trees must not stand in the next one's lake.
      const own = feature.kind === 'hazard' ? convexHull(feature.outline) : ground;
      if (own && taken.some((other) => other.land !== land && overlap(other.ground, own))) continue;
      if (own) taken.push({ land, ground: own });
      tile = withFeature(tile, feature);
    }
  }
  return tile;
}
