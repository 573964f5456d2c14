import { signal } from '@preact/signals';
import { isPart } from '../../road-tiles/pieces/frame';
import { type Feature, isRubble, isSolid } from '../../world/feature';

type Art = typeof import('./pieces');

/** The set pieces' painters, which only a rolling road loads. Until they arrive, a piece is painted as plain scenery. */
export const pieceArt = signal<Art | null>(null);

/** For a picture that is painted only once. */
export async function loadPieceArt(): Promise<void> {
  pieceArt.value = await import('./pieces');
}

export const paintPieces: Art['paintPieces'] = (...what) => {
  const art = pieceArt.peek();
  // If the fetch fails, the next painting asks again.
  if (art) art.paintPieces(...what);
  else loadPieceArt().catch(() => {});
};

/** Whether a feature is left to its set piece's painter. */
export const isPaintedByPiece = (feature: Feature): boolean =>
  isPart(feature) && !!pieceArt.peek() && feature.kind !== 'lamp' && !(isSolid(feature) && isRubble(feature));
