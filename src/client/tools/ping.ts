import { signal } from '@preact/signals';
import type { Point } from '../../geometry/point';
import type { Tool } from './pointers';

const SHOWN_MS = 4000;

/** Points at a place, on every screen, for a few seconds. */
export class PingTool implements Tool {
  readonly at = signal<Point | null>(null);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onDone: () => void) {}

  grab(): null {
    return null;
  }

  tap(point: Point): void {
    clearTimeout(this.timer);
    this.at.value = point;
    this.timer = setTimeout(() => {
      this.at.value = null;
    }, SHOWN_MS);
    this.onDone();
  }
}
