import { toward } from '../../geometry/angle';
import { direction } from '../../geometry/grid';
import { type Point, subtract } from '../../geometry/point';
import { rotate } from '../../geometry/viewport';
import type { Feature } from '../../world/feature';
import { mainRoadOf } from '../hazards';
import { centreOf, HEXES, tileId } from '../lattice';
import { halfWidthOf, type Tile } from '../tile';

/** A set piece is measured in cells from its tile's centre: `along` the road, and `across` it to the right. */
export interface Frame {
  pitch: number;
  /** The road's direction. */
  degrees: number;
  /** Half the road's width. */
  half: number;
  /** How far across the tile's corners are. */
  reach: number;
  at(along: number, across: number): Point;
  placeOf(point: Point): { along: number; across: number };
  /** The corners of a rectangle. */
  box(from: number, to: number, left: number, right: number): Point[];
}

/** The distance between lanes. Neighbouring lanes' cells are half a cell out of step. */
export const LANE = Math.sqrt(3) / 2;
export const SIDES = [-1, 1] as const;

export function frameOf(tile: Tile, pitch: number): Frame {
  const road = mainRoadOf(tile);
  const { degrees } = direction(HEXES, road.heading);
  const centre = centreOf(tile.at, pitch);
  const at = (along: number, across: number): Point => toward(toward(centre, degrees, along), degrees + 90, across);
  return {
    pitch,
    degrees,
    half: halfWidthOf(road),
    reach: pitch / Math.sqrt(3),
    at,
    placeOf(point) {
      const { x, y } = rotate(subtract(point, centre), -degrees);
      return { along: -y, across: x };
    },
    box: (from, to, left, right) => [at(from, left), at(to, left), at(to, right), at(from, right)],
  };
}

/** How far the tile reaches along the road either way, at a distance across it. */
export const lengthAt = ({ pitch, reach }: Frame, across: number): number =>
  Math.max(0, Math.min(pitch / 2, (reach - Math.abs(across)) * Math.sqrt(3)));

/** The id of a feature that is part of a set piece, and is painted with it. */
export const partId = ({ at }: Tile, part: string): string => `${tileId(at)}/piece-${part}`;

export const isPart = ({ id }: Pick<Feature, 'id'>): boolean => id.includes('/piece-');
