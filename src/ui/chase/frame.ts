import type { Point } from '../../geometry/point';
import { type Box, boxAround, grow } from '../../geometry/polygon';
import type { Route } from '../../world/scene';

export const ASPECT = 0.27;
/** The minimap shows this many tiles of a route, sliding along a longer one. */
const ROUTE_TILES = 15;
/** It zooms out no further than this many tiles across, since it draws every one. */
const MAX_TILES = 60;

/** What the minimap shows: the route about the head of the pack, zoomed out to hold everyone, and the start if it is near. */
export function frameOf({ pitch, length }: Pick<Route, 'pitch' | 'length'>, head: Point, pack: readonly Point[]): Box {
  const span = Math.max(8, Math.min(ROUTE_TILES, length + 3)) * pitch;
  const end = Math.max(head.x + pitch, (length + 1.4) * pitch);
  const from = Math.max(-1.6 * pitch, Math.min(head.x - span * 0.6, end - span));
  const held = grow(boxAround([head, ...pack, ...(from <= 0 ? [{ x: 0, y: 0 }] : [])]), 0.6 * pitch);
  const [left, right] = [Math.min(from, held.left), Math.max(from + span, held.right)];
  const needed = Math.max(right - left, (held.bottom - held.top) / ASPECT);
  const width = Math.min(needed, MAX_TILES * pitch);
  const { x, y } = width < needed ? head : { x: (left + right) / 2, y: (held.top + held.bottom) / 2 };
  const height = width * ASPECT;
  return { left: x - width / 2, right: x + width / 2, top: y - height / 2, bottom: y + height / 2 };
}
