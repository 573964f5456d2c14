import { join } from 'node:path';
import sharp, { type OverlayOptions, type Sharp } from 'sharp';
import type { Refusal } from '../../engine/store/refusal';
import { type Art, artOf, TOKEN_PIXELS, TOKEN_RIM } from '../../world/art';
import { damaged, measurePicture } from './decoding';
import { PARTS } from './layout';
import type { Pictures } from './store';

// A GM's own picture as a unit's token.

const CLEAR = '#0000';
const INK = '#11161C';
const PALE = '#F3F0E8';
const CHARRED = '#3A3431';
const FIT = { fit: 'inside', withoutEnlargement: true } as const;

export async function storeArt(pictures: Pictures, bytes: Uint8Array): Promise<{ art: Art } | Refusal> {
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
  return storeArt(
    pictures,
    await sharp(trimmed).rotate(degrees).resize(TOKEN_PIXELS, TOKEN_PIXELS, FIT).png().toBuffer(),
  );
}

const MAX_PAINTED = 100;
/** Oldest first. Every screen asks for the same tokens at the same moment. */
const painted = new Map<string, Promise<Buffer>>();

export function tokenOf(folder: string, colour: string, look: string): Promise<Buffer> {
  const key = `${folder} ${colour} ${look}`;
  const token = painted.get(key) ?? paintToken(folder, colour, look);
  painted.set(key, token);
  token.catch(() => painted.delete(key));
  for (const oldest of painted.keys()) if (painted.size > MAX_PAINTED) painted.delete(oldest);
  return token;
}

/** The picture in a rim of the unit's colour, with an ink outline, as the drawings have. */
async function paintToken(folder: string, colour: string, look: string): Promise<Buffer> {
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

  /** The picture's shape, grown by `reach` pixels: blurred at a quarter of the size, and cut off 1.5 deviations out. */
  const grown = async (reach: number): Promise<Sharp> => {
    const blurred = await sharp(shape, mask)
      .resize(Math.round(width / 4), Math.round(height / 4), { fit: 'fill' })
      .blur({ sigma: reach / 6, minAmplitude: 0.02, precision: 'float' })
      .png({ compressionLevel: 0 })
      .toBuffer();
    return sharp(blurred).resize(width, height, { fit: 'fill' }).linear(50, -720);
  };
  const silhouette = async (background: string, cover: Sharp | Promise<Sharp>): Promise<OverlayOptions> => {
    const alpha = await (await cover).toColourspace('b-w').raw().toBuffer();
    const input = await sharp({ create: { width, height, channels: 3, background } })
      .joinChannel(alpha, mask)
      .raw()
      .toBuffer();
    return { input, raw };
  };
  const wrecked = look === 'wreck';
  const body = wrecked ? await sharp(data, { raw }).modulate({ saturation: 0.15, brightness: 0.8 }).toBuffer() : data;
  const layers = await Promise.all([
    silhouette(INK, grown(rim * 0.95)),
    silhouette(wrecked ? CHARRED : colour, grown(rim * 0.74)),
    silhouette(INK, grown(rim * 0.1)),
    { input: body, raw },
    ...(look === 'normal' ? [] : [silhouette(wrecked ? CHARRED : PALE, sharp(shape, mask).linear(0.45, 0))]),
  ]);
  return sharp({ create: { ...raw, background: CLEAR } })
    .composite(layers)
    .png()
    .toBuffer();
}
