import { createNoise2D } from 'simplex-noise';
import { toward } from '../../geometry/angle';
import type { Point } from '../../geometry/point';
import type { Box } from '../../geometry/polygon';
import { grow } from '../../geometry/polygon';
import type { Brush } from './brush';

/** The next number of a repeatable series, from `low` (0) up to `high` (1). */
export type Chance = (low?: number, high?: number) => number;

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** A series that depends on its keys alone. It is cheap enough to start one for every tuft of grass. */
export function chanceOf(...keys: number[]): Chance {
  let state = keys.reduce((hash, key) => scramble(hash + key + 1), 0);
  return (low = 0, high = 1) => {
    state = (state + 0x9e3779b9) | 0;
    return low + ((scramble(state) >>> 0) / 2 ** 32) * (high - low);
  };
}

/** Detail that only shows when zoomed in needs a name of its own, or it would shift whatever is drawn after it. */
export function chanceFor({ seed }: Brush, name: string): Chance {
  return chanceOf(seed, ...Array.from(name, (letter) => letter.charCodeAt(0)));
}

export function pick<Item>(chance: Chance, items: readonly Item[]): Item {
  return items[Math.floor(chance(0, items.length))] as Item;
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

/** Visits one spot in each square of a lattice fixed to the map. A mark may reach `spacing` from its spot. */
export function scatter(brush: Brush, box: Box, spacing: number, mark: (spot: Point, chance: Chance) => void): void {
  const { left, top, right, bottom } = grow(box, spacing);
  for (let row = Math.floor(top / spacing); row * spacing < bottom; row++) {
    for (let column = Math.floor(left / spacing); column * spacing < right; column++) {
      const chance = chanceOf(brush.seed, Math.round(spacing * 100), row, column);
      mark({ x: (column + chance()) * spacing, y: (row + chance()) * spacing }, chance);
    }
  }
}

/** An uneven ring of corners, clockwise, none further out than `radius`. */
export function lump(chance: Chance, centre: Point, radius: number, corners: number, roughness = 0.3): Point[] {
  const start = chance(0, 360);
  return Array.from({ length: corners }, (_, i) =>
    toward(centre, start + ((i + chance(-0.28, 0.28)) * 360) / corners, radius * chance(1 - roughness, 1)),
  );
}

export const somewhereIn = (chance: Chance, centre: Point, radius: number): Point =>
  toward(centre, chance(0, 360), radius * Math.sqrt(chance()));
