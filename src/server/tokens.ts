import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp, { type OverlayOptions } from 'sharp';
import type { Refusal } from '../engine/command';
import { type Art, artOf, TOKEN_PIXELS, TOKEN_RIM } from '../world/art';
import { damaged, measurePicture, PARTS } from './decoding';
import { Failure } from './failure';
import type { Pictures } from './pictures';

// A GM's own picture as a unit's token.

const CLEAR = '#0000';
const INK = '#11161C';
const PALE = '#F3F0E8';
const CHARRED = '#3A3431';
const FIT = { fit: 'inside', withoutEnlargement: true } as const;

export async function pictureFile(pictures: Pictures, id: string): Promise<Uint8Array> {
  if (!pictures.has(id)) throw new Failure(`The picture ${id} is missing from the data folder.`);
  return readFile(pictures.original(id));
}

export async function storeToken(pictures: Pictures, bytes: Uint8Array): Promise<{ art: Art } | Refusal> {
  const stored = await pictures.add(bytes);
  return 'refused' in stored ? stored : { art: artOf(stored) };
}

/** Stores a small copy, without its clear margin, and turned clockwise by `degrees`. */
export async function makeToken(pictures: Pictures, bytes: Uint8Array, degrees = 0): Promise<{ art: Art } | Refusal> {
  const measured = await measurePicture(bytes);
  if ('refused' in measured) return measured;
  const reduced = await sharp(bytes, { failOn: 'error', autoOrient: true })
    .resize(2 * TOKEN_PIXELS, 2 * TOKEN_PIXELS, FIT)
    .ensureAlpha()
    // Trimming needs three pixels each way.
    .extend({ top: 1, left: 1, right: 1, bottom: 1, background: CLEAR })
    .png({ compressionLevel: 0 })
    .toBuffer()
    .catch(() => null);
  if (!reduced) return damaged(measured.format);
  const trimmed = await sharp(reduced).trim({ background: CLEAR, threshold: 1, lineArt: true }).toBuffer();
  return storeToken(
    pictures,
    await sharp(trimmed).rotate(degrees).resize(TOKEN_PIXELS, TOKEN_PIXELS, FIT).png().toBuffer(),
  );
}

/** The picture in a rim of the unit's colour, with an ink outline, as the drawings have. */
export async function paintToken(folder: string, colour: string, look: string): Promise<Buffer> {
  const rim = Math.round(TOKEN_PIXELS * TOKEN_RIM);
  const { data, info } = await sharp(join(folder, PARTS.small))
    .resize(TOKEN_PIXELS, TOKEN_PIXELS, { fit: 'inside' })
    .toColourspace('srgb')
    .ensureAlpha()
    .extend({ top: rim, left: rim, right: rim, bottom: rim, background: CLEAR })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const raw = { width, height, channels: 4 } as const;
  const mask = { raw: { width, height, channels: 1 } } as const;
  const shape = await sharp(data, { raw }).extractChannel('alpha').toBuffer();

  /** The picture's shape in one paint, grown by `reach` pixels: blurred, and cut off two deviations out. */
  const silhouette = async (background: string, reach: number, opacity = 1): Promise<OverlayOptions> => {
    const grown =
      reach > 0
        ? sharp(shape, mask)
            .blur({ sigma: reach / 2, minAmplitude: 0.01, precision: 'float' })
            .linear(70, -280)
        : sharp(shape, mask).linear(opacity, 0);
    const alpha = await grown.toColourspace('b-w').toBuffer();
    const input = await sharp({ create: { width, height, channels: 3, background } })
      .joinChannel(alpha, mask)
      .raw()
      .toBuffer();
    return { input, raw };
  };
  const wrecked = look === 'wreck';
  const body = wrecked ? await sharp(data, { raw }).modulate({ saturation: 0.15, brightness: 0.6 }).toBuffer() : data;
  const layers = await Promise.all([
    silhouette(INK, rim * 0.95),
    silhouette(wrecked ? CHARRED : colour, rim * 0.72),
    silhouette(INK, rim * 0.12),
    { input: body, raw },
    ...(look === 'normal' ? [] : [silhouette(wrecked ? CHARRED : PALE, 0, 0.45)]),
  ]);
  return sharp({ create: { ...raw, background: CLEAR } })
    .composite(layers)
    .png()
    .toBuffer();
}
