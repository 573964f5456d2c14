import { copyFile, mkdir, mkdtemp, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { allTiles, type Pixels } from '../../world/pictures/pyramid';
import { Failure, messageOf } from '../failure';
import { cutPicture, measurePicture } from './decoding';
import { PARTS, tilePart } from './layout';

/** A screen asks for many tiles at once, and a repair that has failed would fail for each. */
const RETRY_MS = 60_000;

/** A power cut can leave a file empty. */
const sizeOf = (file: string): Promise<number> =>
  stat(file).then(
    ({ size }) => size,
    () => 0,
  );

const partsOf = (pixels: Pixels): string[] => [
  PARTS.small,
  ...allTiles(pixels).map(({ level, column, row }) => tilePart(`${level}/${column}_${row}`)),
];

/** Does nothing if none is missing, as when the tile that was asked for is beyond the picture's edge. */
async function cutMissingParts(id: string, folder: string): Promise<void> {
  const original = join(folder, PARTS.original);
  const measured = await measurePicture(await readFile(original));
  if ('refused' in measured) throw new Error(measured.refused);
  const missing = [];
  for (const part of partsOf(measured.pixels)) if ((await sizeOf(join(folder, part))) === 0) missing.push(part);
  if (missing.length === 0) return;
  // Cut elsewhere, so that no half-written tile is served. If this is left behind, the next start clears it.
  const fresh = await mkdtemp(join(dirname(folder), `${id}-`));
  try {
    await copyFile(original, join(fresh, PARTS.original));
    await cutPicture(fresh, measured.pixels, {});
    for (const part of missing) {
      await mkdir(dirname(join(folder, part)), { recursive: true });
      await rename(join(fresh, part), join(folder, part));
    }
  } finally {
    await rm(fresh, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Puts back the files that a picture's folder has lost. */
export class Repairs {
  /** By folder: those under way, and those that have lately failed. */
  private readonly started = new Map<string, Promise<unknown>>();

  /** Whether the part is there, after a repair if it needs one. */
  async ensure(id: string, folder: string, part: string): Promise<boolean> {
    if ((await sizeOf(join(folder, part))) > 0) return true;
    if (!this.started.has(folder)) this.started.set(folder, this.repair(id, folder));
    await this.started.get(folder);
    return (await sizeOf(join(folder, part))) > 0;
  }

  /** For a picture that is uploaded again. */
  async restoreOriginal(folder: string, bytes: Uint8Array): Promise<void> {
    const original = join(folder, PARTS.original);
    if ((await sizeOf(original)) === bytes.length) return;
    await writeFile(original, bytes, { flush: true }).catch((error) => {
      throw new Failure(`That picture could not be saved: ${messageOf(error)}.`);
    });
    this.started.delete(folder);
  }

  private async repair(id: string, folder: string): Promise<void> {
    try {
      await cutMissingParts(id, folder);
      this.started.delete(folder);
    } catch (error) {
      console.error(
        `Tiles are missing from ${folder}, and could not be cut again. Add the picture's file again to mend it. ${messageOf(error)}`,
      );
      setTimeout(() => this.started.delete(folder), RETRY_MS).unref();
    }
  }
}
