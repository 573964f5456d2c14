import { batch, computed, signal } from '@preact/signals';
import { isOpening } from '../../../engine/space/openings';
import { featureOf } from '../../../engine/space/scenery';
import { add, distance, type Point, subtract } from '../../../geometry/point';
import { boxAround } from '../../../geometry/polygon';
import { pointsAlong } from '../../../geometry/ring';
import { rotate } from '../../../geometry/viewport';
import { boxOf } from '../../../world/feature';
import { shifted, turnedAbout } from '../../../world/reshape';
import { gridOf } from '../../../world/scene';
import type { StartArea } from '../../../world/start-area';
import type { Parts } from '../parts';
import type { Grip, Tool } from '../pointers';
import { areasOf, type Drawn, isFeature, type NewDrawn, pivotOf } from './drawn';
import { AREA } from './ground';
import { type Handle, handlesOf, TURN_DEGREES } from './handles';
import { openingDrawn, openingMoved } from './openings';
import { featuresAt, isFlat, type Snapping, snapped } from './pick';
import type { Piece } from './pieces';
import { commandFor, withFreeName, withNewIds } from './send';
import { Sketch } from './sketch';
import { StartEditor } from './start';
import { type Held, heldOf, partsAs } from './walls';

const SLACK_PIXELS = 10;
const FREE_NUDGE = 0.1;
const BOX: Snapping = { kind: 'building', gesture: 'box' };

type Mode = 'select' | 'erase' | 'start' | Piece;

/** Draws, moves and erases scenery, areas and the start area. Each gesture is one command. */
export class EditTool implements Tool {
  readonly mode = signal<Mode>('select');
  readonly snaps = signal(true);
  /** Zones can be seen and picked. */
  readonly showsZones = signal(false);
  readonly sketch = new Sketch((points) => this.finish(points));
  readonly start: StartEditor;
  /** The selected thing as it is being dragged. */
  readonly dragged = signal<Drawn | null>(null);
  /** What the eraser is over, or has passed over. */
  readonly doomed = signal<readonly Drawn[]>([]);
  /** Why the last gesture was not sent. */
  readonly trouble = signal<string | null>(null);
  private readonly id = signal('');
  /** Whoever asked for an area to be drawn. */
  private readonly awaiting = signal<((area: string | null) => void) | null>(null);
  /** It is in hand only to draw one area for a sentence, so it brings no palette or panel of its own. */
  readonly isLent = computed(() => this.awaiting.value !== null);

  readonly held = computed((): Held | null => {
    const { view } = this.parts.link;
    const feature = featureOf(view, this.id.value) ?? areasOf(view).find(({ id }) => id === this.id.value);
    return feature ? heldOf(view, feature) : null;
  });

  readonly piece = computed(() => (typeof this.mode.value === 'string' ? null : this.mode.value));

  constructor(private readonly parts: Parts) {
    this.showsZones.value = parts.ruleset.zoned === true;
    this.start = new StartEditor(parts, () => {
      this.id.value = '';
      if (this.mode.value === 'start') this.choose('select');
    });
  }

  /** Corners that already make a shape are built first. Only Escape drops them. */
  choose(mode: Mode): void {
    batch(() => {
      if (this.sketch.corners.value.length >= (/outline|patch/.test(this.piece.value?.gesture ?? '') ? 3 : 2))
        this.finish();
      this.answer(null);
      this.mode.value = mode;
      this.sketch.corners.value = [];
      this.sketch.cursor.value = null;
      this.doomed.value = [];
      this.trouble.value = null;
      if (this.piece.value?.kind === 'zone') this.showsZones.value = true;
      if (mode !== 'select') this.start.select(mode === 'start');
      if (mode === 'start') this.id.value = '';
    });
  }

  /** Takes the area piece, and gives the id of the area that is drawn, or null if the piece is put down first. */
  drawArea(): Promise<string | null> {
    this.choose(AREA);
    return new Promise((resolve) => {
      this.awaiting.value = resolve;
    });
  }

  private answer(area: string | null): void {
    this.awaiting.peek()?.(area);
    this.awaiting.value = null;
  }

  select(thing: Drawn | 'start' | undefined): void {
    this.id.value = thing && thing !== 'start' ? thing.id : '';
    this.start.select(thing === 'start');
  }

  /** Centres the start area on a point. */
  putStart(point: Point): void {
    void this.start.send(this.start.at(this.snap(point, { kind: 'prop', gesture: 'stamp' })));
  }

  /** Drops one of: the corners, the piece, the selection. False if there is none. */
  backOut(): boolean {
    if (this.sketch.corners.value.length > 0) this.sketch.corners.value = [];
    else if (this.mode.value !== 'select') this.choose('select');
    else if (this.held.value || this.start.selected.value) this.select(undefined);
    else return false;
    return true;
  }

  handles(zoom = this.parts.camera.viewport.peek().zoom): Handle[] {
    const shape = this.dragged.value ?? this.held.value?.shape;
    return shape && this.mode.value === 'select' ? handlesOf(shape, zoom, this.snaps.value) : [];
  }

  hover(point: Point): void {
    const piece = this.piece.value;
    if (piece) this.sketch.cursor.value = this.snap(point, piece);
    if (this.mode.value === 'erase') this.doomed.value = this.under(point).slice(0, 1);
  }

  grab(point: Point): Grip | null {
    const [piece, held] = [this.piece.value, this.held.value];
    this.trouble.value = null;
    if (piece) return this.sketch.grip(piece.gesture, point, this.slack, (at) => this.snap(at, piece));
    if (this.mode.value === 'erase') return this.erasing(point);
    if (this.mode.value === 'start') return this.drawingStart(point);
    const handle = this.handleAt(point);
    if (held && handle) return this.reshaping(held, (to) => handle.draggedTo(this.handlePoint(held, handle, to)));
    const under = this.under(point);
    const onStart = this.startGrip(point, under);
    if (onStart) return onStart;
    const selected = under.some((each) => held?.parts.includes(each));
    const [top] = under;
    const other = top && !isFlat(top) && !(selected && held && !isFlat(held.shape)) ? top : undefined;
    const taken = other ? heldOf(this.parts.link.view, other) : selected && held;
    return taken ? this.reshaping(taken, (to) => shifted(taken.shape, this.wholeCells(subtract(to, point)))) : null;
  }

  /** A second tap on the same place selects whatever is beneath. A right click finishes a line, or takes a corner away. */
  tap(point: Point, alternate: boolean): void {
    const [without, held] = [alternate && this.handleAt(point)?.without, this.held.value];
    if (this.mode.value !== 'select') this.finish();
    else if (without && held) void this.send([without]);
    else {
      const features = this.under(point);
      // It lies on the ground, under whatever stands there.
      const start = this.start.holds(point, this.slack) ? (['start'] as const) : [];
      const under = [...features.filter((each) => !isFlat(each)), ...start, ...features.filter(isFlat)];
      const selected: readonly unknown[] = this.start.selected.value ? start : (held?.parts ?? []);
      const place = under.findLastIndex((each) => selected.includes(each));
      this.select(under[(place + 1) % under.length]);
    }
  }

  /** Builds what the corners so far make. */
  finish(points = this.sketch.corners.value): void {
    const { view } = this.parts.link;
    const piece = this.piece.value;
    this.sketch.corners.value = [];
    if (!piece || points.length === 0) return;
    this.add(piece.make(points, view.scene));
  }

  private add(drawn: readonly NewDrawn[]): void {
    const { view } = this.parts.link;
    const features = withNewIds(drawn.map((each) => withFreeName(view, each)));
    const [first] = features;
    const { put, erase } =
      first && isFeature(first) && isOpening(first) ? openingDrawn(view, first) : { put: features, erase: [] };
    if (first) void this.send(put, erase);
    else this.trouble.value = 'That is too small to draw.';
  }

  /** Takes back the last corner, or else erases the selection. */
  remove(): void {
    const held = this.held.value;
    if (this.start.selected.value) void this.start.send(null);
    else if (!this.sketch.travel('undo') && held) void this.send([], held.parts);
    // One press too many must not erase what was drawn before.
    else this.select(undefined);
  }

  /** Puts a copy of the selection just east of it, and selects that. */
  duplicate(): void {
    const held = this.held.value;
    if (!held) return;
    const { left, right } = 'outline' in held.shape ? boxAround(held.shape.outline) : boxOf(held.shape);
    const by = this.wholeCells({ x: right - left + 1, y: 0 });
    // A door's copy has not taken the place of the door's wall.
    this.add(held.parts.map((part) => shifted('replaces' in part ? { ...part, replaces: undefined } : part, by)));
  }

  turn(side: number): void {
    if (this.start.selected.value) this.start.turn(side);
    else void this.reshape((shape) => turnedAbout(shape, pivotOf(shape), side * TURN_DEGREES));
  }

  nudge(onScreen: Point, times = 1): void {
    const { x, y } = rotate(onScreen, -this.parts.camera.viewport.peek().rotation);
    const cells = times * (this.snaps.value ? 1 : FREE_NUDGE);
    const by = { x: x * cells, y: y * cells };
    if (this.start.selected.value) this.start.nudge(by);
    else void this.reshape((shape) => shifted(shape, by));
  }

  /** Gives the refusal, if there is one. The first thing that is put is selected, unless the GM has picked another meanwhile. */
  async send(put: readonly Drawn[], erase: readonly Drawn[] = []): Promise<string | null> {
    const { link } = this.parts;
    const command = commandFor(link.view, put, erase);
    this.trouble.value = 'refused' in command ? command.refused : null;
    if ('refused' in command) return command.refused;
    const selected = this.id.value;
    const reply = await link.send(command);
    if ('refused' in reply) return reply.refused;
    const [first] = command.type === 'build' ? command.put : put;
    if (first && this.id.value === selected) this.select(first);
    if (first?.kind === 'named-area') this.answer(first.id);
    return null;
  }

  private async reshape(change: (shape: Drawn) => Drawn): Promise<void> {
    const held = this.held.value;
    if (held) await this.sendAs(held, change(held.shape));
  }

  private sendAs(held: Held, shape: Drawn): Promise<unknown> {
    const [before, after] = [held.shape, shape].filter(isFeature).filter(isOpening);
    if (!before || !after) return this.send(partsAs(held, shape));
    const { put, erase } = openingMoved(this.parts.link.view, before, after);
    return this.send(put, erase);
  }

  private get slack(): number {
    return SLACK_PIXELS / this.parts.camera.viewport.peek().zoom;
  }

  private under(point: Point): Drawn[] {
    return featuresAt(this.parts.link.view, point, this.slack, this.showsZones.value);
  }

  private snap(point: Point, what: Snapping, ignoring: string[] = []): Point {
    return this.snaps.value ? snapped(this.parts.link.view, point, this.slack, what, ignoring) : point;
  }

  private wholeCells(by: Point): Point {
    const grid = gridOf(this.parts.link.view.scene);
    return this.snaps.value ? grid.offset(grid.cellAt(add(grid.centre({ q: 0, r: 0 }), by))) : by;
  }

  private handleAt(point: Point): Handle | undefined {
    return this.nearest(this.handles(), point);
  }

  private nearest<Shape>(handles: Handle<Shape>[], point: Point): Handle<Shape> | undefined {
    const near = handles.filter(({ at, role }) => distance(at, point) <= this.slack * (role === 'turn' ? 1.6 : 1));
    return near.sort((a, b) => distance(a.at, point) - distance(b.at, point))[0];
  }

  private handlePoint({ shape: { kind }, parts }: Held, { role }: Handle, point: Point): Point {
    const free = role === 'turn' || role === 'size' || kind === 'prop' || kind === 'ramp';
    return free
      ? point
      : this.snap(
          point,
          { kind, gesture: 'line' },
          parts.map(({ id }) => id),
        );
  }

  private drawingStart(from: Point): Grip {
    const corner = (point: Point): Point => this.snap(point, BOX);
    return this.start.grip(
      (to) => this.start.between(corner(from), corner(to)),
      (point) => this.putStart(point),
    );
  }

  /** Like the ground, it is moved only once it is selected, or by its edge, so that a stray drag pans. */
  private startGrip(point: Point, under: readonly Drawn[]): Grip | null {
    const { start, slack } = this;
    const handle = this.nearest(start.handles(this.parts.camera.viewport.peek().zoom), point);
    if (handle) {
      const draggedTo = (to: Point): StartArea => handle.draggedTo(handle.role === 'turn' ? to : this.snap(to, BOX));
      return start.grip(draggedTo, () => this.select('start'));
    }
    const isFree = under.every((each) => isFlat(each) && !this.held.value?.parts.includes(each));
    const takes = start.selected.value ? start.holds(point, slack) : isFree && start.isOnEdge(point, slack);
    const movedTo = takes && start.moving(point, (by) => this.wholeCells(by));
    return movedTo ? start.grip(movedTo, (at) => this.tap(at, false)) : null;
  }

  private erasing(from: Point): Grip {
    const struck = new Set<Drawn>();
    let last = from;
    const cancel = (): void => {
      this.doomed.value = [];
    };
    return {
      move: (point) => {
        for (const at of [last, ...pointsAlong(last, point, this.slack)])
          for (const feature of this.under(at)) if (!isFlat(feature)) struck.add(feature);
        last = point;
        this.doomed.value = [...struck];
      },
      release: (point, moved) => {
        const gone = moved ? [...struck] : this.under(point).slice(0, 1);
        if (!moved && gone.every(isFlat) && this.start.isOnEdge(point, this.slack)) void this.start.send(null);
        else if (gone.length > 0) void this.send([], gone).then(cancel);
      },
      cancel,
    };
  }

  private reshaping(held: Held, shapeFor: (point: Point) => Drawn): Grip {
    const cancel = (): void => {
      this.dragged.value = null;
    };
    return {
      move: (point) =>
        batch(() => {
          this.select(held.shape);
          this.dragged.value = shapeFor(point);
        }),
      release: (point, moved) =>
        moved ? void this.sendAs(held, shapeFor(point)).then(cancel) : this.tap(point, false),
      cancel,
    };
  }
}
