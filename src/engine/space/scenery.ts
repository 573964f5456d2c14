import type { Cell } from '../../geometry/grid';
import type { Point } from '../../geometry/point';
import { type Box, boxAround, boxHolds, grow } from '../../geometry/polygon';
import { tileIdOf } from '../../road-tiles/hazards';
import { HEXES, tileAt, tileId } from '../../road-tiles/lattice';
import { Road } from '../../road-tiles/road';
import { type Feature, isSolid, middleOf, type Solid } from '../../world/feature';
import { boundsOf, gridOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import type { Reader, Transaction } from '../store/state';

// A feature is a record of its own on a fixed map, and part of its tile on a rolling road. These hide the difference.

export function roadOf(view: Reader): Road | null {
  const { route } = view.scene;
  return route ? new Road(route.pitch, (id) => view.get('tile', id)) : null;
}

/** The features whose boxes meet a box. On a road, it may give more. */
export function featuresInBox(view: Reader, box: Box): readonly Feature[] {
  const road = roadOf(view);
  // Scenery may overhang its tile.
  return road ? road.tilesIn(grow(box, road.pitch / 2)).flatMap(({ features }) => features) : view.featuresIn(box);
}

export const featuresNear = (view: Reader, point: Point, reach: number): readonly Feature[] =>
  featuresInBox(view, grow(boxAround([point]), reach));

export const featureOf = (view: Reader, id: string): Feature | undefined =>
  view.get('feature', id) ?? view.get('tile', tileIdOf(id))?.features.find((each) => each.id === id);

export function solidOf(view: Reader, id: string): Solid | undefined {
  const feature = featureOf(view, id);
  return feature && isSolid(feature) ? feature : undefined;
}

/** The tile that holds a feature's middle, whose id must begin the feature's. Null on a fixed map. */
export function tileIdFor({ scene: { route } }: Reader, feature: Feature): string | null {
  return route ? tileId(tileAt(HEXES.cellAt(middleOf(feature)), route.pitch)) : null;
}

/** Adds, replaces or erases. */
export function putFeature(transaction: Transaction, id: string, feature: Feature | null): void {
  const tile = transaction.get('tile', tileIdOf(id));
  if (!tile) {
    transaction.put('feature', feature, id);
    return;
  }
  const place = tile.features.findIndex((each) => each.id === id);
  const features = tile.features.toSpliced(place < 0 ? tile.features.length : place, 1, ...(feature ? [feature] : []));
  transaction.put('tile', { ...tile, features }, tileIdOf(id));
}

export const putSolid = (transaction: Transaction, solid: Solid): void => putFeature(transaction, solid.id, solid);

/** Whether a unit can stand in a cell: inside a fixed map, or on a tile that has been laid. */
export function isOnMap(view: Reader, cell: Cell): boolean {
  const road = roadOf(view);
  return road ? road.tileUnder(cell) !== undefined : boxHolds(boundsOf(view.scene), gridOf(view.scene).centre(cell));
}

export const isUnit = (target: Unit | Solid): target is Unit => 'pose' in target;

/** Stores the solid with more damage, and gives it. */
export function damageSolid(transaction: Transaction, solid: Solid, points: number): Solid {
  const { material } = solid;
  const after = { ...solid, material: { ...material, damage: Math.min(material.integrity, material.damage + points) } };
  putSolid(transaction, after);
  return after;
}
