import type { Tile } from '../tile';
import type { Piece } from './piece';

/** Builds a set piece on a tile that has one straight road, a highway or a slip-road, and nothing else. */
export function buildPiece(_piece: Piece, straight: Tile, _pitch: number): Tile {
  return straight;
}
