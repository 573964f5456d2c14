import type { Box } from '../../geometry/polygon';
import type { Backdrop } from '../scene';

// A picture is kept as a Deep Zoom pyramid. Level 0 is one tile, and each level after it is twice as large.

export const TILE_SIDE = 512;
/** Each tile repeats this many pixels of its neighbours, so that no seam shows at any scale. */
export const TILE_OVERLAP = 2;

export type Pixels = Backdrop['pixels'];

export interface PictureTile {
  level: number;
  column: number;
  row: number;
  /** The pixels of the full-size picture that it covers, overlap included. */
  covers: Box;
}

/** The level that has the picture at its full size. */
const finestLevel = (pixels: Pixels): number => Math.max(0, Math.ceil(Math.log2(Math.max(...pixels) / TILE_SIDE)));

/** How many pixels of the full-size picture one pixel of a level stands for, each way. */
export const shrinkageAt = (pixels: Pixels, level: number): number => 2 ** (finestLevel(pixels) - level);

/** The coarsest level that is sharp when a pixel of the picture is drawn `magnified` pixels wide. */
export function levelFor(pixels: Pixels, magnified: number): number {
  const finest = finestLevel(pixels);
  return Math.max(0, Math.min(finest, finest + Math.ceil(Math.log2(magnified))));
}

/** The tiles of a level that hold part of an area, which is given in pixels of the full-size picture. */
export function tilesOver(pixels: Pixels, level: number, area: Box): PictureTile[] {
  const shrunk = shrinkageAt(pixels, level);
  const [step, overlap] = [TILE_SIDE * shrunk, TILE_OVERLAP * shrunk];
  const along = (from: number, to: number, length: number): { place: number; start: number; end: number }[] => {
    const first = Math.floor(Math.max(0, from) / step);
    const count = from < length ? Math.ceil(Math.min(to, length) / step) - first : 0;
    return Array.from({ length: count }, (_, i) => ({
      place: first + i,
      start: Math.max(0, (first + i) * step - overlap),
      end: Math.min(Math.ceil(length / shrunk) * shrunk, (first + i + 1) * step + overlap),
    }));
  };
  return along(area.top, area.bottom, pixels[1]).flatMap((down) =>
    along(area.left, area.right, pixels[0]).map((across) => ({
      level,
      column: across.place,
      row: down.place,
      covers: { left: across.start, top: down.start, right: across.end, bottom: down.end },
    })),
  );
}

export function allTiles(pixels: Pixels): PictureTile[] {
  const whole = { left: 0, top: 0, right: pixels[0], bottom: pixels[1] };
  return Array.from({ length: finestLevel(pixels) + 1 }, (_, level) => tilesOver(pixels, level, whole)).flat();
}

export const tilePath = (id: string, { level, column, row }: PictureTile): string =>
  `/pictures/${id}/${level}/${column}_${row}`;
