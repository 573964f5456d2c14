import { signal } from '@preact/signals';
import type { GridKind } from '../geometry/grid';
import { distance, type Point, subtract } from '../geometry/point';
import type { Box } from '../geometry/polygon';
import type { MapUpload } from '../protocol/prep';
import { type Axis, boxByCount, boxByMarks, guessAcross, stepsIn } from '../world/pictures/line-up';
import type { Pixels } from '../world/pictures/pyramid';

/** For a plan that has no picture to give it a size. */
const PIXELS_A_CELL = 100;
/** In pixels of the picture. Marks that are nearer than this say nothing. */
const MIN_APART = 3;

/** The GM's work of lining a grid up with an uploaded map. Whatever they did last decides: a count, or two marks. */
export class LiningUp {
  readonly pixels: Pixels;
  /** With null, the cells are those of the file's own plan. */
  readonly count = signal<{ axis: Axis; cells: number } | null>(null);
  /** In pixels of the picture. */
  readonly marks = signal<Point[]>([]);
  /** Cells between the marks. */
  readonly steps = signal(1);

  constructor(
    readonly upload: MapUpload,
    fileName: string,
  ) {
    const { picture, plan } = upload;
    this.pixels = picture?.pixels ?? (plan?.cells.map((cells) => cells * PIXELS_A_CELL) as Pixels);
    if (!plan) this.type('x', guessAcross(this.pixels, fileName));
  }

  boxOn(grid: GridKind): Box {
    const [[first, second], count] = [this.marks.value, this.count.value];
    if (first && second) return boxByMarks(grid, this.pixels, [first, second], this.steps.value);
    if (count) return boxByCount(grid, this.pixels, count.axis, count.cells);
    const [right = 0, bottom = 0] = this.upload.plan?.cells ?? [];
    return { left: 0, top: 0, right, bottom };
  }

  type(axis: Axis, cells: number): void {
    this.clearMarks();
    this.count.value = { axis, cells };
  }

  clearMarks(): void {
    this.marks.value = [];
    this.steps.value = 1;
  }

  /** The mark that is nearest to a point, or -1. */
  nearest(point: Point): number {
    const distances = this.marks.value.map((mark) => distance(mark, point));
    return distances.indexOf(Math.min(...distances));
  }

  /** Sets a mark down. Once there are two, it moves the nearer. */
  mark(grid: GridKind, point: Point): void {
    const marks = this.marks.value;
    if (marks.length === 2) this.lift(grid, this.nearest(point))(point);
    else if (marks.every((mark) => distance(mark, point) >= MIN_APART)) this.marks.value = [...marks, point];
  }

  /** Gives a way to move a mark. The cells between the marks are counted as it goes, at the size that they had. */
  lift(grid: GridKind, which: number): (to: Point) => void {
    const [marks, steps] = [this.marks.value, this.steps.value];
    const other = marks[1 - which];
    return (to) => {
      if (other && distance(other, to) < MIN_APART) return;
      this.marks.value = marks.with(which, to);
      if (!other) return;
      const growth = stepsIn(grid, subtract(to, other)) / stepsIn(grid, subtract(marks[which] as Point, other));
      this.steps.value = Math.max(1, Math.round(steps * growth));
    };
  }
}
