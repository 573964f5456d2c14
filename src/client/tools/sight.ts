import { computed, signal } from '@preact/signals';
import { sightLine } from '../../engine/space/sight';
import type { Point } from '../../geometry/point';
import type { Unit } from '../../world/unit';
import { type Parts, unitPressed } from './parts';
import type { Grip, Tool } from './pointers';

/** A unit is kept by its id, so that the reading follows it. */
type End = string | Point;

export const placeOf = (end: Unit | Point): Point => ('pose' in end ? { x: end.pose.x, y: end.pose.y } : end);

/** Checks sight between two units or points, by a drag or two taps. */
export class SightTool implements Tool {
  private readonly ends = signal<End[]>([]);

  readonly from = computed(() => this.endAt(0));
  readonly to = computed(() => this.endAt(1));

  readonly reading = computed(() => {
    const { link, ruleset } = this.parts;
    const [from, to] = [this.from.value, this.to.value];
    return from && to && sightLine(link.view, from, to, ruleset.sightOptions?.(link.view));
  });

  constructor(private readonly parts: Parts) {}

  grab(point: Point): Grip {
    const from = this.pressed(point);
    const move = (to: Point): void => this.join(from, this.pressed(to));
    return { move, release: (to, moved) => (moved ? move(to) : this.tap(to)), cancel: () => this.clear() };
  }

  tap(point: Point): void {
    const [from, to] = this.ends.value;
    if (from && !to) this.join(from, this.pressed(point));
    else this.ends.value = [this.pressed(point)];
  }

  clear(): void {
    this.ends.value = [];
  }

  private join(from: End, to: End): void {
    this.ends.value = from === to ? [from] : [from, to];
  }

  private pressed(point: Point): End {
    return unitPressed(this.parts, point)?.id ?? point;
  }

  private endAt(index: number): Unit | Point | undefined {
    const end = this.ends.value[index];
    return typeof end === 'string' ? this.parts.link.view.get('unit', end) : end;
  }
}
