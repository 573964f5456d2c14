import type { Board } from '../../client/board';
import { isTrackpad } from '../../client/camera/wheel';
import type { Button } from '../../client/tools/pointers';
import type { Point } from '../../geometry/point';

/** Wheel events this close together are one gesture. */
const GESTURE_GAP_MS = 250;
const LINE_PIXELS = 33;
const LONG_PRESS_MS = 500;

function buttonOf({ button, shiftKey }: PointerEvent): Button {
  if (button === 1) return 'middle';
  if (button === 2) return 'menu';
  return shiftKey ? 'alternate' : 'main';
}

/** Feeds the canvas's pointer and wheel events to the board. */
export function listenOn(canvas: HTMLCanvasElement, { pointers, camera }: Pick<Board, 'camera' | 'pointers'>): void {
  const at = ({ target, offsetX, offsetY, clientX, clientY }: MouseEvent): Point => {
    // Offsets allow for a page that is turned, but are measured from whatever is under the pointer.
    if (target === canvas) return { x: offsetX, y: offsetY };
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  let longPress: number | undefined;
  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.down(event.pointerId, at(event), buttonOf(event));
    clearTimeout(longPress);
    if (event.pointerType !== 'mouse')
      longPress = window.setTimeout(() => pointers.hold(event.pointerId), LONG_PRESS_MS);
  });
  canvas.addEventListener('pointermove', (event) => pointers.move(event.pointerId, at(event)));
  canvas.addEventListener('pointerup', (event) => pointers.up(event.pointerId, at(event)));
  canvas.addEventListener('pointercancel', (event) => pointers.cancel(event.pointerId));
  canvas.parentElement?.addEventListener('pointerleave', () => pointers.leave());
  // Chromium takes a quick drag for a fling even with `touch-action: none`, and spends the next tap on stopping it.
  canvas.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());

  let gesture = { pans: false, last: -Infinity };
  const zoomAt = (point: Point, out: number): void => camera.drag(point, point, Math.exp(-out));
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    if (pointers.gripping) return;
    const pans = event.timeStamp - gesture.last < GESTURE_GAP_MS ? gesture.pans : isTrackpad(event, devicePixelRatio);
    gesture = { pans, last: event.timeStamp };
    const delta = event.deltaY * (event.deltaMode === 0 ? 1 : LINE_PIXELS);
    // Browsers report a trackpad's pinch as a wheel with Ctrl held. A pan never asks where it is, which forces a layout.
    if (event.ctrlKey) zoomAt(at(event), Math.max(-25, Math.min(25, delta)) * 0.01);
    else if (pans) camera.drag({ x: event.deltaX, y: delta }, { x: 0, y: 0 });
    else zoomAt(at(event), delta * 0.0015);
  };
  // On the parent, so that a label or a card under the pointer does not swallow it.
  canvas.parentElement?.addEventListener('wheel', onWheel, { passive: false });
}
