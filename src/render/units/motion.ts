import { turnBetween } from '../../geometry/angle';
import type { Token } from '../picture';
import { driftOf } from './fumes';

/** What moves on a unit, apart from the unit itself. */
export interface Stirring {
  /** Its turrets, in degrees from its nose. */
  aim: number;
  /** Its plume's bearing on the map. */
  drift: number;
  /** Cycles of its smoke and flames. At rest it is a whole number. */
  phase: number;
}

interface Tracked extends Stirring {
  token: Token;
  /** The phase at which it will be still. */
  goal: number;
}

const AIM_DEGREES_A_MS = 1;
const DRIFT_DEGREES_A_MS = 0.25;
const CYCLE_MS = 1100;
/** Smoke slows down over this last share of a cycle. */
const SLOWING = 0.25;

function turned(from: number, to: number, most: number): number {
  const turn = turnBetween(from, to);
  return Math.abs(turn) <= most ? to : from + Math.sign(turn) * most;
}

function isStirred(was: Token, now: Token): boolean {
  const [before, after] = [was.damage, now.damage];
  if (!after?.smoke) return false;
  const hasMoved = was.pose.x !== now.pose.x || was.pose.y !== now.pose.y || was.pose.heading !== now.pose.heading;
  return hasMoved || before?.smoke !== after.smoke || before.fire !== after.fire;
}

/** Swings turrets, and stirs smoke when it begins or its unit moves. Each settles by itself. */
export class Motion {
  private units = new Map<string, Tracked>();
  private last = 0;
  /** Another frame is wanted. */
  isMoving = false;

  /** A unit that is seen for the first time is already still, and so is everything with `reducedMotion`. */
  advance(tokens: readonly Token[], time: number, reducedMotion: boolean): void {
    const elapsed = this.isMoving ? time - this.last : 0;
    const earlier = this.units;
    [this.units, this.last, this.isMoving] = [new Map(), time, false];
    for (const token of tokens) {
      if (token.look === 'ghost') continue;
      const [aim, drift] = [token.aim ?? 0, driftOf(token)];
      const was = reducedMotion ? undefined : earlier.get(token.id);
      const now = { token, aim, drift, phase: 0, goal: 0 };
      if (was) now.aim = turned(was.aim, aim, elapsed * AIM_DEGREES_A_MS);
      if (was && token.damage?.smoke) {
        if (was.token.damage?.smoke) now.drift = turned(was.drift, drift, elapsed * DRIFT_DEGREES_A_MS);
        now.goal = isStirred(was.token, token) ? Math.ceil(was.phase + SLOWING) : was.goal;
        const pace = Math.min(1, Math.sqrt((now.goal - was.phase) / SLOWING));
        now.phase = Math.min(now.goal, was.phase + (pace * elapsed) / CYCLE_MS);
      }
      this.units.set(token.id, now);
      this.isMoving ||= now.aim !== aim || now.drift !== drift || now.phase !== now.goal;
    }
  }

  of(token: Token): Stirring | undefined {
    return token.look === 'ghost' ? undefined : this.units.get(token.id);
  }
}
