import type { Point } from '../geometry/point';
import { centreOf, HEXES, tileAt } from './lattice';

/** The border of the destination's row of tiles, from top to bottom, for `rows` of them either side of a point. */
export function finishLine({ length, pitch }: { length: number; pitch: number }, near: Point, rows: number): Point[] {
  const middle = tileAt(HEXES.cellAt(near), pitch).r;
  const halfEdge = pitch / (2 * Math.sqrt(3));
  return Array.from({ length: 2 * rows + 1 }, (_, index) => middle - rows + index).flatMap((r) => {
    const { x, y } = centreOf({ q: Math.ceil(length - r / 2), r }, pitch);
    return [-halfEdge, halfEdge].map((down) => ({ x: x - pitch / 2, y: y + down }));
  });
}
