import { signal } from '@preact/signals';
import type { Gesture, GestureOf, SeenGesture } from '../../protocol/gesture';

/** What other screens are showing this one. */
export class Gestures {
  private readonly seen = signal<SeenGesture[]>([]);

  hear(gesture: SeenGesture): void {
    const others = this.seen.value.filter(({ from, kind }) => from !== gesture.from || kind !== gesture.kind);
    this.seen.value = gesture.value ? [...others, gesture] : others;
  }

  /** Oldest first. */
  of<Kind extends Gesture['kind']>(kind: Kind): { from: string; name: string; value: NonNullable<GestureOf<Kind>> }[] {
    return this.seen.value.filter((gesture) => gesture.kind === kind) as never;
  }

  clear(): void {
    this.seen.value = [];
  }
}
