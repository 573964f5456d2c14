import type { Point } from '../../geometry/point';
import type { Tile } from '../tile';
import { handOf } from './build';
import { GATES_AT, trainPhaseOf } from './crossing';
import { frameOf } from './frame';
import { gapOf, roadblockAt } from './roadblock';

/** In cells, either side of a roadblock: a straight run at its gap, and room to turn afterwards. */
const RUN_UP = 6;

/** Whether a set piece needs a point of its road left empty: the rails that a train is due on, or the way through a roadblock. */
export function isKeptClear(tile: Tile, pitch: number, point: Point): boolean {
  if (tile.piece !== 'roadblock' && tile.piece !== 'crossing') return false;
  const frame = frameOf(tile, pitch);
  const { along, across } = frame.placeOf(point);
  if (tile.piece === 'crossing') return trainPhaseOf(tile) !== 'gone' && Math.abs(along) <= GATES_AT;
  const gap = gapOf(frame, handOf(tile));
  return Math.abs(along - roadblockAt(frame)) <= RUN_UP && Math.abs(across - gap.middle) < gap.half;
}
