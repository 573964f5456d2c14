import { landscaped } from '../../engine/space/road/landscape';
import type { Reader } from '../../engine/store/state';
import { drawnLayoutOf, looks } from '../../render/lands/looks';
import type { Tile } from '../../road-tiles/tile';

// The ground is painted again whenever a tile is another object.
const previews = new WeakMap<Tile, { looks: unknown; tile: Tile }>();

/** A tile that is on offer, with the scenery that it would get. */
export function asItWouldBeLaid(view: Reader, bare: Tile): Tile {
  const known = previews.get(bare);
  if (known?.looks === looks.value) return known.tile;
  const tile = landscaped(view, bare, drawnLayoutOf);
  previews.set(bare, { looks: looks.value, tile });
  return tile;
}
