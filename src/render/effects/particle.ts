import { toward } from '../../geometry/angle';
import type { Chance } from '../../geometry/chance';
import type { Point } from '../../geometry/point';
import type { SmokeTone } from '../units/fire-art';

// What effects are made of. Lengths are in screen pixels, and times in milliseconds.

// biome-ignore format: a table
export type Shape =
  | 'glow' | 'halo' | 'star' | 'muzzle' | 'ring'
  | 'hot' | 'fire' | 'embers' | 'dust'
  | 'tracer' | 'thread' | 'spark' | 'cinder' | 'ion' | 'bit' | 'rocket' | 'beam' | 'core' | 'slash';

/** A sprite at one instant. It is `length` long in the direction `degrees`. */
export interface Particle extends Point {
  shape: Shape | SmokeTone;
  length: number;
  width: number;
  degrees: number;
  alpha: number;
}

/** One effect on the screen. */
export interface Scene {
  age: number;
  /** What everything is measured by: about the length of the vehicle, as it is drawn. */
  size: number;
  /** Every particle draws on it whether it shows or not, so that each keeps its own numbers from frame to frame. */
  chance: Chance;
}

export const clamp = (value: number, low = 0, high = 1): number => Math.min(high, Math.max(low, value));

/** Fast at first, and then slowing to a stop at 1. */
export const eased = (share: number): number => 1 - (1 - clamp(share)) ** 3;

/** 1 until `from` of a life has passed, and 0 at its end and before its start. */
export const fading = (share: number, from = 0.5): number => (share < 0 ? 0 : clamp((1 - share) / (1 - from)));

export const times = (count: number, make: (i: number) => Particle | Particle[]): Particle[] =>
  Array.from({ length: count }, (_, i) => make(i)).flat();

export function blob(shape: Particle['shape'], { x, y }: Point, across: number, alpha: number, degrees = 0): Particle {
  return { shape, x, y, length: across, width: across, degrees, alpha };
}

/** Something long, with its front end at `head`. */
export function streak(
  shape: Shape,
  head: Point,
  degrees: number,
  length: number,
  width: number,
  alpha: number,
): Particle {
  return { shape, ...toward(head, degrees, -length / 2), length, width, degrees, alpha };
}

/** Which way things are thrown: within `spread` degrees of `degrees`, and up to `reach` sizes. */
export interface Spray {
  count: number;
  degrees: number;
  spread: number;
  reach: number;
  /** They leave one after another, over this long. */
  over?: number;
}

export function sparks({ age, size, chance }: Scene, at: Point, spray: Spray, shape?: Shape): Particle[] {
  const { count, degrees, spread, reach, over = 0 } = spray;
  return times(count, (i) => {
    const [way, far] = [degrees + chance(-spread, spread), size * reach * chance(0.4, 1)];
    const share = (age - (over * i) / count) / chance(340, 600);
    const gone = far * eased(share);
    const length = Math.min(gone, size * chance(0.16, 0.36) * (1 - 0.8 * clamp(share)));
    const look = shape ?? (i % 3 === 0 ? 'spark' : 'cinder');
    return streak(look, toward(at, way, gone), way, length, 2 + size * 0.03, fading(share, 0.6));
  });
}

export function debris({ age, size, chance }: Scene, at: Point, { count, degrees, spread, reach }: Spray): Particle[] {
  return times(count, () => {
    const [way, far, share] = [
      degrees + chance(-spread, spread),
      size * reach * chance(0.4, 1),
      age / chance(700, 900),
    ];
    const gone = eased(share);
    // It looks larger at the top of its arc.
    const length = size * chance(0.07, 0.16) * (1 + 0.5 * Math.sin(Math.PI * gone));
    const tumble = chance(0, 360) + chance(-500, 500) * gone;
    return {
      ...blob('bit', toward(at, way, far * gone), length, fading(share, 0.75), tumble),
      width: length * chance(0.55, 1),
    };
  });
}

/** Smoke or dust that spreads and thins. Each puff grows to about `across` sizes. */
export function cloud(
  { age, size, chance }: Scene,
  shape: Particle['shape'],
  at: Point,
  { count, degrees, spread, reach, over = 0 }: Spray,
  across: number,
): Particle[] {
  return times(count, (i) => {
    const [way, far] = [degrees + chance(-spread, spread), size * reach * chance(0.2, 1)];
    const share = (age - (over * i) / count) / (chance(0.75, 1) * (880 - over));
    const grown = size * across * chance(0.7, 1.1) * (0.3 + 0.7 * eased(share));
    return blob(shape, toward(at, way, far * eased(share)), grown, 0.85 * fading(share, 0.25), chance(-40, 40));
  });
}

/** A star in a pool of light, which dies away over `ms`. */
export function flash({ age, size, chance }: Scene, at: Point, across: number, ms: number): Particle[] {
  const share = age / ms;
  return [
    blob('glow', at, size * across * 2.6, 0.8 * fading(share, 0.3)),
    blob('star', at, size * across * (1 - 0.45 * clamp(share) ** 2), fading(share, 0.7), chance(0, 360) + 25 * share),
  ];
}

/** A billow of fire, which is white-hot at the start of its life and dark red by the end. */
export function billow(at: Point, across: number, share: number, degrees: number): Particle[] {
  return [
    blob('embers', at, across, fading(share, 0.7), degrees),
    blob('fire', at, across * 0.9, fading(share / 0.75, 0.55), degrees),
    blob('hot', at, across * 0.68, fading(share / 0.5, 0.35), degrees),
  ];
}

/** Neighbouring billows run together into one fire if they are drawn coat by coat. */
export const coatByCoat = (billows: readonly Particle[]): Particle[] =>
  ['embers', 'fire', 'hot'].flatMap((coat) => billows.filter(({ shape }) => shape === coat));
