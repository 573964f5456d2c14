import { toward, turnBetween } from '../../geometry/angle';
import { chanceOf } from '../../geometry/chance';
import { between, distance, type Point } from '../../geometry/point';
import { distanceTo } from '../../world/drawn/token';
import type { Token } from '../picture';
import { buildOf } from './builds';
import { type Damage, seedOf } from './damage';
import { type Flame, type SmokeTone, WIND } from './fire-art';
import type { Placement } from './parts';

// Where a unit's smoke and flames are, in pixels. A whole `phase` gives the still picture, whichever number it is.

export interface Blob extends Point {
  radius: number;
  alpha: number;
}

export interface Puff extends Blob {
  tone: SmokeTone;
  shape: number;
}

export interface Fumes {
  puffs: Puff[];
  glows: Blob[];
  flames: (Omit<Flame, 'curl'> & { shape: number })[];
  embers: Blob[];
  /** The unit's own. */
  alpha: number;
}

/** Its reach and spread are shares of the unit's size. Its tones go from the source outward. */
// biome-ignore format: a table
const PLUMES: Record<NonNullable<Damage['smoke']>, { puffs: number; reach: number; spread: number; alpha: number; tones: SmokeTone[] }> = {
  wisp:  { puffs: 14, reach: 0.8,  spread: 0.15, alpha: 0.4,  tones: ['pale', 'pale'] },
  grey:  { puffs: 24, reach: 1.4,  spread: 0.28, alpha: 0.7 , tones: ['pale', 'pale', 'grey'] },
  black: { puffs: 28, reach: 1.6,  spread: 0.36, alpha: 0.92, tones: ['black', 'black', 'dark', 'grey', 'grey'] },
};
const FIRELIT: SmokeTone[] = ['lit', 'lit', 'lit', 'black', 'dark', 'dark', 'grey', 'grey'];

/** A trail leaves at this angle to the tail, so that it does not lie along the body. */
const TRAIL_DEGREES = 42;
const THINNEST = 0.08;
const TURN = 2 * Math.PI;

/** The bearing of a plume on the map: with the wind, or else behind the unit, on the side that the wind blows to. */
export function driftOf({ pose, damage }: Pick<Token, 'pose' | 'damage'>): number {
  const tail = pose.heading + 180;
  return damage?.underWay ? tail + (turnBetween(tail, WIND) < 0 ? -1 : 1) * TRAIL_DEGREES : WIND;
}

/** Smoke is thin where it crosses another unit, so that it hides nobody. */
function thinned(puff: Puff, others: readonly Placement[]): Puff {
  const gap = Math.min(...others.map((other) => distanceTo(other, { ...other, altitude: 0 }, puff)));
  return { ...puff, alpha: puff.alpha * Math.min(1, Math.max(THINNEST, gap / puff.radius)) };
}

const fraction = (value: number): number => value - Math.floor(value);

function plume(source: Point, size: number, damage: Damage, seed: number, drift: number, phase: number): Puff[] {
  if (!damage.smoke) return [];
  const { puffs, reach, spread, alpha, tones: unlit } = PLUMES[damage.smoke];
  const tones = damage.fire === 'blaze' && damage.smoke === 'black' ? FIRELIT : unlit;
  return Array.from({ length: puffs }, (_, i) => ({ i, age: fraction((i + 0.5) / puffs + fraction(phase)) }))
    .sort((a, b) => b.age - a.age)
    .flatMap(({ i, age }) => {
      const chance = chanceOf(seed, i);
      const radius = size * (0.055 + spread * age) * chance(0.8, 1.25);
      const aside = radius * chance(-0.5, 0.5) + size * 0.07 * age * Math.sin(age * 6 + seed);
      const at = toward(
        toward(source, drift, size * reach * (damage.fire === 'blaze' ? 1.2 : 1) * age ** 1.2),
        drift + 90,
        aside,
      );
      const strength = alpha * Math.min(1, age * 14) * (1 - age ** 1.5);
      // It fades from one tone to the next, or it would blink as it rose.
      const place = age * (tones.length - 1);
      const [from, to] = [tones[Math.floor(place)], tones[Math.ceil(place)]] as [SmokeTone, SmokeTone];
      const puff = (tone: SmokeTone, share: number): Puff => ({
        ...at,
        radius,
        alpha: strength * share,
        tone,
        shape: i,
      });
      return from === to ? [puff(from, 1)] : [puff(from, 1 - fraction(place) ** 2), puff(to, fraction(place))];
    });
}

/** How far each is from the engine towards the far end, how far aside, and how tall. */
// biome-ignore format: a table
const TONGUES = {
  lick:   [[0, 0, 0.27], [0.06, 0.16, 0.16]],
  figure: [[0, -0.3, 0.42], [0, 0.25, 0.34], [0.3, 0.42, 0.24]],
  blaze:  [[0, 0, 0.56], [-0.1, -0.22, 0.36], [-0.08, 0.26, 0.4], [0.14, -0.3, 0.34], [0.18, 0.24, 0.3], [0.62, 0.42, 0.2]],
  wreck:  [[0.22, -0.08, 0.62], [0.8, -0.36, 0.24]],
} as const;

/** `drift` is the plume's bearing on the screen. Flames stand up the screen, and lean with it. */
export function fumesOf(placement: Placement, all: readonly Placement[], drift: number, phase: number): Fumes | null {
  const { token, heading, length, width } = placement;
  const { damage, alpha } = token;
  if (!damage?.smoke) return null;
  const [seed, { engine, front }] = [seedOf(token.id), buildOf(token.art)];
  const size = Math.min(length, 1.6 * Math.sqrt(length * width));
  const spine = (share: number): Point => toward(placement, heading, (0.5 - share) * length);
  const [source, far] = [spine(engine), spine(engine < 0.5 ? 0.9 : front + 0.1)];
  const near = all.filter((other) => other !== placement && distance(other, source) < 2 * size + other.length);
  const puffs = plume(source, size, damage, seed, drift, phase).map((puff) => thinned(puff, near));
  if (!damage.fire) return { puffs, glows: [], flames: [], embers: [], alpha };

  const isBlaze = damage.fire === 'blaze';
  const tongues = [
    ...TONGUES[isBlaze && damage.made === 'flesh' ? 'figure' : damage.fire],
    // A wreck has no colour left to hide.
    ...(token.look === 'wreck' ? TONGUES.wreck : []),
  ];
  const lean = 0.3 * Math.sin((drift * TURN) / 360);
  const flames = tongues.map(([along, aside, tall], i) => {
    const chance = chanceOf(seed, i, 1);
    const beat = TURN * ((2 + (i % 2)) * fraction(phase) + chance());
    const root = toward(source, heading + (engine < 0.5 ? 180 : 0), Math.min(0, along) * size);
    const { x, y } = toward(
      along > 0 ? between(source, far, along) : root,
      heading + 90,
      aside * Math.min(width, size * 0.6),
    );
    const height = size * tall * (1 + 0.14 * Math.sin(beat));
    return { foot: { x, y: y + size * tall * 0.2 }, height, lean: lean + 0.2 * Math.cos(beat), shape: i };
  });
  const embers = Array.from({ length: isBlaze ? 14 : 3 }, (_, i) => {
    const chance = chanceOf(seed, i, 2);
    const age = fraction(chance() + fraction(phase));
    const at = toward(source, drift + chance(-42, 42), size * (0.15 + age * (isBlaze ? 0.85 : 0.3)));
    return { ...at, radius: size * chance(0.018, 0.036), alpha: Math.min(1, age * 8, (1 - age) * 3) };
  });
  const glows = isBlaze
    ? [{ ...between(source, far, 0.15), radius: size * 0.62, alpha: 0.42 }]
    : [{ ...source, radius: size * 0.2, alpha: 0.6 }];
  return { puffs, glows, flames, embers, alpha };
}
