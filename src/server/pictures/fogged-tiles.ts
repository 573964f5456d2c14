import { createHash } from 'node:crypto';
import sharp from 'sharp';
import type { Reader } from '../../engine/store/state';
import { dotReader, fogOf, groundLayer } from '../../engine/visibility/fog';
import { DOTS_A_CELL } from '../../world/fog';
import { type PictureTile, shrinkageAt } from '../../world/pictures/pyramid';
import type { Backdrop } from '../../world/scene';
import { TILE_JPEG, VOID } from './layout';

// What players are sent of a map's picture: each tile, with whatever the fog covers painted out.

export interface Cover {
  /** For each pixel of the tile, 1 where the fog covers it. */
  covered: Uint8Array;
  /** The same for as long as the same pixels are covered. */
  tag: string;
}

/** Null if all of the tile may be seen. */
export function coverOver(view: Reader, { pixels, box }: Backdrop, { level, covers }: PictureTile): Cover | null {
  const fog = fogOf(view);
  if (fog.mode === 'off') return null;
  const step = shrinkageAt(pixels, level);
  const dots = (from: number, to: number, length: number, start: number, end: number): number[] =>
    Array.from({ length: (to - from) / step }, (_, i) => {
      const share = Math.min(from + (i + 0.5) * step, length - 0.5) / length;
      // Fog stops at the map's edge, so the part of a dot past its centre goes with the dot before.
      const cells = Math.min(start + share * (end - start), end - 0.5 / DOTS_A_CELL - 1e-9);
      return Math.floor(Math.max(0, cells) * DOTS_A_CELL);
    });
  const columns = dots(covers.left, covers.right, pixels[0], box.left, box.right);
  const rows = dots(covers.top, covers.bottom, pixels[1], box.top, box.bottom);
  const isOpen = dotReader(view, groundLayer(fog));
  const covered = new Uint8Array(columns.length * rows.length);
  for (const [y, row] of rows.entries()) {
    const from = y * columns.length;
    if (row === rows[y - 1]) covered.copyWithin(from, from - columns.length, from);
    else
      covered.set(
        columns.map((column) => Number(!isOpen(column, row))),
        from,
      );
  }
  return covered.includes(1) ? { covered, tag: createHash('sha1').update(covered).digest('base64url') } : null;
}

export async function paintedOut(file: string, { covered }: Cover): Promise<Buffer> {
  const { data, info } = await sharp(file).raw().toBuffer({ resolveWithObject: true });
  const colour = Buffer.from(VOID.slice(1), 'hex');
  for (let from = covered.indexOf(1); from !== -1; ) {
    const next = covered.indexOf(0, from);
    const to = next === -1 ? covered.length : next;
    data.fill(colour, from * 3, to * 3);
    from = covered.indexOf(1, to);
  }
  return sharp(data, { raw: info }).jpeg(TILE_JPEG).toBuffer();
}
