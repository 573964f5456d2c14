import { bearing, toward } from '../../geometry/angle';
import { add, distance, type Point } from '../../geometry/point';
import type { Effect } from '../../world/drawn/effect';
import type { Token } from '../picture';

const JOLT_MS = 380;
const SWING_MS = 150;
/** At full force. */
const MOST = { shakePixels: 8, joltPixels: 9, degrees: 9 };
const STEADY: Point = { x: 0, y: 0 };

/** Swings between -1 and 1, and dies away. */
function swingOf(effect: Effect): number {
  if (effect.manner === 'still' || effect.age >= JOLT_MS) return 0;
  return forceOf(effect) * Math.sin((2 * Math.PI * effect.age) / SWING_MS) * (1 - effect.age / JOLT_MS) ** 2;
}

function forceOf(effect: Effect): number {
  if (effect.kind === 'crash') return 0.5 + 0.5 * effect.force;
  if (effect.kind === 'landing' && effect.hit)
    return effect.weapon === 'shell' || effect.weapon === 'rocket' ? 0.6 : 0.25;
  return Number(effect.kind === 'explosion');
}

/** How far the whole map is shaken, in pixels. Several blows at once shake it no more than the newest. */
export function shakeOf(effects: readonly Effect[]): Point {
  const blow = effects.findLast((effect) => effect.kind !== 'landing' && swingOf(effect) !== 0);
  return blow ? toward(STEADY, blow.seed * 137, MOST.shakePixels * swingOf(blow)) : STEADY;
}

/** The tokens, with those that have just been struck rocking. It is the same list if none is. */
export function jolted(tokens: readonly Token[], effects: readonly Effect[], zoom: number): readonly Token[] {
  const blows = effects.filter((effect) => swingOf(effect) !== 0);
  if (blows.length === 0) return tokens;
  return tokens.map((token) => {
    const { id, pose, length, look } = token;
    const blow = blows.findLast(
      ({ kind, at }) => at.unit === id || (kind === 'crash' && distance(at, pose) < length * 0.6),
    );
    if (!blow || look === 'ghost') return token;
    const away = bearing(blow.kind === 'landing' ? blow.from : blow.at, pose);
    const swing = swingOf(blow);
    const moved = add(pose, toward(STEADY, away, (MOST.joltPixels * swing) / zoom));
    return { ...token, pose: { ...pose, ...moved, heading: pose.heading + MOST.degrees * swing } };
  });
}
