import { signal } from '@preact/signals';
import { between, distance, type Point } from '../../geometry/point';
import { toMap } from '../../geometry/viewport';
import type { Camera } from '../camera/camera';

/** Something on the map that a pointer has taken hold of. All points are map points. */
export interface Grip {
  move(point: Point): void;
  /** `moved` is false for a tap. */
  release(point: Point, moved: boolean): void;
  cancel(): void;
  /** A second finger, down before this has moved, makes the two a pinch. */
  yields?: boolean;
}

export interface Tool {
  /** Null leaves the pointer to pan the map, or to tap. */
  grab(point: Point): Grip | null;
  /** The same, with Shift held. */
  grabWithShift?(point: Point): Grip | null;
  /** `alternate` is a click with Shift, or a right click that opened no menu. */
  tap(point: Point, alternate: boolean): void;
  hover?(point: Point): void;
}

/** `alternate` is a click with Shift, and `menu` is a right click. */
export type Button = 'main' | 'alternate' | 'menu' | 'middle';

interface Press {
  at: Point;
  began: Point;
  moved: boolean;
  button: Button;
  grip: Grip | null;
}

const TAP_SLOP_PIXELS = 6;

/** Sorts presses into taps, drags, pans and pinches. While anything is gripped, the camera stays still. */
export class Pointers {
  readonly dragging = signal(false);
  /** The pixel under the pointer, while that is over the map. */
  private over: Point | null = null;
  private readonly presses = new Map<number, Press>();

  constructor(
    private readonly camera: Camera,
    private readonly tool: () => Tool,
    /** What opens the menu for a point, if it has one. */
    private readonly menuAt: (point: Point) => (() => void) | null = () => null,
  ) {}

  get pressed(): boolean {
    return this.presses.size > 0;
  }

  get gripping(): boolean {
    return [...this.presses.values()].some(({ grip }) => grip);
  }

  /** The map point under the pointer, or else the one in the middle of the screen. */
  get pointedAt(): Point {
    return this.over ? this.onMap(this.over) : this.camera.viewport.peek().centre;
  }

  leave(): void {
    this.over = null;
  }

  down(id: number, at: Point, button: Button): void {
    this.cancel(id);
    this.camera.hold();
    const first = [...this.presses.values()].find(({ grip, moved }) => grip?.yields && !moved);
    if (first) Object.assign(first, { grip: null, moved: true });
    const grip = !first && !this.gripping ? this.grab(this.onMap(at), button) : null;
    this.presses.set(id, { at, began: at, moved: first !== undefined, button, grip });
  }

  move(id: number, at: Point): void {
    this.over = at;
    const press = this.presses.get(id);
    if (!press) {
      this.tool().hover?.(this.onMap(at));
      return;
    }
    press.moved ||= distance(at, press.began) > TAP_SLOP_PIXELS;
    if (!press.moved) return;
    const from = press.at;
    press.at = at;
    if (press.grip) {
      this.dragging.value = true;
      press.grip.move(this.onMap(at));
    } else if (!this.gripping) {
      this.panOrPinch(press, from);
    }
  }

  up(id: number, at: Point): void {
    const press = this.presses.get(id);
    if (!press) return;
    this.presses.delete(id);
    if (press.grip) {
      // A finger that rested on the glass through the drag is not a tap when it lifts.
      for (const other of this.presses.values()) other.moved = true;
      press.grip.release(this.onMap(at), press.moved);
      this.dragging.value = false;
    } else if (!press.moved && press.button !== 'middle' && !this.gripping) {
      const openMenu = press.button === 'menu' && this.menuAt(this.onMap(at));
      if (openMenu) openMenu();
      else this.tool().tap(this.onMap(at), press.button !== 'main');
    }
  }

  /** A finger has been down for a while. Alone and still, it asks for a menu, and is then neither a tap nor a drag. */
  hold(id: number): void {
    const press = this.presses.get(id);
    const openMenu = press && !press.moved && this.presses.size === 1 && this.menuAt(this.onMap(press.at));
    if (!openMenu) return;
    this.cancel(id);
    openMenu();
  }

  cancel(id: number): void {
    const grip = this.presses.get(id)?.grip;
    this.presses.delete(id);
    if (!grip) return;
    grip.cancel();
    this.dragging.value = false;
  }

  cancelAll(): void {
    for (const id of [...this.presses.keys()]) this.cancel(id);
  }

  private grab(point: Point, button: Button): Grip | null {
    if (button === 'main') return this.tool().grab(point);
    return (button === 'alternate' && this.tool().grabWithShift?.(point)) || null;
  }

  private panOrPinch(press: Press, from: Point): void {
    const other = [...this.presses.values()].find((each) => each !== press);
    if (!other) {
      this.camera.drag(from, press.at);
      return;
    }
    other.moved = true;
    const spread = distance(press.at, other.at) / Math.max(1, distance(from, other.at));
    this.camera.drag(between(from, other.at, 0.5), between(press.at, other.at, 0.5), spread);
  }

  private onMap(pixel: Point): Point {
    return toMap(this.camera.viewport.peek(), pixel);
  }
}
