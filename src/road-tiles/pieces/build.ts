import type { Point } from '../../geometry/point';
import { holds, type Polygon } from '../../geometry/polygon';
import { rounded } from '../../world/reshape';
import type { NewFeature } from '../../world/scenery';
import { featureIdOn, withFeature } from '../hazards';
import type { Tile } from '../tile';
import { crossing, GATES_AT } from './crossing';
import { type Frame, frameOf, partId } from './frame';
import type { Piece } from './piece';
import { bridge, brokenSpan, ravineOf, riverOf } from './river';
import { roadblock, roadblockAt } from './roadblock';
import { tiersOf, tunnel } from './tunnel';

/** Which hand a piece is built with, -1 or 1. It follows from the place, so that two in a row differ. */
export const handOf = ({ at }: Tile): number => ((at.q + at.r) & 1 ? 1 : -1);

const BUILDERS = { bridge, tunnel, crossing, 'broken-span': brokenSpan };

/** Builds a set piece on a tile that has one straight road, a highway or a slip-road, and nothing else. */
export function buildPiece(piece: Piece, straight: Tile, pitch: number): Tile {
  const frame = frameOf(straight, pitch);
  const { parts, plain } =
    piece === 'roadblock' ? roadblock(frame, handOf(straight)) : { parts: BUILDERS[piece](frame), plain: [] };
  const features = parts.map((part, i) => ({ ...rounded(part), id: partId(straight, String(i)) }));
  const add = (tile: Tile, each: NewFeature): Tile => withFeature(tile, { ...rounded(each), id: featureIdOn(tile) });
  return plain.reduce(add, { ...straight, piece, features });
}

/** Room to drive along a bank, or round a hill. */
const BANK = 2.2;

function roomOf(piece: Piece, frame: Frame): Polygon {
  const { box, half, reach } = frame;
  if (piece === 'roadblock') return box(roadblockAt(frame) - 2.5, roadblockAt(frame) + 2.5, -half - 2.4, half + 2.4);
  if (piece === 'tunnel') {
    const [{ end }] = tiersOf(frame);
    return box(-end - BANK, end + BANK, -reach, reach);
  }
  const end = piece === 'crossing' ? GATES_AT + 0.5 : (piece === 'bridge' ? riverOf : ravineOf)(frame)(0)[1] + BANK;
  return box(-end, end, -reach, reach);
}

/** The ground that a tile's set piece takes, which scenery and extras keep off. */
export const roomForPiece = (tile: Tile, pitch: number): Polygon[] =>
  tile.piece ? [roomOf(tile.piece, frameOf(tile, pitch))] : [];

/** Whether an extra or a street lamp at a point would spoil a set piece. */
export function spoilsPiece(tile: Tile, pitch: number, kind: string, point: Point): boolean {
  const { piece } = tile;
  // From anywhere on the tile, a ramp could throw a vehicle over a tunnel's wall, or into a ravine.
  if (kind === 'ramp' && (piece === 'tunnel' || piece === 'broken-span')) return true;
  if (kind === 'rubble' && (piece === 'tunnel' || piece === 'bridge')) return false;
  return roomForPiece(tile, pitch).some((room) => holds(room, point));
}
