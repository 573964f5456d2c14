import { bearing, radians, toward } from '../../geometry/angle';
import { chanceOf } from '../../geometry/chance';
import { distance, type Point } from '../../geometry/point';
import { toScreen, type Viewport } from '../../geometry/viewport';
import { type Effect, lifeOf, type Spot } from '../../world/drawn/effect';
import type { Token } from '../picture';
import { crash, explosion, fall, wake } from './blasts';
import { hit, miss } from './landings';
import { clamp, fading, type Particle, type Scene } from './particle';
import { SHOTS, thread } from './shots';

type Body = Pick<Token, 'id' | 'length' | 'width'>;
type Shot = Extract<Effect, { from: Spot }>;

/** In pixels. An effect can be read from far out, and does not fill the screen from close to. */
const SIZES = { least: 48, most: 130 };
/** The instant at which a still effect is shown. */
const STILL_AGE = 220;
/** What is left of each bright shape, in an effect that may not flash. */
// biome-ignore format: a table
const DULLED: Partial<Record<Particle['shape'], number>> = {
  glow: 0, halo: 0, star: 0, muzzle: 0, ring: 0, hot: 0, fire: 0, core: 0,
  embers: 0.3, beam: 0.4,
};

/** How far it is from a unit's middle to its edge in a direction on the map, in cells. */
function edgeOf(body: Body | undefined, { heading = 0 }: Spot, degrees: number): number {
  const angle = radians(degrees - heading);
  return body ? Math.min(body.length / Math.abs(Math.cos(angle)), body.width / Math.abs(Math.sin(angle))) / 2 : 0;
}

/** From the muzzle to the side that is struck, or to the ground beside the target and beyond it. In cells. */
function lineOf({ from, at, hit, weapon, seed }: Shot, bodies: readonly Body[], size: number): [Point, Point] {
  const [shooter, target] = [from, at].map(({ unit }) => bodies.find(({ id }) => id === unit));
  const [way, range] = [bearing(from, at), distance(from, at)];
  const muzzle = toward(from, way, Math.min(range * 0.4, 0.85 * edgeOf(shooter, from, way)));
  const near = Math.min(range * 0.5, edgeOf(target, at, way));
  if (hit) return [muzzle, toward(at, way, -0.9 * near)];
  if (weapon === 'blade') return [muzzle, toward(at, way, -near - 0.25 * size)];
  const across = radians(way - (at.heading ?? 0));
  const flank = target
    ? (target.length * Math.abs(Math.sin(across)) + target.width * Math.abs(Math.cos(across))) / 2
    : 0;
  const beside = toward(
    at,
    way + Math.sign(chanceOf(seed, 1)(-1, 1)) * 90,
    flank + size * (weapon === 'flame' ? 0.6 : 0.2),
  );
  return [muzzle, toward(beside, bearing(muzzle, beside), weapon === 'flame' ? 0 : near + size * 0.7)];
}

function everyParticleOf(effect: Effect, bodies: readonly Body[], viewport: Viewport): Particle[] {
  const { zoom } = viewport;
  const body = bodies.find(({ id }) => id === effect.at.unit);
  const size = clamp((body?.length ?? 1.5) * zoom, SIZES.least, SIZES.most);
  const scene: Scene = { age: effect.manner === 'still' ? STILL_AGE : effect.age, size, chance: chanceOf(effect.seed) };
  const at = toScreen(viewport, effect.at);
  if (effect.kind === 'crash') return crash(scene, at, effect.force);
  if (effect.kind === 'dust')
    return effect.puffs.flatMap((puff) => wake({ ...scene, age: scene.age - puff.after }, toScreen(viewport, puff)));
  if (effect.kind === 'fall') return fall(scene, at);
  if (effect.kind === 'explosion') {
    const reach = body ? size : Math.max(size * 0.6, effect.radius * zoom * 0.8);
    return explosion({ ...scene, size: reach }, at, lifeOf(effect));
  }
  const [from, to] = lineOf(effect, bodies, size / zoom).map((end) => toScreen(viewport, end)) as [Point, Point];
  if (effect.kind === 'landing') return (effect.hit ? hit : miss)(scene, effect.weapon, to, bearing(from, to));
  if (effect.manner === 'still') return [thread(scene, { from, to }, 1)];
  return SHOTS[effect.weapon](scene, { from, to, flight: effect.flight });
}

/** All that shows of an effect, in screen pixels, from the bottom up. */
export function particlesOf(effect: Effect, bodies: readonly Body[], viewport: Viewport): Particle[] {
  const { manner, age } = effect;
  const left = manner === 'still' ? fading(age / lifeOf(effect), 0.7) : 1;
  return everyParticleOf(effect, bodies, viewport).flatMap((particle) => {
    const alpha = particle.alpha * left * (manner === 'bright' ? 1 : (DULLED[particle.shape] ?? 1));
    return alpha > 0.01 && particle.length > 0 ? { ...particle, alpha } : [];
  });
}
