import { computed, effect, type ReadonlySignal, untracked } from '@preact/signals';
import { posesOf } from '../../engine/space/move';
import type { Choice } from '../../engine/store/choice';
import type { Point } from '../../geometry/point';
import type { Scene } from '../../world/scene';
import type { Unit } from '../../world/unit';
import type { Board } from '../board';
import { sharedTarget } from '../planning/aiming';

const EDGE_PIXELS = 160;

/** Points a table screen's camera as the GM has set it. `fixedZoom` is the calibrated size of a cell, if there is one. */
export function steerTableCamera(board: Board, fixedZoom: ReadonlySignal<number | null>): void {
  const { link, camera, follow } = board;
  const mode = computed(() => link.roomStatus.display.camera);
  effect(() => camera.fixZoom(fixedZoom.value));
  effect(() => {
    // Miniatures may stand on a locked screen, so not even a finger moves it.
    camera.locked = mode.value === 'locked';
    follow.on.value = mode.value === 'action';
  });
  effect(() => {
    // Turning the screen or making it full changes what fits.
    camera.size.value;
    if (mode.value === 'action') untracked(() => follow.reveal(link.view.fight.active, false));
  });
  effect(() => {
    const seen = link.gestures.of('camera').at(-1)?.value;
    if (seen && mode.value === 'gm') camera.lookAt(seen.centre, seen.across);
  });
  effect(() => {
    const plan = link.gestures.of('plan').at(-1)?.value;
    const ping = link.gestures.of('ping').at(-1)?.value;
    if (mode.value !== 'action') return;
    untracked(() => {
      const unit = link.view.get('unit', plan?.unit ?? '');
      const path = plan && unit ? [unit.pose, ...placesIn(link.view.scene, unit, plan.choice)] : [];
      const area = (plan && sharedTarget(link.view, board.ruleset, plan)?.target.area?.outline) ?? [];
      if (!board.pointers.gripping) camera.reveal([...path, ...area, ...(ping ? [ping] : [])], EDGE_PIXELS);
    });
  });
}

function placesIn(scene: Scene, unit: Unit, choice: Choice): Point[] {
  if (choice.kind === 'move') return posesOf(scene, unit, choice.steps);
  return choice.kind === 'destination' ? [choice.at] : [];
}
