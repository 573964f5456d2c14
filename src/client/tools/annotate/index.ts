import { batch, computed, signal } from '@preact/signals';
import { mayChange } from '../../../engine/visibility/annotations';
import { bearing, toward } from '../../../geometry/angle';
import { add, distance, type Point, subtract } from '../../../geometry/point';
import { rotate, type Viewport } from '../../../geometry/viewport';
import { type Annotation, type Drawing, endsOf, isShape, TEXT_SIZE } from '../../../world/annotation';
import type { Parts } from '../parts';
import type { Grip, Tool } from '../pointers';
import { Annotations } from './annotations';
import { drawnThrough, handleOf, isOnHandle, moved, stretched, touches } from './reshape';

const POINT_GAP_PIXELS = 5;
const NEW_TEXT_PIXELS = 20;
const TURN_DEGREES = 15;

/** Draws by a drag or two taps. A tap picks a drawing, which can then be dragged, or resized by its handle. */
export class AnnotateTool implements Tool {
  readonly kind = signal<Drawing['kind']>('pen');
  readonly annotations: Annotations;
  /** The first of two taps. */
  readonly start = signal<Point | null>(null);
  /** Where Enter would tap. The arrow keys move it. */
  readonly cursor = signal<Point | null>(null);
  /** The draft is a text that is being typed. */
  readonly isTyping = signal(false);
  private readonly selectedId = signal<string | null>(null);
  /** The draft is one that the server has not been sent. */
  private isNew = false;

  readonly selected = computed(() => this.annotations.all.value.find(({ id }) => id === this.selectedId.value));

  constructor(
    private readonly parts: Parts,
    private readonly isPrivate: () => boolean,
  ) {
    this.annotations = new Annotations(parts.link);
  }

  grab(from: Point): Grip {
    const held = this.selected.value;
    const grip = (shape: (to: Point) => void): Grip => ({
      yields: true,
      move: shape,
      release: (to, dragged) => {
        if (!dragged) return this.tap(to);
        shape(to);
        this.finish();
      },
      cancel: () => this.isTyping.value || this.drop(),
    });
    if (this.isTyping.value) return grip(() => {});
    if (held && isOnHandle(held.drawing, from, this.viewport))
      return grip((to) => this.redraft(held, stretched(held.drawing, to, this.viewport)));
    if (held && touches(held.drawing, from, this.viewport))
      return grip((to) => this.redraft(held, moved(held.drawing, subtract(to, from))));
    const path = [from];
    return {
      ...grip((to) => {
        this.trace([...path, to]);
        if (distance(to, path.at(-1) as Point) * this.viewport.zoom >= POINT_GAP_PIXELS) path.push(to);
      }),
      ...(this.kind.value === 'text' && { release: (to: Point) => this.tap(to) }),
    };
  }

  tap(point = this.cursor.value ?? this.viewport.centre): void {
    const start = this.start.value;
    if (start && distance(start, point) * this.viewport.zoom < POINT_GAP_PIXELS) this.drop();
    else if (start || this.isTyping.value) {
      if (start) this.trace([start, point]);
      this.finish();
    } else if (!this.pickAt(point)) this.begin(point);
  }

  hover(point: Point): void {
    this.cursor.value = null;
    if (this.start.value) this.trace([this.start.value, point]);
  }

  /** Moves the selected drawing by a cell, or else the cursor. */
  nudge(onScreen: Point): void {
    const [held, way] = [this.selected.value, rotate(onScreen, -this.viewport.rotation)];
    if (held) {
      this.change(held, { drawing: moved(held.drawing, way) });
      return;
    }
    const cursor = add(this.cursor.value ?? this.start.value ?? this.viewport.centre, way);
    this.hover(cursor);
    this.cursor.value = cursor;
  }

  turn(by: 1 | -1): void {
    if (this.selected.value?.drawing.kind !== 'text') this.moveHandle(by * TURN_DEGREES, 0);
  }

  stretch(by: 1 | -1): void {
    this.moveHandle(0, by);
  }

  /** Changes the words of the selected text. They are sent by `finish`. */
  type(text: string): void {
    const held = this.selected.value;
    if (held?.drawing.kind !== 'text') return;
    this.annotations.draft.value = { ...held, drawing: { ...held.drawing, text } };
    this.isTyping.value = true;
  }

  /** Sends the draft. A text with no words is erased. */
  finish(): void {
    const [draft, isNew] = [this.annotations.draft.value, this.isNew];
    batch(() => {
      this.drop();
      if (!draft) return;
      const { id, drawing } = draft;
      if (drawing.kind === 'text' && !drawing.text.trim())
        return void (isNew || this.annotations.send({ kind: 'erase', id }));
      if (!isNew) return this.change(draft, { drawing });
      void this.annotations.save(draft, { kind: 'draw', id, drawing, private: draft.private });
      // Anything else is left alone, so that the next stroke can start on it.
      this.selectedId.value = isShape(drawing) ? id : null;
    });
  }

  change(annotation: Annotation, changes: Partial<Pick<Annotation, 'drawing' | 'private'>>): void {
    const draft = this.annotations.draft.value;
    if (draft?.id === annotation.id) this.annotations.draft.value = { ...draft, ...changes };
    if (!this.isNew)
      void this.annotations.save({ ...annotation, ...changes }, { kind: 'change', id: annotation.id, ...changes });
  }

  remove(): void {
    const [held, isNew] = [this.selected.value, this.isNew];
    this.clear();
    if (held && !isNew) void this.annotations.send({ kind: 'erase', id: held.id });
  }

  /** Gives whether there was anything to let go of. */
  backOut(): boolean {
    const busy = this.selected.value !== undefined || this.start.value !== null;
    this.clear();
    return busy;
  }

  /** Words that have been typed are kept. */
  putDown(): void {
    if (this.isTyping.value) this.finish();
    this.clear();
    this.cursor.value = null;
  }

  clear(): void {
    this.drop();
    this.selectedId.value = null;
  }

  private get viewport(): Viewport {
    return this.parts.camera.viewport.peek();
  }

  private drop(): void {
    this.annotations.draft.value = null;
    this.start.value = null;
    this.isTyping.value = false;
    this.isNew = false;
  }

  /** Taps go down through whatever is there, and then let go. Gives whether the selection took the tap. */
  private pickAt(point: Point): boolean {
    const under = this.annotations.all.value
      .filter((each) => mayChange(this.parts.link.seat, each) && touches(each.drawing, point, this.viewport))
      .sort((a, b) => Number(isShape(a.drawing)) - Number(isShape(b.drawing)));
    const held = this.selected.value;
    const next = under[under.findIndex(({ id }) => id === held?.id) + 1];
    // Words are often wanted inside a shape.
    const writes = this.kind.value === 'text' && held !== undefined && under.includes(held) && isShape(held.drawing);
    this.selectedId.value = next?.id ?? null;
    return next !== undefined || (held !== undefined && !writes);
  }

  private begin(point: Point): void {
    if (this.kind.value !== 'text') {
      this.start.value = point;
      return;
    }
    const size = Math.min(TEXT_SIZE.max, Math.max(TEXT_SIZE.min, NEW_TEXT_PIXELS / this.viewport.zoom));
    batch(() => {
      this.selectedId.value = this.draw({ kind: 'text', points: [point], text: '', size }).id;
      this.isTyping.value = true;
    });
  }

  private trace(path: readonly Point[]): void {
    const kind = this.kind.value;
    if (kind === 'text') return;
    this.selectedId.value = null;
    this.draw(drawnThrough(kind, path));
  }

  private draw(drawing: Drawing): Annotation {
    const { draft } = this.annotations;
    draft.value =
      this.isNew && draft.value ? { ...draft.value, drawing } : this.annotations.fresh(drawing, this.isPrivate());
    this.isNew = true;
    return draft.value;
  }

  private redraft(annotation: Annotation, drawing: Drawing): void {
    this.annotations.draft.value = { ...annotation, drawing };
  }

  private moveHandle(degrees: number, cells: number): void {
    const held = this.selected.value;
    if (!held) return;
    const [[from], handle] = [endsOf(held.drawing), handleOf(held.drawing, this.viewport)];
    const to = toward(from, bearing(from, handle) + degrees, Math.max(0.5, distance(from, handle) + cells));
    this.change(held, { drawing: stretched(held.drawing, to, this.viewport) });
  }
}
