import { execFile } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { type PictureFormat, pictureFormatOf } from '../../formats/picture-file';
import { allTiles, type Pixels } from '../../world/pictures/pyramid';
import { PARTS } from './layout';
import tilerPath from './tiler?entry';

// Everything that looks inside a picture.

// Windows cannot delete a file that libvips's cache holds open.
sharp.cache({ files: 0 });

const MAX_MEGAPIXELS = 150;
/** As long as a JPEG's can be. */
const LONGEST_SIDE = 65_535;
const PROGRESS_MS = 200;

export interface PictureInfo {
  format: PictureFormat;
  /** Once it is turned the way that its EXIF data asks. */
  pixels: Pixels;
}

export interface TaskOptions {
  signal?: AbortSignal;
  /** Given the share that is done, from 0 to 1. */
  onProgress?(share: number): void;
}

export const damaged = (format: PictureFormat): Refusal =>
  refuse(`That ${format} picture is cut short or damaged. Export or download it again.`);

/** Reads only the header, so a picture over the limit is refused at once. */
export async function measurePicture(bytes: Uint8Array): Promise<PictureInfo | Refusal> {
  const format = pictureFormatOf(bytes);
  if (!format) return refuse('That file is not a PNG, JPEG or WebP picture.');
  const header = await sharp(bytes, { limitInputPixels: false, failOn: 'error' })
    .metadata()
    .catch(() => null);
  if (!header) return damaged(format);
  const { width, height } = header.autoOrient;
  const over = (limit: string): Refusal =>
    refuse(`That picture is ${width} by ${height} pixels, which is over the limit of ${limit}.`);
  if (width * height > MAX_MEGAPIXELS * 1e6) return over(`${MAX_MEGAPIXELS} megapixels`);
  return Math.max(width, height) > LONGEST_SIDE ? over(`${LONGEST_SIDE} a side`) : { format, pixels: [width, height] };
}

/** Decodes every row, and keeps none. */
export const isWhole = (bytes: Uint8Array): Promise<boolean> =>
  sharp(bytes, { failOn: 'error' })
    .resize(8, 8, { fit: 'fill' })
    .raw()
    .toBuffer()
    .then(Boolean, () => false);

/**
 * Makes the small picture and the tiles from the original in a folder. libvips cannot be interrupted, so it has a
 * process of its own, which also runs at a low priority and frees its memory when it ends.
 */
export async function cutPicture(folder: string, pixels: Pixels, { signal, onProgress }: TaskOptions): Promise<void> {
  const total = allTiles(pixels).length;
  const cutting = promisify(execFile)(process.execPath, [tilerPath], { cwd: folder, signal });
  const closed = new Promise((resolve) => cutting.child.on('close', resolve));
  let running = true;
  const timer = setInterval(async () => {
    const names = await readdir(join(folder, PARTS.tiles), { recursive: true }).catch(() => []);
    if (running) onProgress?.(names.filter((name) => name.endsWith('.jpeg')).length / total);
  }, PROGRESS_MS);
  try {
    await cutting;
  } finally {
    running = false;
    clearInterval(timer);
    // A cancelled process may still be writing.
    await closed;
  }
}
