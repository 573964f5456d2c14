import { distance, type Point } from '../geometry/point';
import type { Situation } from './situation';

// How far down the rolling road a unit would run before it could stop. Speeds are in cells a turn.

/** The moves that follow one at this speed, if it slows by `braking` for each. */
function runOut(speed: number, braking: number): number {
  const moves = Math.floor(speed / braking);
  return moves * speed - (braking * moves * (moves + 1)) / 2;
}

export interface Brakes {
  /** Where it could come to rest after a move to a point. */
  restAfter(point: Point): number;
  /** The same if it makes no more moves this turn, and ends it at this share of its speed. */
  restAt(share: number): number;
}

export function brakesOf({ view, ruleset, unit, offers }: Situation, pace: number): Brakes {
  const speed = ruleset.speedOf(view, unit);
  const slows = offers.find(({ effect }) => effect?.kind === 'speed' && effect.to < effect.from);
  const shift = offers.find(({ effect }) => effect?.kind === 'speed')?.effect;
  if (shift?.kind === 'speed' && speed > 0) {
    // Its speed is a setting, and each turn opens with a move at that speed.
    const braking = speed / shift.from;
    const after = (next: number): number => next + runOut(next, braking);
    const next = slows ? speed - braking : speed;
    return { restAfter: ({ x }) => x + after(next), restAt: (share) => unit.pose.x + after(share * speed) };
  }
  // Its speed is the length of its last move. Where it could stop at once, its brakes are taken to match its engine.
  const gaits = offers.flatMap(({ input }) => (input.kind === 'move' && !input.rams ? input.gaits : []));
  const least = Math.min(speed, ...gaits.map(({ min }) => min));
  const braking = Math.max(1, least > 0 ? speed - least : Math.max(speed, pace - speed));
  return {
    restAfter: (point) => point.x + runOut(distance(unit.pose, point), braking),
    restAt: (share) => unit.pose.x + runOut(share * speed, braking),
  };
}
