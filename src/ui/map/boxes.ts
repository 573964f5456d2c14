import { type Point, scale } from '../../geometry/point';
import type { Box } from '../../geometry/polygon';

// Boxes on the screen, in pixels.

export interface Size {
  width: number;
  height: number;
}

export const enlarged = ({ width, height }: Size, by: number): Size => ({ width: width * by, height: height * by });

/** The style of something that is laid out at a laptop's size, and enlarged to fill its box. */
export const placedAt = ({ left, top }: Box, by: number): { translate: string; scale: string } => ({
  translate: `${Math.round(left)}px ${Math.round(top)}px`,
  scale: String(by),
});

export function sharedArea(a: Box, b: Box): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return width > 0 && height > 0 ? width * height : 0;
}

export function beside(anchor: Point, away: Point, { width, height }: Size, side: Point): Box {
  const reach = side.x !== 0 && side.y !== 0 ? scale(away, 0.72) : away;
  const left = anchor.x + side.x * (reach.x + width / 2) - width / 2;
  const top = anchor.y + side.y * (reach.y + height / 2) - height / 2;
  return { left, top, right: left + width, bottom: top + height };
}

export function keptIn(screen: Box, box: Box): Box {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const left = Math.max(screen.left, Math.min(screen.right - width, box.left));
  const top = Math.max(screen.top, Math.min(screen.bottom - height, box.top));
  return { left, top, right: left + width, bottom: top + height };
}
