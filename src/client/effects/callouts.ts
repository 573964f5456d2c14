import { signal } from '@preact/signals';
import { type Harm, NO_DAMAGE } from '../../engine/store/map-event';
import type { Point } from '../../geometry/point';

const CALLOUT_MS = 2500;
const MAX_CONSEQUENCES = 3;

/** What is told beside a unit, of all that has just befallen it. */
export interface Callout {
  unit: string;
  at: Point;
  lost: number;
  mended: number;
  consequences: Pick<Harm, 'words' | 'badge' | 'out'>[];
  /** Whether the last shot at it hit, until harm says more. */
  shot: 'Hit' | 'Miss' | null;
}

/** The callouts on the map. A timer takes each away, so none needs frames to be drawn. */
export class Callouts {
  readonly shown = signal<readonly Callout[]>([]);
  private readonly timers = new Map<string, ReturnType<typeof setTimeout>>();

  shot(unit: string, at: Point, hit: boolean): void {
    this.tell({ ...this.on(unit), at, shot: hit ? 'Hit' : 'Miss' });
  }

  harm({ unit, at, amount = 0, words, badge, out, healed }: Harm): void {
    const { lost, mended, consequences } = this.on(unit);
    const said = words ? [{ words, ...(badge && { badge }), ...(out && { out }) }] : [];
    // Once it is out, nothing else about it matters.
    const kept = consequences.filter((each) => each.words !== words && !(out && words));
    const all = [...kept, ...said];
    // Of a burst, one hit may be stopped and another not.
    const isHarmed = lost + amount > 0 || all.some((each) => each.words !== NO_DAMAGE);
    this.tell({
      unit,
      at,
      lost: healed ? lost : lost + amount,
      mended: healed ? mended + amount : mended,
      consequences: all.filter((each) => !isHarmed || each.words !== NO_DAMAGE).slice(-MAX_CONSEQUENCES),
      shot: amount || words || healed ? null : 'Hit',
    });
  }

  clear(): void {
    for (const timer of this.timers.values()) clearTimeout(timer);
    this.timers.clear();
    if (this.shown.peek().length > 0) this.shown.value = [];
  }

  private on(unit: string): Omit<Callout, 'at'> {
    const told = this.shown.peek().find((each) => each.unit === unit);
    return told ?? { unit, lost: 0, mended: 0, consequences: [], shot: null };
  }

  private tell(callout: Callout): void {
    const { unit } = callout;
    const others = (): Callout[] => this.shown.peek().filter((each) => each.unit !== unit);
    const takeAway = (): void => {
      this.timers.delete(unit);
      this.shown.value = others();
    };
    clearTimeout(this.timers.get(unit));
    this.timers.set(unit, setTimeout(takeAway, CALLOUT_MS));
    this.shown.value = [...others(), callout];
  }
}
