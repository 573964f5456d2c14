import { type Box, boxAround, boxesMeet, grow, rectangle } from '../../geometry/polygon';
import { type Feature, type FeatureOf, isSolid, isStanding, outlineOf, type Solid } from '../../world/feature';
import { isBasin } from '../../world/hazard';
import { isWild } from '../../world/lands/wilds';
import { boundsOf, gridOf, type Scene } from '../../world/scene';
import { HAZARD_SPILL, outlineHazards, paintHazards, patchesOf } from '../hazards/paint';
import { JOIN_REACH, MASS_SPILL } from '../lands/look';
import { lookOf } from '../lands/looks';
import { AMPLE_ROOM, roomAmong } from '../lands/room';
import { LAMP_SPILL, paintLamps } from '../light/lamps';
import { brushUnder, type SkyPaint } from '../light/sky';
import { CHROME } from '../palette';
import { AREA_SPILL, paintArea } from './areas';
import { type Brush, brushFor, common, grainOf, paintWithin, stroke } from './brush';
import { CLIFF_SPILL, paintCliff } from './cliffs';
import { DEBRIS_SPILL } from './damage';
import { OVER_A_PICTURE, paintGrid } from './grid-lines';
import { paintGround, paintWeathering } from './ground';
import { paintRamp, RAMP_SPILL } from './ramps';
import { JUNCTION_REACH, paintStreets } from './roads/streets';
import { paintTracks, TRACK_SPILL } from './roads/tracks';
import { paintScreen, SCREEN_REACH } from './screens';
import { shadowLength } from './shadows';
import { paintRemains, paintStanding } from './solids';
import { leafOf } from './walls';

/** Stains, posts and the shadows of loose pieces grow with the solid that they belong to. */
function spillOf(solid: Solid, grain: number): number {
  if (solid.kind === 'wall') return solid.thickness + (solid.open ? leafOf(Infinity, grain) : 0);
  if (solid.kind === 'prop' && solid.mass) return (isWild(solid.mass.land) ? JOIN_REACH : MASS_SPILL) * grain;
  return solid.kind === 'prop' ? Math.max(solid.length, solid.width) * 0.3 : 0;
}

/** All the ground that a feature's paint may touch, shadow included. */
export function paintedBox(feature: Feature, scene: Scene): Box {
  const grain = grainOf(scene);
  if (feature.kind === 'area') return grow(boxAround(feature.outline), AREA_SPILL * grain);
  if (feature.kind === 'hazard') return grow(boxAround(feature.outline), HAZARD_SPILL * (feature.quay ? grain : 1));
  if (feature.kind === 'zone') return boxAround(feature.outline);
  if (feature.kind === 'cliff') return grow(boxAround(feature.line), CLIFF_SPILL * grain);
  if (feature.kind === 'road') {
    const { line, width, surface } = feature;
    return grow(
      boxAround(line),
      surface === 'street' ? width + JUNCTION_REACH * grain : width / 2 + TRACK_SPILL * grain,
    );
  }
  if (feature.kind === 'lamp') return grow(boxAround([feature.centre]), LAMP_SPILL * grain);
  if (feature.kind === 'screen') return grow(boxAround([feature.centre]), feature.radius * SCREEN_REACH);
  if (feature.kind === 'ramp') {
    const { centre, length, width, heading } = feature;
    return grow(boxAround(rectangle(centre, length, width, heading)), length * RAMP_SPILL);
  }
  const spill = Math.max(spillOf(feature, grain), DEBRIS_SPILL * grain, shadowLength(feature, grain));
  return grow(boxAround(outlineOf(feature)), spill + 0.1 * grain);
}

/**
 * Paints the part of a map that lies in `view`, whose top-left corner becomes the canvas's.
 * It does not clear the canvas first, and it leaves whatever is beyond the map untouched. A backdrop must be there already.
 */
export function paintTerrain(
  context: CanvasRenderingContext2D,
  scene: Scene,
  features: readonly Feature[],
  view: Box,
  pixelsPerCell: number,
  gridded = true,
  sky?: SkyPaint,
): void {
  if (!boxesMeet(view, boundsOf(scene))) return;
  const box = common(view, boundsOf(scene));
  const nearby = features.filter((feature) => boxesMeet(paintedBox(feature, scene), box));
  const brush = brushUnder(sky, brushFor(context, scene, view, pixelsPerCell));
  const look = scene.land && !scene.backdrop ? lookOf(scene.land) : null;
  const patches = patchesOf(brush, nearby, gridOf(scene), gridded);
  paintWithin(brush, box, (covered) => {
    if (look) look.paintGround(brush, covered);
    else if (!scene.backdrop) paintGround(brush, scene.ground, covered);
    paintSurfaces(brush, nearby, scene.backdrop ? null : covered, look?.paintRoads);
    look?.paintDecoration(brush, covered, roomAmong(features, brush.grain));
    sky?.paintGround(brush, covered);
    paintHazards(brush, patches);
    if (gridded) paintGrid(brush, gridOf(scene), covered, scene.backdrop && OVER_A_PICTURE);
    outlineHazards(brush, patches);
    if (!scene.backdrop) paintTraced(brush, nearby);
    paintObjects(brush, nearby);
    paintLamps(brush, nearby, () =>
      nearby.filter((each) => each.kind === 'road').filter(({ surface }) => surface === 'street'),
    );
    sky?.paintAir(brush, covered);
  });
}

/** The features that are painted in a box must come from this one, since a land's decoration keeps clear of those near it. */
export const boxToAsk = (scene: Scene, box: Box): Box =>
  scene.land ? grow(box, 2 * AMPLE_ROOM * grainOf(scene)) : box;

/** With no picture to show them, traced walls are plain lines. */
function paintTraced(brush: Brush, features: readonly Feature[]): void {
  const lines = features.flatMap((each) =>
    each.kind === 'wall' && each.style === 'traced' && isStanding(each) ? [[each.from, each.to]] : [],
  );
  stroke(brush, CHROME.raised, Math.max(0.14, brush.pixel), lines);
}

function paintUsualRoads(brush: Brush, roads: readonly FeatureOf<'road'>[]): void {
  paintTracks(
    brush,
    roads.filter(({ surface }) => surface === 'track'),
  );
  paintStreets(
    brush,
    roads.filter(({ surface }) => surface === 'street'),
  );
}

/** Whatever lies flat, under the grid. A GM's own picture is not weathered. */
export function paintSurfaces(
  brush: Brush,
  features: readonly Feature[],
  weathered: Box | null,
  paintRoads = paintUsualRoads,
): void {
  for (const feature of features) if (feature.kind === 'area') paintArea(brush, feature);
  const basins = features.filter((feature) => feature.kind === 'hazard').filter(isBasin);
  if (basins.length > 0) lookOf('docks').paintBasins?.(brush, basins);
  paintRoads(
    brush,
    features.filter((feature) => feature.kind === 'road'),
  );
  if (weathered) paintWeathering(brush, weathered);
  for (const feature of features) if (feature.kind === 'cliff') paintCliff(brush, feature);
  paintRemains(brush, features.filter(isSolid));
}

/** Whatever stands over the grid. */
export function paintObjects(brush: Brush, features: readonly Feature[]): void {
  for (const feature of features) if (feature.kind === 'ramp') paintRamp(brush, feature);
  paintStanding(brush, features.filter(isSolid));
  for (const feature of features) if (feature.kind === 'screen') paintScreen(brush, feature);
}
