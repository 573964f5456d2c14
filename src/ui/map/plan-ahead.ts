import { effect } from '@preact/signals';
import type { Board } from '../../client/board';

/** A screen that has been still this long has time to spare. */
const STILL_MS = 250;

/** Works out the selected unit's reach while nothing moves, so that a press has only to draw it. */
export function planAheadWhenStill({ plan, selection, animation, camera }: Board): void {
  effect(() => {
    camera.viewport.value;
    animation.moment.value;
    if (selection.chosen.value || !plan.cells.plainOffer.value) return;
    const timer = setTimeout(() => plan.cells.prepare(), STILL_MS);
    return () => clearTimeout(timer);
  });
}
