import { type Box, boxAround, boxesMeet, grow } from '../../geometry/polygon';
import { type Feature, isSolid, outlineOf, type Solid } from '../../world/feature';
import { boundsOf, gridOf, type Scene } from '../../world/scene';
import { AREA_SPILL, paintArea } from './areas';
import { type Brush, common, GRAIN } from './brush';
import { DEBRIS_SPILL } from './damage';
import { paintGrid } from './grid-lines';
import { paintGround, paintWeathering } from './ground';
import { shadowLength } from './shadows';
import { paintRemains, paintStanding } from './solids';
import { JUNCTION_REACH, paintStreets } from './streets';
import { paintTracks, TRACK_SPILL } from './tracks';

/** Stains, posts and the shadows of loose pieces grow with the solid that they belong to. */
function spillOf(solid: Solid): number {
  if (solid.kind === 'wall') return solid.thickness;
  return solid.kind === 'prop' ? Math.max(solid.length, solid.width) * 0.3 : 0;
}

/** All the ground that a feature's paint may touch, shadow included. */
export function paintedBox(feature: Feature, scene: Scene): Box {
  const grain = GRAIN[scene.scale];
  if (feature.kind === 'area') return grow(boxAround(feature.outline), AREA_SPILL * grain);
  if (feature.kind === 'road') {
    const { line, width, surface } = feature;
    return grow(
      boxAround(line),
      surface === 'street' ? width + JUNCTION_REACH * grain : width / 2 + TRACK_SPILL * grain,
    );
  }
  const spill = Math.max(spillOf(feature), DEBRIS_SPILL * grain, shadowLength(feature, grain));
  return grow(boxAround(outlineOf(feature)), spill + 0.1 * grain);
}

/**
 * Paints the part of a map that lies in `view`, whose top-left corner becomes the canvas's.
 * It does not clear the canvas first, and it leaves whatever is beyond the map untouched.
 */
export function paintTerrain(
  context: CanvasRenderingContext2D,
  scene: Scene,
  features: readonly Feature[],
  view: Box,
  pixelsPerCell: number,
): void {
  const brush: Brush = { context, view, seed: scene.seed, pixel: 1 / pixelsPerCell, grain: GRAIN[scene.scale] };
  if (!boxesMeet(view, boundsOf(scene))) return;
  const box = common(view, boundsOf(scene));
  const nearby = features.filter((feature) => boxesMeet(paintedBox(feature, scene), box));
  const roads = nearby.filter((feature) => feature.kind === 'road');
  const solids = nearby.filter(isSolid);

  context.save();
  // A clip on whole pixels is far cheaper than a soft-edged one, and leaves no seam between views.
  context.resetTransform();
  const pixels = (cells: number): number => Math.round(cells * pixelsPerCell);
  const [left, top] = [pixels(box.left - view.left), pixels(box.top - view.top)];
  context.beginPath();
  context.rect(left, top, pixels(box.right - view.left) - left, pixels(box.bottom - view.top) - top);
  context.clip();
  context.setTransform(pixelsPerCell, 0, 0, pixelsPerCell, -view.left * pixelsPerCell, -view.top * pixelsPerCell);
  context.lineJoin = 'round';

  const covered = grow(box, brush.pixel);
  paintGround(brush, scene.ground, covered);
  for (const feature of nearby) if (feature.kind === 'area') paintArea(brush, feature);
  paintTracks(
    brush,
    roads.filter(({ surface }) => surface === 'track'),
  );
  paintStreets(
    brush,
    roads.filter(({ surface }) => surface === 'street'),
  );
  paintWeathering(brush, covered);
  paintRemains(brush, solids);
  paintGrid(brush, gridOf(scene), covered);
  paintStanding(brush, solids);
  context.restore();
}
