import { toward } from '../../geometry/angle';
import type { Point } from '../../geometry/point';
import { WIND } from '../units/fire-art';
import {
  billow,
  blob,
  clamp,
  cloud,
  coatByCoat,
  debris,
  eased,
  fading,
  flash,
  type Particle,
  type Scene,
  sparks,
  times,
} from './particle';

const ALL_ROUND = { degrees: 0, spread: 180 };

/** A fireball about two sizes across, with its ring, debris and smoke. All is over in `ms`. */
export function explosion(scene: Scene, at: Point, ms: number): Particle[] {
  const { age, size, chance } = scene;
  const smoke = times(11, (i) => {
    const share = (age / ms - 0.08) / chance(0.7, 0.92);
    const out = toward(at, i * 137 + chance(0, 40), size * chance(0.25, 0.85) * eased(0.2 + share));
    const across = size * chance(0.8, 1.2) * (0.6 + 0.6 * eased(share));
    const alpha = clamp(share * 7) * fading(share, 0.4);
    return blob(i % 3 === 2 ? 'dark' : 'black', toward(out, WIND, size * 0.5 * share), across, alpha, chance(-30, 30));
  });
  const fire = times(16, (i) => {
    // The middle burns longest.
    const far = Math.sqrt(1 - i / 16);
    const share = age / (ms * (0.68 - 0.3 * far) * chance(0.85, 1.1));
    const grown = eased(age / (ms * 0.26));
    const across = size * (1.05 - 0.42 * far) * chance(0.8, 1.15) * (0.35 + 0.65 * grown);
    return billow(toward(at, i * 137 + chance(0, 40), size * 0.72 * far * grown), across, share, chance(0, 360));
  });
  const wave = age / (ms * 0.36);
  return [
    blob('glow', at, size * 5, 0.75 * fading(age / (ms * 0.6), 0.15)),
    blob('ring', at, size * (0.6 + 3 * eased(wave)), fading(wave, 0.15)),
    ...smoke,
    ...coatByCoat(fire),
    ...debris(scene, at, { ...ALL_ROUND, count: 14, reach: 1.8 }),
    ...sparks(scene, at, { ...ALL_ROUND, count: 24, reach: 2, over: 120 }),
    ...flash(scene, at, 1.7, 130),
  ];
}

export function crash(scene: Scene, at: Point, force: number): Particle[] {
  const wave = scene.age / 380;
  const reach = 0.7 + 0.7 * force;
  return [
    ...cloud(scene, 'dust', at, { ...ALL_ROUND, count: 8, reach: reach * 0.7 }, 0.75),
    blob('ring', at, scene.size * (0.4 + 1.4 * reach * eased(wave)), 0.7 * fading(wave, 0.1)),
    ...debris(scene, at, { ...ALL_ROUND, count: Math.round(7 + 10 * force), reach }),
    ...sparks(scene, at, { ...ALL_ROUND, count: Math.round(8 + 12 * force), reach, over: 100 }),
    ...flash(scene, at, 0.55 + 0.4 * force, 200),
  ];
}

export function fall(scene: Scene, at: Point): Particle[] {
  return cloud({ ...scene, age: scene.age * 1.5 }, 'dust', at, { ...ALL_ROUND, count: 5, reach: 0.35 }, 0.4);
}

/** One puff of the dust behind a vehicle. */
export function wake(scene: Scene, at: Point): Particle[] {
  const puffs = cloud({ ...scene, age: scene.age * 1.5 }, 'dust', at, { ...ALL_ROUND, count: 2, reach: 0.3 }, 0.6);
  return puffs.map((puff) => ({ ...puff, alpha: puff.alpha * 0.55 }));
}
