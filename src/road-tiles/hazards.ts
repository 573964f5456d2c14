import type { Feature, FeatureOf } from '../world/feature';
import { madeOf } from '../world/scenery';
import { tileId } from './lattice';
import { halfWidthOf, pointOn, type Roadway, type Tile } from './tile';

// The scenery that a tile can hold.

/** The road that was driven in on, or else the first, or else the line of approach. */
export function mainRoadOf({ roads, heading }: Tile): Roadway {
  return roads.find(({ fades }) => !fades) ?? { kind: 'highway', heading, turn: 0, start: 0, end: 1 };
}

/** A feature's id begins with its tile's, so that it can be found without a search. */
export const featureIdOn = ({ at, features }: Tile): string => `${tileId(at)}/${features.length}`;

export const sceneryIdOn = ({ at, features }: Tile): string => `${tileId(at)}/land-${features.length}`;

/** Whether a feature came with its tile's land, and not from a table, a check or the GM. */
export const isScenery = ({ id }: Feature): boolean => id.includes('/land-');

/** Whether a feature was laid with its tile's road, by a table or a check. */
export const isRolled = ({ id }: Pick<Feature, 'id'>): boolean => /\/\d{1,3}$/.test(id);

export const tileIdOf = (featureId: string): string => featureId.split('/')[0] as string;

export function solidOn(
  tile: Tile,
  pitch: number,
  prop: 'rubble' | 'blockage' | 'collapse',
  share: number,
  across: number,
): FeatureOf<'prop'> {
  const road = mainRoadOf(tile);
  const { x, y, degrees } = pointOn(tile.at, road, pitch, share, across);
  const heap = road.kind === 'highway' ? 2.4 : 1.1;
  const block =
    prop === 'rubble'
      ? { length: heap, width: heap, heading: degrees }
      : { length: 2 * halfWidthOf(road) + 0.4, width: prop === 'collapse' ? 2 : 1.6, heading: degrees + 90 };
  return { id: featureIdOn(tile), kind: 'prop', prop, ...madeOf(prop), centre: { x, y }, ...block };
}

export const withFeature = (tile: Tile, feature: Feature): Tile => ({ ...tile, features: [...tile.features, feature] });
