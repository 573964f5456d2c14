import { signal } from '@preact/signals';
import type { Stroke } from '../../engine/commands/change-fog';
import { type CommandOf, MAX_STROKE_POINTS } from '../../engine/commands/command';
import { fogOf } from '../../engine/visibility/fog';
import { add, distance, type Point } from '../../geometry/point';
import { rotate } from '../../geometry/viewport';
import type { Parts } from './parts';
import type { Grip, Tool } from './pointers';

/** Radii, in cells. */
export const BRUSHES = { small: 1.5, medium: 3, large: 8 } as const;

/** The GM's brush. A stroke is one command, and so one step of undo. */
export class FogTool implements Tool {
  readonly reveal = signal(true);
  readonly radius = signal<number>(BRUSHES.medium);
  readonly at = signal<Point | null>(null);
  /** Drawn from the first touch until the server has answered. */
  readonly stroke = signal<Stroke | null>(null);

  constructor(private readonly parts: Parts) {}

  get ready(): boolean {
    return fogOf(this.parts.link.view).mode !== 'off';
  }

  change(change: CommandOf<'fog'>['change']): Promise<unknown> {
    return this.parts.link.send({ type: 'fog', change });
  }

  grab(from: Point): Grip | null {
    if (!this.ready) return null;
    let stroke = this.dab(from);
    this.stroke.value = stroke;
    const move = (to: Point): void => {
      this.at.value = to;
      const last = stroke.points.at(-1) as Point;
      if (distance(last, to) < stroke.radius / 3) return;
      const full = stroke.points.length === MAX_STROKE_POINTS;
      if (full) void this.send(stroke);
      stroke = { ...stroke, points: [...(full ? [last] : stroke.points), to] };
      this.stroke.value = stroke;
    };
    const cancel = (): void => {
      this.stroke.value = null;
    };
    return { move, release: () => void this.send(stroke), cancel };
  }

  tap(point = this.cursor()): void {
    if (this.ready) void this.send(this.dab(point));
  }

  hover(point: Point): void {
    this.at.value = point;
  }

  /** Moves the brush from the keyboard, by a cell in a direction on the screen. */
  nudge(way: Point): void {
    this.at.value = add(this.cursor(), rotate(way, -this.parts.camera.viewport.value.rotation));
  }

  private cursor(): Point {
    return this.at.value ?? this.parts.camera.viewport.value.centre;
  }

  private dab({ x, y }: Point): Stroke {
    return { kind: 'stroke', reveal: this.reveal.value, radius: this.radius.value, points: [{ x, y }] };
  }

  private async send(stroke: Stroke): Promise<void> {
    await this.change(stroke);
    if (this.stroke.value === stroke) this.stroke.value = null;
  }
}
