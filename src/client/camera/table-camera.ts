import { computed, effect, type ReadonlySignal, untracked } from '@preact/signals';
import { posesOf } from '../../engine/space/move';
import type { Choice } from '../../engine/store/choice';
import type { Point } from '../../geometry/point';
import type { Scene } from '../../world/scene';
import type { Unit } from '../../world/unit';
import type { Board } from '../board';
import { sharedTarget } from '../planning/aiming';

const EDGE_PIXELS = 160;
/** A plan that has not changed for this long is no longer being dragged about. */
const SETTLED_MS = 500;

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
  const plan = computed(() => link.gestures.of('plan').at(-1)?.value);
  effect(() => {
    const planned = plan.value;
    if (mode.value !== 'action' || !planned) return;
    const timer = setTimeout(() => {
      const unit = link.view.get('unit', planned.unit);
      if (!unit || board.pointers.gripping) return;
      const target = sharedTarget(link.view, board.ruleset, planned)?.target;
      const aimedAt = link.view.get('unit', target?.unit ?? '')?.pose ?? [];
      follow.show(unit, placesIn(link.view.scene, unit, planned.choice).concat(aimedAt, target?.area?.outline ?? []));
    }, SETTLED_MS);
    return () => clearTimeout(timer);
  });
  effect(() => {
    const ping = link.gestures.of('ping').at(-1)?.value;
    if (ping && mode.value === 'action') untracked(() => board.pointers.gripping || camera.reveal([ping], EDGE_PIXELS));
  });
}

function placesIn(scene: Scene, unit: Unit, choice: Choice): Point[] {
  if (choice.kind === 'move') return posesOf(scene, unit, choice.steps);
  return choice.kind === 'destination' || (choice.kind === 'target' && choice.at) ? [choice.at as Point] : [];
}
