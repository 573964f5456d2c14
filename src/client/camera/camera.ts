import { signal } from '@preact/signals';
import { add, between, type Point, subtract } from '../../geometry/point';
import { type Box, boxAround, boxHolds, grow } from '../../geometry/polygon';
import { rotate, toMap, toScreen, type Viewport } from '../../geometry/viewport';

const MIN_ZOOM = 4;
const MAX_ZOOM = 160;
const GLIDE_MS = 450;

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export class Camera {
  readonly viewport = signal<Viewport>({ centre: { x: 0, y: 0 }, zoom: 36, rotation: 0, width: 1, height: 1 });
  /** The middle of the screen stays inside this, so that the map cannot be lost. */
  limits: Box | null = null;
  /** The zoom that the user last set. Following a chase may pull back from it, but returns to it. */
  chosenZoom = 26;
  hasChosenZoom = false;
  /** Nothing moves it. */
  locked = false;
  /** Pixels at the right edge and at the foot that panels hide. */
  coveredRight = 0;
  coveredBottom = 0;
  readonly size = signal({ width: 1, height: 1 });
  /** When it was last moved by hand. */
  handledAt = -Infinity;
  private fixedZoom: number | null = null;
  private glide: { from: Viewport; to: Viewport; began: number | null } | null = null;

  private get now(): Viewport {
    return this.viewport.peek();
  }

  resize(width: number, height: number): void {
    this.size.value = { width, height };
    this.viewport.value = { ...this.now, width, height };
  }

  /** Keeps a cell at one size whatever else happens, or with null, lets go. */
  fixZoom(zoom: number | null): void {
    this.fixedZoom = zoom;
    this.hold();
    if (zoom !== null) this.viewport.value = { ...this.now, zoom };
  }

  /** Shows what another screen does, which is `across` cells wide. */
  lookAt(centre: Point, across: number): void {
    this.hold();
    this.viewport.value = { ...this.now, centre, zoom: this.allowed(this.now.width / across) };
  }

  get isGliding(): boolean {
    return this.glide !== null;
  }

  get isZoomFixed(): boolean {
    return this.fixedZoom !== null;
  }

  private allowed(zoom: number): number {
    return this.fixedZoom ?? clamp(zoom, this.leastZoom, MAX_ZOOM);
  }

  /** Far enough out to show the whole of any fixed map, with room around it. */
  private get leastZoom(): number {
    const { left = 0, right = 0, bottom = 0 } = this.limits ?? {};
    const fits = Math.min(this.now.width / right, this.now.height / bottom) / 2;
    // A road has no edges.
    return left < 0 ? MIN_ZOOM : Math.min(MIN_ZOOM, fits);
  }

  /** Moves and zooms so that the map point under `from` comes to lie under `to`. */
  drag(from: Point, to: Point, zoomBy = 1): void {
    if (this.locked) return;
    const held = toMap(this.now, from);
    const zoomed = { ...this.now, zoom: this.allowed(this.now.zoom * zoomBy) };
    const { x, y } = add(zoomed.centre, subtract(held, toMap(zoomed, to)));
    const { left, top, right, bottom } = this.limits ?? boxAround([{ x, y }]);
    this.hold();
    this.handledAt = Date.now();
    if (zoomBy !== 1) [this.chosenZoom, this.hasChosenZoom] = [zoomed.zoom, true];
    this.viewport.value = { ...zoomed, centre: { x: clamp(x, left, right), y: clamp(y, top, bottom) } };
  }

  zoomBy(factor: number): void {
    const middle = { x: this.now.width / 2, y: this.now.height / 2 };
    this.drag(middle, middle, factor);
  }

  /** Shows all of these points, with a margin in pixels, and no closer than `maxZoom`. */
  frame(points: readonly Point[], margin: number, maxZoom: number, smoothly: boolean): void {
    if (points.length === 0 || this.locked) return;
    const { rotation } = this.now;
    const box = boxAround(points.map((point) => rotate(point, rotation)));
    const zoom = this.allowed(this.steady(Math.min(this.zoomToFit(points, margin), maxZoom)));
    const middle = {
      x: (box.left + box.right + this.coveredRight / zoom) / 2,
      y: (box.top + box.bottom + this.coveredBottom / zoom) / 2,
    };
    this.goTo({ ...this.now, centre: rotate(middle, -rotation), zoom }, smoothly);
  }

  /** The closest zoom that has room for all of these points. */
  zoomToFit(points: readonly Point[], margin: number): number {
    const { width, height, rotation } = this.now;
    const box = boxAround(points.map((point) => rotate(point, rotation)));
    return Math.min(
      (width - this.coveredRight - 2 * margin) / (box.right - box.left),
      (height - this.coveredBottom - 2 * margin) / (box.bottom - box.top),
    );
  }

  shows(points: readonly Point[], margin: number): boolean {
    return points.every((point) => boxHolds(this.clearOfEdges(margin), toScreen(this.now, point)));
  }

  /** Brings points into view if any is within `margin` pixels of an edge, or beyond it. */
  reveal(points: readonly Point[], margin: number): void {
    if (!this.shows(points, margin)) this.frame(points, margin, this.now.zoom, true);
  }

  /** The same for one point, but moving no further than it must. */
  slideTo(point: Point, margin: number): void {
    const { left, top, right, bottom } = this.clearOfEdges(margin);
    const { x, y } = toScreen(this.now, point);
    const wanted = { x: clamp(x, left, right), y: clamp(y, top, bottom) };
    if (this.locked || (wanted.x === x && wanted.y === y)) return;
    this.goTo({ ...this.now, centre: add(this.now.centre, subtract(point, toMap(this.now, wanted))) }, true);
  }

  private clearOfEdges(margin: number): Box {
    return grow(
      { left: 0, top: 0, right: this.now.width - this.coveredRight, bottom: this.now.height - this.coveredBottom },
      -margin,
    );
  }

  private goTo(to: Viewport, smoothly: boolean): void {
    this.glide = smoothly ? { from: this.now, to, began: null } : null;
    // Setting it even when unchanged asks for the frame that starts the glide.
    this.viewport.value = smoothly ? { ...this.now } : to;
  }

  /** Every new zoom means painting the ground again, so one that is only a little further out is kept. */
  private steady(zoom: number): number {
    return this.now.zoom <= zoom && this.now.zoom > zoom * 0.85 ? this.now.zoom : zoom;
  }

  /** Stops a glide where it is. */
  hold(): void {
    this.glide = null;
  }

  /** Moves a glide on. `instantly` is for those who have asked for less motion. */
  tick(time: number, instantly: boolean): void {
    if (!this.glide) return;
    const { from, to } = this.glide;
    this.glide.began ??= time;
    const share = instantly ? 1 : Math.min(1, (time - this.glide.began) / GLIDE_MS);
    const eased = 1 - (1 - share) ** 3;
    if (share === 1) this.glide = null;
    const zoom = from.zoom + (to.zoom - from.zoom) * eased;
    this.viewport.value = { ...this.now, centre: between(from.centre, to.centre, eased), zoom };
  }
}
