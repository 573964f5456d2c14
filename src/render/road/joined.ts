import { type Box, boxesMeet, grow } from '../../geometry/polygon';
import { tilesIn } from '../../road-tiles/lattice';
import type { Road } from '../../road-tiles/road';
import { boxOf } from '../../world/feature';
import { spansBetween } from '../../world/lands/land';
import type { Mass } from '../../world/lands/mass';
import type { Route, Scene } from '../../world/scene';
import { JOIN_REACH } from '../lands/look';
import { isJoined, lookOf } from '../lands/looks';
import { unlaidTile } from './unlaid';

/** The masses that are painted as one in a box, whether their tiles are laid or not. */
export function joinedIn(scene: Scene, road: Road, box: Box): Mass[] {
  const near = grow(box, JOIN_REACH);
  const joins = spansBetween(scene.route as Route, near.left, near.right).some(({ land }) => lookOf(land).joins);
  return tilesIn(near, road.pitch)
    .flatMap((at) => road.tile(at)?.features ?? (joins ? unlaidTile(scene, road, at).features : []))
    .filter(isJoined)
    .filter((mass) => boxesMeet(boxOf(mass), near));
}
