import { signal } from '@preact/signals';
import type { Reader } from '../engine/store/state';

/** As long as the announcement's animation. */
export const CALL_MS = 2200;
/** However much is still to be shown, the strip is never further behind than this. */
export const MAX_LAG_MS = 3000;
const PAUSE_MS = 200;
/** After a turn that was over this soon, the next must last a while before it is announced. */
const HURRIED_MS = 2500;
const HURRIED_PAUSE_MS = 1300;

export interface Turn {
  /** It differs from turn to turn, even where a unit has two running. */
  key: string;
  /** 0 outside a fight. */
  round: number;
  /** Null for a unit that this seat cannot see. */
  unit: string | null;
}

export interface Call extends Turn {
  opensRound: boolean;
}

export function turnIn(view: Reader): Turn {
  const { on, round, active } = view.fight;
  const key = [view.game.encounter, view.game.fights, round, active, active && view.get('pack')?.count].join(' ');
  return { key, round: on ? round : 0, unit: active };
}

/** Whose turn the room has been told that it is. That waits until the last turn has been seen on the map. */
export class TurnCaller {
  readonly shown;
  /** What is being announced. The turn that a screen opens on never is. */
  readonly call = signal<Call | null>(null);
  private latest: Turn;
  private roundCalled: number;
  private shownAt = -Infinity;
  private isDue = false;
  private lag: ReturnType<typeof setTimeout> | undefined;
  private pause: ReturnType<typeof setTimeout> | undefined;
  private end: ReturnType<typeof setTimeout> | undefined;

  constructor(turn: Turn) {
    this.shown = signal(turn);
    this.latest = turn;
    this.roundCalled = turn.round;
  }

  /** `isPlaying` says that something is still moving on the map. */
  follow(turn: Turn, isPlaying: boolean): void {
    if (turn.key !== this.latest.key) this.isDue = true;
    this.latest = turn;
    if (isPlaying || this.isDue) clearTimeout(this.pause);
    if (!this.isDue) return;
    if (isPlaying) {
      this.lag ??= setTimeout(() => this.show(), MAX_LAG_MS);
      return;
    }
    const isHurried = Date.now() - this.shownAt < HURRIED_MS;
    this.show();
    this.isDue = false;
    this.shownAt = Date.now();
    this.roundCalled = Math.min(this.roundCalled, turn.round);
    this.pause = setTimeout(() => this.announce(turn), isHurried ? HURRIED_PAUSE_MS : PAUSE_MS);
  }

  private show(): void {
    clearTimeout(this.lag);
    this.lag = undefined;
    this.shown.value = this.latest;
  }

  private announce(turn: Turn): void {
    const opensRound = turn.round > this.roundCalled;
    if (!turn.unit && !opensRound) return;
    this.roundCalled = turn.round;
    this.call.value = { ...turn, opensRound };
    clearTimeout(this.end);
    this.end = setTimeout(() => {
      this.call.value = null;
    }, CALL_MS);
  }
}
