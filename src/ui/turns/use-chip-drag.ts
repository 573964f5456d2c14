import type { DOMAttributes } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import { without } from '../../engine/contract/turns';

/** A press that strays less than this is a tap. */
const SLOP_PIXELS = 6;
/** A chip that is dropped this far below the strip goes back where it was. */
const REACH_PIXELS = 140;
const EDGE_PIXELS = 32;
const SCROLL_PIXELS = 12;

export interface ChipDrag {
  unit: string;
  x: number;
  y: number;
  /** Whom it would follow, and where the gap is on the screen. There is none while a drop would change nothing. */
  drop: { after: string | null; x: number; top: number } | null;
}

const chipOf = ({ target }: Event): HTMLElement | null => (target as Element).closest<HTMLElement>('.chip');

function dropAt(list: HTMLElement, order: string[], unit: string, x: number, y: number): ChipDrag['drop'] {
  const others = [...list.querySelectorAll<HTMLElement>('.chip')]
    .map((chip) => ({ id: chip.dataset.unit as string, box: chip.getBoundingClientRect() }))
    .filter(({ id }) => id !== unit && order.includes(id));
  const [first] = others;
  if (!first || y > first.box.bottom + REACH_PIXELS) return null;
  const before = others.findLast(({ box }) => box.left + box.width / 2 < x);
  if (order.includes(unit) && before?.id === order[order.indexOf(unit) - 1]) return null;
  return { after: before?.id ?? null, x: before ? before.box.right + 1 : first.box.left - 1, top: first.box.top };
}

/** Reordering by pointer, or by Shift and an arrow key. The handlers go on an element that holds the chips. */
export function useChipDrag({ link }: Pick<Board, 'link'>): [ChipDrag | null, DOMAttributes<HTMLElement>] {
  const [drag, setDrag] = useState<ChipDrag | null>(null);
  const dragged = useRef(false);
  const reorder = (unit: string, after: string | null): Promise<unknown> =>
    link.send({ type: 'turn', change: { kind: 'reorder', unit, after } });

  function onPointerDown(down: PointerEvent): void {
    const chip = chipOf(down);
    dragged.current = false;
    if (!chip || down.button !== 0 || !down.isPrimary || !link.view.fight.on || link.roomStatus.replaying) return;
    const [unit, list] = [chip.dataset.unit as string, chip.closest('ol') as HTMLElement];
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const dropOf = ({ x, y }: PointerEvent): ChipDrag['drop'] => dropAt(list, link.view.fight.order, unit, x, y);
    const stop = (): void => {
      listening.abort();
      setDrag(null);
    };
    const move = (event: PointerEvent): void => {
      const { x, y } = event;
      dragged.current ||= Math.hypot(x - down.x, y - down.y) > SLOP_PIXELS;
      if (!dragged.current || event.pointerId !== down.pointerId) return;
      chip.setPointerCapture(event.pointerId);
      const { left, right } = list.getBoundingClientRect();
      list.scrollLeft += SCROLL_PIXELS * (Number(x > right - EDGE_PIXELS) - Number(x < left + EDGE_PIXELS));
      setDrag({ unit, x, y, drop: dropOf(event) });
    };
    const release = (event: PointerEvent): void => {
      if (event.pointerId !== down.pointerId) return;
      const drop = dragged.current && dropOf(event);
      stop();
      if (drop) void reorder(unit, drop.after);
    };
    const cancel = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      stop();
    };
    addEventListener('pointermove', move, options);
    addEventListener('pointerup', release, options);
    addEventListener('pointercancel', stop, options);
    addEventListener('keydown', cancel, options);
  }

  async function onKeyDown(event: KeyboardEvent): Promise<void> {
    const chip = chipOf(event);
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    // On a chip that only kept the focus from a click, these keys are still the map's.
    if (!chip || !by || !event.shiftKey || !('tabbing' in document.body.dataset)) return;
    event.stopPropagation();
    const [unit, { order }] = [chip.dataset.unit as string, link.view.fight];
    const place = order.indexOf(unit) + by;
    if (place < 0 || place >= order.length) return;
    await reorder(unit, without(order, unit)[place - 1] ?? null);
    // An element that is moved in the page loses the focus.
    requestAnimationFrame(() => document.activeElement === document.body && chip.focus());
  }

  /** The end of a drag must not also select. A click by keyboard has no `detail`. */
  function onClickCapture(event: MouseEvent): void {
    if (dragged.current && event.detail > 0) event.stopPropagation();
  }

  return [drag, { onPointerDown, onKeyDown, onClickCapture, onDragStart: (event) => event.preventDefault() }];
}
