import type { Point } from '../../../geometry/point';
import { boxAround, grow } from '../../../geometry/polygon';
import { isOnRails, passesGate, trainPhaseOf } from '../../../road-tiles/pieces/crossing';
import type { Tile } from '../../../road-tiles/tile';
import { unitObstacle } from '../../../world/obstacle';
import type { Unit } from '../../../world/unit';
import type { Reader } from '../../store/state';
import { roadOf } from '../scenery';

/** The level crossings within so many tiles of a point whose trains have yet to go. */
export function crossingsNear(view: Reader, point: Point, tiles = 0): Tile[] {
  const road = roadOf(view);
  const near = road?.tilesIn(grow(boxAround([point]), tiles * road.pitch + 1)) ?? [];
  return near.filter((tile) => tile.piece === 'crossing' && trainPhaseOf(tile) !== 'gone');
}

export const standsOnRails = ({ scene: { route } }: Reader, tile: Tile, unit: Unit): boolean =>
  !!route && unit.present && unit.pose.altitude === 0 && isOnRails(tile, route.pitch, unitObstacle(unit).outline);

/** Whether a unit is where a train is due. */
export const isInTrainsWay = (view: Reader, unit: Unit): boolean =>
  crossingsNear(view, unit.pose).some((tile) => trainPhaseOf(tile) === 'due' && standsOnRails(view, tile, unit));

/** Whether a step goes in past a gate that is down, which traffic never does. */
export function runsAGate(view: Reader, from: Point, to: Point): boolean {
  const { route } = view.scene;
  return !!route && crossingsNear(view, to).some((tile) => passesGate(tile, route.pitch, from, to));
}
