import { type Box, boxesMeet, grow } from '../geometry/polygon';
import type { Road } from '../road/road';
import type { Feature } from '../world/feature';
import { boundsOf, type Scene } from '../world/scene';
import { paintRoad } from './road/paint';
import { paintedBox, paintTerrain } from './terrain/paint';

/** Whatever is under the units: a fixed map, or a rolling road. */
export interface Ground {
  /** Null if it has no edges. */
  bounds: Box | null;
  /** The records that the paint in a box depends on. It is repainted only when they change. */
  sourcesOf(box: Box): readonly unknown[];
  paint(context: CanvasRenderingContext2D, box: Box, pixelsPerCell: number): void;
}

export function fixedGround(scene: Scene, features: readonly Feature[], gridded = true): Ground {
  return {
    bounds: boundsOf(scene),
    sourcesOf: (box) => [scene, ...features.filter((feature) => boxesMeet(paintedBox(feature, scene), box))],
    paint: (context, box, pixelsPerCell) => paintTerrain(context, scene, features, box, pixelsPerCell, gridded),
  };
}

export function roadGround(scene: Scene, road: Road): Ground {
  return {
    bounds: null,
    // A tile's end barriers, and the outlines of tiles to come, depend on its neighbours.
    sourcesOf: (box) => [scene, ...road.tilesIn(grow(box, road.pitch))],
    paint: (context, box, pixelsPerCell) => paintRoad(context, scene, road, box, pixelsPerCell),
  };
}
