import { type Box, boxAround } from '../../geometry/polygon';
import { type Feature, isSolid, outlineOf } from '../../world/feature';
import type { Scene } from '../../world/scene';
import { TERRAIN } from '../palette';

export function paintedBox(feature: Feature, _scene: Scene): Box {
  return boxAround(isSolid(feature) ? outlineOf(feature) : feature.kind === 'area' ? feature.outline : feature.line);
}

export function paintTerrain(
  context: CanvasRenderingContext2D,
  scene: Scene,
  features: readonly Feature[],
  view: Box,
  pixelsPerCell: number,
): void {
  context.setTransform(pixelsPerCell, 0, 0, pixelsPerCell, -view.left * pixelsPerCell, -view.top * pixelsPerCell);
  context.fillStyle = TERRAIN[scene.ground];
  context.fillRect(0, 0, scene.width, scene.height);
  context.fillStyle = TERRAIN.tile;
  for (const solid of features.filter(isSolid)) {
    context.beginPath();
    for (const { x, y } of outlineOf(solid)) context.lineTo(x, y);
    context.fill();
  }
}
