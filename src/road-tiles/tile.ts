import { bearing, toward, turnBetween, wrap } from '../geometry/angle';
import { type Cell, direction } from '../geometry/grid';
import { distance, type Point, subtract } from '../geometry/point';
import { rotate } from '../geometry/viewport';
import type { Feature } from '../world/feature';
import { centreOf, HEXES } from './lattice';
import type { Piece, Train } from './pieces/piece';

/** A straight or a 60° arc from the middle of one edge to the middle of another, or a part of one. */
export interface Roadway {
  kind: 'highway' | 'slip';
  /** The direction of travel where the whole line enters the tile. */
  heading: number;
  /** -1 curves left, and 1 right. */
  turn: number;
  /** The part that is built, as shares of the whole line. */
  start: number;
  end: number;
  /** It peters out into the ground, and has no barriers. */
  fades?: boolean;
}

/** A line right across a tile. */
export interface Cliff {
  /** The compass direction in which it is met square on. */
  degrees: number;
  /** How far it is from the tile's centre in that direction, in pitches. */
  offset: number;
  /** How far its ends curl back, against that direction. 0 is straight. */
  bend: number;
  /** Whether the ground beyond it is lower. */
  drops: boolean;
}

export interface Tile {
  at: Cell;
  /** The direction of travel of whoever first entered it. */
  heading: number;
  roads: Roadway[];
  cliffs: Cliff[];
  /** Its scenery, in map coordinates. It is kept here so that a long road costs no more to play than a short one. */
  features: Feature[];
  piece?: Piece;
  /** For a level crossing. */
  train?: Train;
}

export const LANES = { highway: 7, slip: 3 } as const;

/** Lanes along a facing are √3/2 apart. */
export const halfWidthOf = ({ kind }: Pick<Roadway, 'kind'>): number => (LANES[kind] * Math.sqrt(3)) / 4;

const arcRadius = (pitch: number): number => (pitch * Math.sqrt(3)) / 2;

function entryOf(at: Cell, { heading }: Roadway, pitch: number): Point & { degrees: number } {
  const { degrees } = direction(HEXES, heading);
  return { ...toward(centreOf(at, pitch), degrees, -pitch / 2), degrees };
}

/** The point `share` of the way along a road's line and `across` cells to its right, with the direction of the road there. */
export function pointOn(
  at: Cell,
  road: Roadway,
  pitch: number,
  share: number,
  across = 0,
): Point & { degrees: number } {
  const entry = entryOf(at, road, pitch);
  const degrees = wrap(entry.degrees + 60 * road.turn * share, 360);
  const radius = arcRadius(pitch) * road.turn;
  const middle =
    road.turn === 0
      ? toward(entry, degrees, share * pitch)
      : toward(toward(entry, entry.degrees + 90, radius), degrees + 90, -radius);
  return { ...toward(middle, degrees + 90, across), degrees };
}

/** The inverse of `pointOn`. */
export function placeOn(at: Cell, road: Roadway, pitch: number, point: Point): { share: number; across: number } {
  const entry = entryOf(at, road, pitch);
  if (road.turn === 0) {
    const { x, y } = rotate(subtract(point, entry), -entry.degrees);
    return { share: -y / pitch, across: x };
  }
  const pivot = toward(entry, entry.degrees + 90, arcRadius(pitch) * road.turn);
  return {
    share: turnBetween(bearing(pivot, entry), bearing(pivot, point)) / (60 * road.turn),
    across: (arcRadius(pitch) - distance(pivot, point)) * road.turn,
  };
}

export function isOnRoad(at: Cell, road: Roadway, pitch: number, point: Point): boolean {
  const { share, across } = placeOn(at, road, pitch, point);
  const built = (road.start === 0 || share >= road.start) && (road.end === 1 || share <= road.end);
  return built && Math.abs(across) <= halfWidthOf(road);
}

/** The widest road that meets an edge of a tile. */
export function roadAtEdge({ roads }: Tile, edge: number): Roadway | undefined {
  const meets = ({ heading, turn, start, end }: Roadway): boolean =>
    (start === 0 && wrap(heading + 3 - edge, 6) === 0) || (end === 1 && wrap(heading + turn - edge, 6) === 0);
  return roads.filter(meets).sort((a, b) => LANES[b.kind] - LANES[a.kind])[0];
}

/** The point of a cliff's line that is `across` cells to the right of its middle. */
export function pointOnCliff(at: Cell, { degrees, offset, bend }: Cliff, pitch: number, across: number): Point {
  return toward(
    toward(centreOf(at, pitch), degrees, offset * pitch - (bend * across ** 2) / pitch),
    degrees + 90,
    across,
  );
}

export function isBelow(at: Cell, { degrees, offset, bend, drops }: Cliff, pitch: number, point: Point): boolean {
  const { x, y } = rotate(subtract(point, centreOf(at, pitch)), -degrees);
  return -y > offset * pitch - (bend * x ** 2) / pitch === drops;
}
