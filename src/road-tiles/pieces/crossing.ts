import type { Point } from '../../geometry/point';
import { overlap, type Polygon } from '../../geometry/polygon';
import { type FeatureOf, outlineOf } from '../../world/feature';
import { rounded } from '../../world/reshape';
import { lamp, madeOf, type NewFeature, prop, xyOf } from '../../world/scenery';
import type { Tile } from '../tile';
import { type Frame, frameOf, partId, SIDES } from './frame';
import type { Train } from './piece';

export const TRAIN_WIDTH = 1.5;
/** How far the gates are from the middle of the track. */
export const GATES_AT = 2.25;

/** Null for a tile that is no level crossing. */
export const trainPhaseOf = ({ piece, train }: Tile): Train['phase'] | null =>
  piece === 'crossing' ? (train?.phase ?? 'due') : null;

export const crossing = ({ at, half }: Frame): NewFeature[] =>
  SIDES.map((side) => lamp(xyOf(at(side * (GATES_AT + 1.2), side * (half + 0.1))), half + 3));

/** The train as it stands across the road, from one corner of its tile to the other. */
export function trainOn(tile: Tile, pitch: number): FeatureOf<'prop'> {
  const { at, reach, degrees } = frameOf(tile, pitch);
  const body = prop('container', xyOf(at(0, 0)), TRAIN_WIDTH, 2 * reach - TRAIN_WIDTH, degrees + 90);
  return { ...rounded(body), ...madeOf('traced'), name: 'The train', height: 4, id: partId(tile, 'train') };
}

export const isOnRails = (tile: Tile, pitch: number, outline: Polygon): boolean =>
  overlap(outlineOf(trainOn(tile, pitch)), outline);

/** Whether a step takes a vehicle in past a gate that is down. */
export function passesGate(tile: Tile, pitch: number, from: Point, to: Point): boolean {
  const phase = trainPhaseOf(tile);
  if (phase === null || phase === 'gone') return false;
  const { placeOf } = frameOf(tile, pitch);
  return Math.abs(placeOf(from).along) > GATES_AT && Math.abs(placeOf(to).along) <= GATES_AT;
}
