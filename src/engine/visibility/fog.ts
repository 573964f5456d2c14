import type { Point } from '../../geometry/point';
import type { Polygon } from '../../geometry/polygon';
import {
  chunkKey,
  DOTS_A_CELL,
  type Dots,
  dotsInside,
  type Fog,
  type FogChunk,
  type FogLayer,
  filledChunk,
  NO_FOG,
  withinChunk,
} from '../../world/fog';
import { boundsOf } from '../../world/scene';
import type { Reader, Transaction } from '../store/state';

// The fog's records, and the GM's changes to them.

const CHUNKS = { open: filledChunk(true), covered: filledChunk(false) };

export const fogOf = (view: Reader): Fog => view.get('fog') ?? NO_FOG;

/** The layer that says which ground is drawn for players, and that the GM's brush changes. */
export const groundLayer = ({ mode }: Fog): FogLayer => (mode === 'sight' ? 'explored' : 'painted');

const blankOf = (view: Reader, layer: FogLayer): FogChunk =>
  fogOf(view).open.includes(layer) ? CHUNKS.open : CHUNKS.covered;

export const chunkOf = (view: Reader, layer: FogLayer, key: string): FogChunk =>
  view.get('fogChunk', `${layer} ${key}`) ?? blankOf(view, layer);

/** Tells whether a dot is open. It keeps the last chunk at hand, so it is quick along a row. */
export function dotReader(view: Reader, layer: FogLayer): (column: number, row: number) => boolean {
  let last: { left: number; top: number; chunk: FogChunk } | undefined;
  return (column, row) => {
    const [left, top] = [column - withinChunk(column), row - withinChunk(row)];
    if (last?.left !== left || last.top !== top) last = { left, top, chunk: chunkOf(view, layer, chunkKey(left, top)) };
    return (((last.chunk[row - top] ?? 0) >>> (column - left)) & 1) === 1;
  };
}

export const isOpenAt = (view: Reader, layer: FogLayer, { x, y }: Point): boolean =>
  dotReader(view, layer)(Math.floor(x * DOTS_A_CELL), Math.floor(y * DOTS_A_CELL));

export function paintLayer(
  transaction: Transaction,
  layer: FogLayer,
  outlines: readonly Polygon[],
  reveal: boolean,
): void {
  paintDots(transaction, layer, dotsInside(outlines, boundsOf(transaction.scene)), reveal);
}

export function paintDots(transaction: Transaction, layer: FogLayer, ground: Dots, reveal: boolean): void {
  const blank = blankOf(transaction, layer);
  for (const [key, dots] of ground) {
    const chunk = chunkOf(transaction, layer, key).map((bits, row) =>
      reveal ? bits | (dots[row] ?? 0) : bits & ~(dots[row] ?? 0),
    );
    transaction.put('fogChunk', chunk.every((bits) => bits === blank[0]) ? null : chunk, `${layer} ${key}`);
  }
}
