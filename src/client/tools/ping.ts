import { signal } from '@preact/signals';
import type { Point } from '../../geometry/point';
import type { Tool } from './pointers';

const SHOWN_MS = 4000;

/** Points at a place, on every screen, for a few seconds. */
export class PingTool implements Tool {
  readonly at = signal<Point | null>(null);
  /** Who sees it is settled when it is made. */
  isPrivate = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly onDone: () => void,
    private readonly wantsPrivate: () => boolean,
  ) {}

  grab(): null {
    return null;
  }

  tap(point: Point): void {
    clearTimeout(this.timer);
    this.isPrivate = this.wantsPrivate();
    this.at.value = point;
    this.timer = setTimeout(() => {
      this.at.value = null;
    }, SHOWN_MS);
    this.onDone();
  }
}
