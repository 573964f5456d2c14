import { toward } from '../../geometry/angle';
import { add, distance, type Point } from '../../geometry/point';
import { boxAround, boxesMeet } from '../../geometry/polygon';
import { tileOutline } from '../../road/lattice';
import { isBelow, type Tile } from '../../road/tile';
import type { Feature } from '../../world/feature';
import { mix, SHADOW, shade, TERRAIN, translucent } from '../palette';
import { type Brush, common, fillDisc, spread } from '../terrain/brush';
import { type Chance, pick, scatter, somewhereIn, swell } from '../terrain/noise';
import { paintRock } from '../terrain/rocks';
import { fall } from '../terrain/shadows';
import { paintTree } from '../terrain/trees';
import { brinkOf, depthIn, faceDepth } from './brink';
import { ruinLength } from './ruins';
import { clearOfRoads } from './stretches';

// Bushes, saplings and stones. They have no effect on play, so they keep clear of all that does.

const SPACING = 1.7;
const BUSHES = ['#5A7449', '#5A7449', '#66794A', '#7F8448'];
const STONE = mix(TERRAIN.rock, TERRAIN.scrub, 0.3);
const SOFT_SHADOW = translucent(SHADOW.colour, 0.2);

function clearOfFeature(feature: Feature, point: Point): number {
  if (!('centre' in feature)) return Infinity;
  const reach = feature.kind === 'screen' ? feature.radius : Math.max(feature.length, feature.width) * 0.7;
  return distance(feature.centre, point) - reach;
}

/** Gives the radius of the free ground round a point of a tile. */
function roomOn(tile: Tile, pitch: number): (point: Point) => number {
  const cliffs = tile.cliffs.map((cliff) => ({ cliff, brink: brinkOf(tile, cliff, pitch) }));
  const roads = tile.roads.map((road) => ({ ...road, end: Math.min(1, road.end + ruinLength(road, pitch) / pitch) }));
  return (point) =>
    Math.min(
      depthIn(tile, pitch, point),
      clearOfRoads({ ...tile, roads }, pitch, point) - 0.7,
      ...tile.features.map((feature) => clearOfFeature(feature, point) - 0.4),
      ...cliffs.map(({ cliff, brink }) => {
        const kept = isBelow(tile.at, cliff, pitch, point) ? faceDepth(pitch) * 1.9 : 1.1;
        return Math.min(...brink.map((place) => distance(place, point))) - kept;
      }),
    );
}

function paintBush(brush: Brush, chance: Chance, centre: Point, radius: number): void {
  const leaf = pick(chance, BUSHES);
  const start = chance(0, 360);
  const lobes = spread(360, 4).map((degrees) => ({
    ...toward(centre, start + degrees + chance(-25, 25), radius * 0.42),
    radius: radius * chance(0.45, 0.62),
  }));
  fillDisc(brush, SOFT_SHADOW, add(centre, fall(radius * 0.3)), radius * 0.92);
  for (const lobe of lobes) fillDisc(brush, shade(leaf, 0.26), lobe, lobe.radius);
  for (const lobe of lobes) fillDisc(brush, leaf, add(lobe, fall(-radius * 0.09)), lobe.radius * 0.74);
  fillDisc(brush, mix(leaf, '#B9C878', 0.25), add(centre, fall(-radius * 0.22)), radius * 0.3);
}

function paintStones(brush: Brush, chance: Chance, centre: Point): void {
  for (const radius of [0.1, 0.14, 0.26]) {
    if (chance() < 0.75) paintRock(brush, chance, somewhereIn(chance, centre, 0.45), radius * chance(0.7, 1.1), STONE);
  }
}

export function paintRoadside(brush: Brush, tile: Tile, pitch: number): void {
  const bounds = boxAround(tileOutline(tile.at, pitch));
  if (!boxesMeet(bounds, brush.view)) return;
  const roomAt = roomOn(tile, pitch);
  scatter(brush, common(bounds, brush.view), SPACING, (spot, chance) => {
    // Growth gathers in copses, with open ground between them.
    const lushness = swell(brush, spot, 8) + chance(-0.25, 0.25);
    const roll = chance();
    if (lushness > 0.42) {
      const radius = Math.min(chance(0.55, 0.85), roomAt(spot) - 0.1);
      if (radius < 0.4) return;
      paintBush(brush, chance, toward(spot, chance(0, 360), radius * 0.6), radius * 0.6);
      if (roll < 0.35) return;
      fillDisc(brush, SOFT_SHADOW, add(spot, fall(radius * 0.28)), radius * 0.95);
      paintTree(brush, chance, spot, radius);
    } else if (roll < 0.17 && roomAt(spot) > 0.7) {
      if (roll < 0.09) paintStones(brush, chance, spot);
      else paintBush(brush, chance, spot, chance(0.25, 0.45));
    }
  });
}
