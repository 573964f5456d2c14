import { distance, type Point } from '../../geometry/point';

const DOUBLE_TAP_MS = 400;
/** In pixels. A thumb does not land twice on the same spot. */
const DOUBLE_TAP_REACH = 32;

/**
 * The second tap of a double tap would land on the next unit's button, so one marked `data-once` ignores it.
 * It goes by time and place, because iOS counts every tap as a first click.
 */
export function guardAgainstDoubleTaps(): void {
  let last: (Point & { time: number }) | null = null;
  const onClick = (event: MouseEvent): void => {
    // A key's click has a count of none, and no place.
    if (event.detail === 0) return;
    const tap = { x: event.clientX, y: event.clientY, time: event.timeStamp };
    const isSecond = last && tap.time - last.time < DOUBLE_TAP_MS && distance(tap, last) < DOUBLE_TAP_REACH;
    if ((isSecond || event.detail > 1) && event.target instanceof Element && event.target.closest('[data-once]')) {
      event.stopPropagation();
      event.preventDefault();
    } else last = tap;
  };
  addEventListener('click', onClick, { capture: true });
}
