import { toward } from './angle';
import type { Point } from './point';

// Seeded random numbers, for decoration and generated maps. Dice have streams of their own.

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

export function pick<Item>(chance: Chance, items: readonly Item[]): Item {
  return items[Math.floor(chance(0, items.length))] as Item;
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
