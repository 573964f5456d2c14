import { effect, untracked } from '@preact/signals';
import { toward } from '../../geometry/angle';
import type { Point } from '../../geometry/point';
import { HANDLE_PIXELS, handleRadius } from '../../world/drawn/token';
import { computedData } from '../computed-data';
import type { Aiming } from '../planning/aiming';
import type { MovePlan } from '../planning/move-plan';
import type { Parts } from '../tools/parts';
import type { Pointers } from '../tools/pointers';

export const PHONE_EDGE_PIXELS = 56;

export interface AimParts extends Parts {
  aiming: Aiming;
  plan: MovePlan;
  pointers: Pointers;
}

/** The two ends of the attack that is being aimed, and the corners of its area. */
function placesInShot({ aiming, selection, link }: AimParts): Point[] {
  const target = aiming.target.value;
  const ends = target ? [link.view.get('unit', target.unit), selection.unit.value] : [];
  return [
    ...ends.flatMap((unit) => unit?.pose ?? []),
    ...[aiming.point.value ?? []].flat(),
    ...(target?.area?.outline ?? []),
  ];
}

/** A phone's map is small, so a ghost is often put down with its handle off the edge, or under the tools. */
function keepHandleInView({ plan, pointers, selection, camera }: AimParts): void {
  const ghost = plan.move.value?.pose;
  const unit = selection.unit.peek();
  if (!ghost || !unit || pointers.dragging.value || pointers.gripping) return;
  const radius = handleRadius(unit, camera.viewport.peek().zoom);
  camera.slideTo(toward(ghost, ghost.heading, radius), 2 * HANDLE_PIXELS);
}

/** Keeps the attack or the move that this screen is planning in view. */
export function keepAimInView(parts: AimParts): void {
  const { link } = parts;
  // Compared by value, so that the camera moves only for a new shot, or when the shooter is driven somewhere else.
  const shot = computedData(() => placesInShot(parts));
  effect(() => {
    const places = shot.value;
    untracked(() => {
      const { camera, aiming } = parts;
      // On a phone's small map, an area is shown as large as will fit.
      if (link.seat.role === 'player' && aiming.target.value?.area)
        camera.frame(places, PHONE_EDGE_PIXELS, camera.chosenZoom, true);
      else camera.reveal(places, PHONE_EDGE_PIXELS);
    });
  });
  if (link.seat.role === 'player') effect(() => keepHandleInView(parts));
}
