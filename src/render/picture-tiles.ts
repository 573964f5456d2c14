import { signal } from '@preact/signals';
import type { Box } from '../geometry/polygon';
import { levelFor, tilePath, tilesOver } from '../world/pictures/pyramid';
import type { Backdrop } from '../world/scene';
import { fetchPicture } from './fetch-picture';

/** Each takes a megabyte. */
const MAX_KEPT = 48;

/** The tiles of map pictures that this page has used lately. */
class PictureTiles {
  /** Goes up whenever the server may have something else to send for the same tile. */
  readonly edition = signal(0);
  /** In order of use. Null is a tile that the server does not have. */
  private readonly kept = new Map<string, Promise<ImageBitmap | null>>();

  renew(): void {
    this.edition.value = this.edition.peek() + 1;
    for (const path of this.kept.keys()) this.forget(path);
  }

  /** The tile must be drawn at once, and not held. It rejects if the server cannot be reached. */
  get(path: string): Promise<ImageBitmap | null> {
    const tile = this.kept.get(path) ?? this.load(path);
    this.kept.delete(path);
    this.kept.set(path, tile);
    for (const oldest of this.kept.keys()) if (this.kept.size > MAX_KEPT) this.forget(oldest);
    return tile;
  }

  private async load(path: string): Promise<ImageBitmap | null> {
    try {
      const blob = await fetchPicture(path);
      return blob && (await createImageBitmap(blob));
    } catch (error) {
      this.kept.delete(path);
      throw error;
    }
  }

  private forget(path: string): void {
    // Callers that were already waiting for the tile draw it first.
    this.kept.get(path)?.then(
      (bitmap) => bitmap?.close(),
      () => {},
    );
    this.kept.delete(path);
  }
}

export const pictureTiles = new PictureTiles();

/** Paints the part of a picture that lies in `view`, whose top-left corner becomes the canvas's. False if any is still to come. */
export async function paintPicture(
  context: CanvasRenderingContext2D,
  { id, pixels, box }: Backdrop,
  view: Box,
  pixelsPerCell: number,
): Promise<boolean> {
  const across = ((box.right - box.left) * pixelsPerCell) / pixels[0];
  const down = ((box.bottom - box.top) * pixelsPerCell) / pixels[1];
  const [x, y] = [(box.left - view.left) * pixelsPerCell, (box.top - view.top) * pixelsPerCell];
  const { width, height } = context.canvas;
  const area = { left: -x / across, top: -y / down, right: (width - x) / across, bottom: (height - y) / down };
  const drawn = await Promise.allSettled(
    tilesOver(pixels, levelFor(pixels, Math.max(across, down)), area).map(async (tile) => {
      const bitmap = await pictureTiles.get(tilePath(id, tile));
      if (!bitmap) return;
      const { left, top, right, bottom } = tile.covers;
      context.save();
      context.setTransform(across, 0, 0, down, x, y);
      context.beginPath();
      // A coarse level is rounded up to whole pixels, and so overhangs the picture.
      context.rect(0, 0, ...pixels);
      context.clip();
      context.drawImage(bitmap, left, top, right - left, bottom - top);
      context.restore();
    }),
  );
  return drawn.every(({ status }) => status === 'fulfilled');
}
