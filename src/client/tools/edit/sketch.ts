import { batch, computed, signal } from '@preact/signals';
import { distance, type Point } from '../../../geometry/point';
import type { Grip } from '../pointers';
import type { Gesture } from './pieces';

/** In cells. */
const SAME_PLACE = 0.01;
/** Less than half a cell, so that the next place on the grid is never taken for the last. */
const MAX_SLACK = 0.4;

function withCorner(corners: readonly Point[], next: Point | null | undefined): readonly Point[] {
  const last = corners.at(-1);
  return !next || (last && distance(last, next) < SAME_PLACE) ? corners : [...corners, next];
}

/** The points of something that is being drawn. */
export class Sketch {
  readonly corners = signal<readonly Point[]>([]);
  /** Where the next corner would go. */
  readonly cursor = signal<Point | null>(null);
  readonly points = computed(() => withCorner(this.corners.value, this.cursor.value));
  /** The corners before each undo, latest last. They can be redone for as long as the corners are those that it `left`. */
  private readonly undone = signal<{ left: readonly Point[]; earlier: (readonly Point[])[] } | null>(null);

  constructor(private readonly finish: (points: readonly Point[]) => void) {}

  canTravel(way: 'undo' | 'redo'): boolean {
    return (way === 'undo' ? this.corners.value : this.redoable).length > 0;
  }

  /** Takes back a corner, or puts it back. False if there is none, so the step belongs to the table's history. */
  travel(way: 'undo' | 'redo'): boolean {
    if (!this.canTravel(way)) return false;
    const [corners, redoable] = [this.corners.value, this.redoable];
    const left = way === 'undo' ? corners.slice(0, -1) : (redoable.at(-1) as readonly Point[]);
    this.undone.value = { left, earlier: way === 'undo' ? [...redoable, corners] : redoable.slice(0, -1) };
    this.corners.value = left;
    return true;
  }

  private get redoable(): (readonly Point[])[] {
    const undone = this.undone.value;
    return undone?.left === this.corners.value && undone.left.length > 0 ? undone.earlier : [];
  }

  /** A drag draws it whole. Taps give its corners one by one, until the last or the first is tapped again. */
  grip(gesture: Gesture, from: Point, slack: number, snap: (point: Point) => Point): Grip {
    const earlier = this.corners.value;
    const start = snap(from);
    const takesTwo = gesture === 'span' || gesture === 'box';
    const takesOne = gesture === 'patch' || gesture === 'strip';
    const end = (point: Point): Point => (gesture === 'stamp' ? point : snap(point));
    const isAt = (corner: Point | undefined): boolean =>
      corner !== undefined && Math.min(distance(corner, start), distance(corner, from)) < Math.min(slack, MAX_SLACK);
    const tapped = (): void => {
      const corners = withCorner(earlier, start);
      if (gesture === 'stamp' || (takesTwo && corners.length === 2)) this.finish(corners);
      else if (earlier.length > (takesOne ? 0 : 1) && isAt(earlier.at(-1))) this.finish(earlier);
      else if (earlier.length > 2 && isAt(earlier[0]))
        this.finish(gesture === 'line' || gesture === 'strip' ? withCorner(earlier, earlier[0]) : earlier);
      else this.corners.value = corners;
    };
    return {
      move: (point) =>
        batch(() => {
          if (earlier.length === 0) this.corners.value = [start];
          this.cursor.value = end(point);
        }),
      release: (point, moved) => {
        this.cursor.value = null;
        if (!moved) tapped();
        else if (earlier.length === 0 || takesTwo) this.finish(withCorner([earlier[0] ?? start], end(point)));
        else this.corners.value = withCorner(earlier, end(point));
      },
      cancel: () => {
        this.corners.value = earlier;
      },
    };
  }
}
