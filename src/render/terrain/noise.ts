import { createNoise2D } from 'simplex-noise';
import { type Chance, chanceOf } from '../../geometry/chance';
import type { Point } from '../../geometry/point';
import type { Box } from '../../geometry/polygon';
import { grow } from '../../geometry/polygon';
import type { Brush } from './brush';

/**
 * Detail that shows only when zoomed in needs its own random series, or it would change the numbers
 * for what is drawn after it.
 */
export function chanceFor({ seed }: Brush, name: string): Chance {
  return chanceOf(seed, ...Array.from(name, (letter) => letter.charCodeAt(0)));
}

const simplex = createNoise2D(chanceOf(1));

/** Smooth noise from -1 to 1, with swells about `size` cells across. */
export const swell = ({ seed }: Brush, { x, y }: Point, size: number): number =>
  simplex(x / size + (seed % 251), y / size);

/** Pushes a point about by smooth noise, so that a ruled line looks worn. */
export function wander(brush: Brush, point: Point, size: number, reach: number): Point {
  return {
    x: point.x + swell(brush, point, size) * reach,
    y: point.y + swell(brush, { x: point.y + 100, y: point.x }, size) * reach,
  };
}

/**
 * Calls `mark` at one point in each square of a lattice fixed to the map. A mark may reach
 * `spacing` from its point.
 */
export function scatter(
  brush: Brush,
  box: Box,
  spacing: number,
  mark: (position: Point, chance: Chance) => void,
): void {
  const { left, top, right, bottom } = grow(box, spacing);
  for (let row = Math.floor(top / spacing); row * spacing < bottom; row++) {
    for (let column = Math.floor(left / spacing); column * spacing < right; column++) {
      const chance = chanceOf(brush.seed, Math.round(spacing * 100), row, column);
      mark({ x: (column + chance()) * spacing, y: (row + chance()) * spacing }, chance);
    }
  }
}
