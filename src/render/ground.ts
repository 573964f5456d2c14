import type { Opening } from '../engine/contract/ruleset';
import { type Box, grow } from '../geometry/polygon';
import { tileId } from '../road-tiles/lattice';
import { Road } from '../road-tiles/road';
import type { Feature } from '../world/feature';
import { boundsOf, type Scene } from '../world/scene';
import { looks } from './lands/looks';
import type { SkyPaint } from './light/sky';
import { paintPicture, pictureTiles } from './picture-tiles';
import { paintRoad } from './road/paint';
import { pieceArt } from './road/piece-art';
import { boxToAsk, paintTerrain } from './terrain/paint';
import { paintedIn } from './terrain/painted';

type Painter<Result> = (context: CanvasRenderingContext2D, box: Box, pixelsPerCell: number) => Result;

/** Whatever is under the units: a fixed map, or a rolling road. */
export interface Ground {
  /** When this changes it is another place, and nothing that was painted before is shown. */
  place: string;
  /** Null if it has no edges. */
  bounds: Box | null;
  /** The records that the paint in a box depends on. It is repainted only when they change. */
  sourcesOf(box: Box): readonly unknown[];
  /** The GM's own picture, which must be painted first. It gives false if the server could not be reached. */
  paintPicture?: Painter<Promise<boolean>>;
  paint: Painter<void>;
}

const placeOf = ({ name, width, height, backdrop }: Scene): string => JSON.stringify([name, width, height, backdrop]);

export function fixedGround(scene: Scene, features: readonly Feature[], gridded = true, sky?: SkyPaint): Ground {
  const { backdrop } = scene;
  // The signal is read now, so that a computed ground is computed again when it changes.
  const edition = backdrop && pictureTiles.edition.value;
  const loaded = looks.value;
  const near = (box: Box): Feature[] => paintedIn(scene, features, boxToAsk(scene, box));
  return {
    place: placeOf(scene),
    bounds: boundsOf(scene),
    sourcesOf: (box) => [scene, edition, loaded, sky, ...near(box), ...(sky?.sourcesOf(box) ?? [])],
    paintPicture: backdrop && ((context, box, pixelsPerCell) => paintPicture(context, backdrop, box, pixelsPerCell)),
    paint: (context, box, pixelsPerCell) => paintTerrain(context, scene, near(box), box, pixelsPerCell, gridded, sky),
  };
}

export function roadGround(scene: Scene, road: Road, sky?: SkyPaint): Ground {
  const loaded = looks.value;
  const art = pieceArt.value;
  return {
    place: placeOf(scene),
    bounds: null,
    // A tile's end barriers, and the outlines of tiles to come, depend on its neighbours.
    sourcesOf: (box) => [
      scene,
      loaded,
      art,
      sky,
      ...road.tilesIn(grow(box, road.pitch)),
      ...(sky?.sourcesOf(box) ?? []),
    ],
    paint: (context, box, pixelsPerCell) => paintRoad(context, scene, road, box, pixelsPerCell, sky),
  };
}

/** Players may be looking at a preview, so it leaves out what is hidden. */
export function openingGround({ scene, features, tiles = [] }: Opening, gridded = true, sky?: SkyPaint): Ground {
  const seen = features.filter((feature) => !(feature.kind === 'hazard' && feature.hidden));
  const road = scene.route && new Road(scene.route.pitch, (id) => tiles.find(({ at }) => tileId(at) === id));
  return road ? roadGround(scene, road, sky) : fixedGround(scene, seen, gridded, sky);
}
