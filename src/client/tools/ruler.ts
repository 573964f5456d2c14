import { computed, signal } from '@preact/signals';
import type { Point } from '../../geometry/point';
import { gridOf } from '../../world/scene';
import type { Parts } from './parts';
import type { Grip, Tool } from './pointers';

/** Measures between two cells, by a drag or two taps, counting steps as a move does. */
export class RulerTool implements Tool {
  private readonly ends = signal<[Point, Point] | null>(null);

  readonly reading = computed(() => {
    if (!this.ends.value) return null;
    const grid = gridOf(this.parts.link.view.scene);
    const [from, to] = [grid.cellAt(this.ends.value[0]), grid.cellAt(this.ends.value[1])];
    return { from: grid.centre(from), to: grid.centre(to), cells: grid.span(from, to) };
  });

  constructor(private readonly parts: Parts) {}

  grab(from: Point): Grip {
    const move = (to: Point): void => {
      this.ends.value = [from, to];
    };
    return { move, release: (to, moved) => (moved ? move(to) : this.tap(to)), cancel: () => this.clear() };
  }

  tap(point: Point): void {
    const reading = this.reading.value;
    this.ends.value = [reading?.cells === 0 ? reading.from : point, point];
  }

  clear(): void {
    this.ends.value = null;
  }
}
