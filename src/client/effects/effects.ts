import { signal } from '@preact/signals';
import { type Blow, type Effect, lifeOf } from '../../world/drawn/effect';

const FLASHES_A_SECOND = 3;
/** A little over a second, since a flash is drawn in the frame after it is due. */
const FLASH_WINDOW_MS = 1100;
/** More at once would hide the map, and slow a phone. */
const MAX_EFFECTS = 24;

const NONE: readonly Effect[] = [];

/** The blows that are still to be seen, though play has gone on. */
export class Effects {
  readonly shown = signal(NONE);
  private live: { effect: Effect; began: number }[] = [];
  private flashes: number[] = [];

  start(blow: Blow, seed: number, time: number, reducedMotion: boolean): void {
    const isDust = blow.kind === 'fall' || blow.kind === 'dust' || (blow.kind === 'landing' && !blow.hit);
    const manner = reducedMotion ? 'still' : !isDust && this.mayFlash(time) ? 'bright' : 'dull';
    this.live = [...this.live, { effect: { ...blow, seed, age: 0, manner }, began: time } as const].slice(-MAX_EFFECTS);
  }

  /** While `busy`, each call changes what is shown, and so asks for another frame. */
  show(time: number, busy: boolean): void {
    this.live = this.live.filter(({ effect, began }) => time - began < lifeOf(effect));
    this.shown.value =
      busy || this.live.length > 0 ? this.live.map(({ effect, began }) => ({ ...effect, age: time - began })) : NONE;
  }

  clear(): void {
    this.live = [];
    this.shown.value = NONE;
  }

  /** Those that begin at the same instant are one flash. */
  private mayFlash(time: number): boolean {
    this.flashes = this.flashes.filter((earlier) => time - earlier < FLASH_WINDOW_MS);
    if (this.flashes.includes(time)) return true;
    if (this.flashes.length >= FLASHES_A_SECOND) return false;
    this.flashes.push(time);
    return true;
  }
}
