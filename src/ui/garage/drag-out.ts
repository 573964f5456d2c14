import type { GmBoard } from '../../client/gm-board';
import { boxHolds } from '../../geometry/polygon';
import { toMap } from '../../geometry/viewport';
import type { Design } from '../../world/unit';

/** Follows a press on the catalogue. Once it leaves its button, the catalogue closes and the unit's ghost goes with it. */
export function dragOut(
  { tools: { add }, camera }: Pick<GmBoard, 'camera' | 'tools'>,
  design: Design,
  press: PointerEvent,
): void {
  if (press.button !== 0) return;
  const button = (press.currentTarget as Element).getBoundingClientRect();
  const map = (document.querySelector('.map canvas') as Element).getBoundingClientRect();
  const ended = new AbortController();
  let dragging = false;
  const follow = (type: 'pointermove' | 'pointerup' | 'pointercancel', handle: (event: PointerEvent) => void): void =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), { signal: ended.signal });
  const end = (dropped: boolean): void => {
    ended.abort();
    if (dragging && dropped) add.tap();
    else if (dragging) add.arm(null);
  };
  follow('pointermove', ({ clientX: x, clientY: y }) => {
    if (!dragging && boxHolds(button, { x, y })) return;
    if (!dragging) add.arm(design);
    dragging = true;
    add.hover(toMap(camera.viewport.peek(), { x: x - map.left, y: y - map.top }));
  });
  follow('pointerup', ({ clientX, clientY }) =>
    end(Boolean(document.elementFromPoint(clientX, clientY)?.closest('.map'))),
  );
  follow('pointercancel', () => end(false));
}
