import { bearing } from '../../geometry/angle';
import { dot, type Point, subtract } from '../../geometry/point';
import { centreOf, HEXES } from '../../road-tiles/lattice';
import { type Cliff, pointOnCliff, type Tile } from '../../road-tiles/tile';
import { clearOfRoads } from './stretches';

/** A place on a cliff's true line. */
export interface Brink extends Point {
  /** The compass direction of the low side. */
  down: number;
  /** From 1 in the middle of the cliff to 0 at the tile's border. */
  height: number;
  /** The distance to the nearest road. */
  room: number;
}

const SPACING = 0.85;

/** How far a point is inside a tile's border, in cells. */
export function depthIn({ at }: Tile, pitch: number, point: Point): number {
  const offset = subtract(point, centreOf(at, pitch));
  return pitch / 2 - Math.max(...HEXES.directions.map((way) => dot(offset, HEXES.offset(way))));
}

/** How much ground the face of a cliff covers, seen from above. */
export const faceDepth = (pitch: number): number => 0.7 + pitch * 0.075;

/** A cliff's line from border to border. */
export function brinkOf(tile: Tile, cliff: Cliff, pitch: number): Brink[] {
  const pointAt = (across: number): Point => pointOnCliff(tile.at, cliff, pitch, across);
  const [from, to] = [-1, 1].map((side) => {
    let across = 0;
    while (depthIn(tile, pitch, pointAt(across)) > 0) across += side * 0.1;
    return across;
  }) as [number, number];
  const count = Math.max(2, Math.round((to - from) / SPACING));
  return Array.from({ length: count + 1 }, (_, i) => {
    const across = from + ((to - from) * i) / count;
    const point = pointAt(across);
    const rise = Math.min(1, (Math.min(i, count - i) / count) * 4);
    return {
      ...point,
      down: bearing(point, pointAt(across + 0.01)) + (cliff.drops ? -90 : 90),
      height: rise * (2 - rise),
      room: clearOfRoads({ ...tile, roads: tile.roads.filter(({ fades }) => !fades) }, pitch, point),
    };
  });
}

/** Enough for a word to lie beside a point without reaching a road, in cells. */
const ROOM_FOR_A_NAME = { least: 1.2, ample: 4 };

/** Where a cliff is named: as near its middle as is clear of the roads. One with no such place goes unnamed. */
export function placeToName(tile: Tile, cliff: Cliff, pitch: number): Point | undefined {
  const brink = brinkOf(tile, cliff, pitch);
  const offCentre = (place: Brink): number => Math.abs(brink.indexOf(place) - brink.length / 2);
  const roomAt = ({ room }: Brink): number => Math.min(room, ROOM_FOR_A_NAME.ample);
  return brink
    .filter(({ height, room }) => height > 0 && room >= ROOM_FOR_A_NAME.least)
    .sort((a, b) => roomAt(b) - roomAt(a) || offCentre(a) - offCentre(b))[0];
}
