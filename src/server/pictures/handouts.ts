import sharp from 'sharp';
import type { Refusal } from '../../engine/store/refusal';
import type { Art } from '../../world/art';
import { damaged, measurePicture } from './decoding';
import type { Pictures } from './store';
import { storeArt } from './tokens';

/** Enough for a projector, and quick to reach a phone. */
const MAX_PIXELS = 1920;

/** It is drawn afresh, so that nothing else in the file, such as where a photo was taken, reaches a player. */
export const asHandout = (bytes: Uint8Array): Promise<Buffer> =>
  sharp(bytes, { failOn: 'error', autoOrient: true })
    .resize(MAX_PIXELS, MAX_PIXELS, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 88, effort: 1 })
    .toBuffer();

export async function makeHandout(pictures: Pictures, bytes: Uint8Array): Promise<{ art: Art } | Refusal> {
  const measured = await measurePicture(bytes);
  if ('refused' in measured) return measured;
  const reduced = await asHandout(bytes).catch(() => null);
  return reduced ? storeArt(pictures, reduced) : damaged(measured.format);
}
