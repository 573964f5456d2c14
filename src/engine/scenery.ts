import type { Cell } from '../geometry/grid';
import type { Point } from '../geometry/point';
import { boxAround, boxHolds, grow } from '../geometry/polygon';
import { tileIdOf } from '../road/hazards';
import { Road } from '../road/road';
import { type Feature, isSolid, type Solid } from '../world/feature';
import { boundsOf, gridOf } from '../world/scene';
import type { Draft, Reader } from './state';

// A feature is a record of its own on a fixed map, and part of its tile on a rolling road. These hide the difference.

/** Further than any move on a road, with the run that it forces next. */
const NEAR_CELLS = 80;

export function roadOf(view: Reader): Road | null {
  const { route } = view.scene;
  return route ? new Road(route.pitch, (id) => view.get('tile', id)) : null;
}

/** All of a fixed map's features, or those of the tiles near a point. */
export function featuresNear(view: Reader, point: Point): readonly Feature[] {
  const tiles = roadOf(view)?.tilesIn(grow(boxAround([point]), NEAR_CELLS));
  return tiles ? tiles.flatMap(({ features }) => features) : view.all('feature');
}

export function solidOf(view: Reader, id: string): Solid | undefined {
  const feature = view.get('feature', id) ?? view.get('tile', tileIdOf(id))?.features.find((each) => each.id === id);
  return feature && isSolid(feature) ? feature : undefined;
}

export function putSolid(draft: Draft, solid: Solid): void {
  const tile = draft.get('tile', tileIdOf(solid.id));
  const features = tile?.features.map((each) => (each.id === solid.id ? solid : each));
  if (tile && features) draft.put('tile', { ...tile, features }, tileIdOf(solid.id));
  else draft.put('feature', solid, solid.id);
}

/** Whether a unit can stand in a cell: inside a fixed map, or on a tile that has been laid. */
export function isOnMap(view: Reader, cell: Cell): boolean {
  const road = roadOf(view);
  return road ? road.tileUnder(cell) !== undefined : boxHolds(boundsOf(view.scene), gridOf(view.scene).centre(cell));
}
