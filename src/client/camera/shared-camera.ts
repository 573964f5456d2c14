import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { awaitsSecretUnit, isSecretUnit } from '../../engine/visibility/pointing';
import { distance, type Point } from '../../geometry/point';
import type { GestureOf } from '../../protocol/gesture';
import type { Board } from '../board';

/** How far the camera must go from where a secret left it before it is shared again, as a share of the view's width. */
const CLEAR_OF_SECRET = 0.25;

/** What a table screen that follows the GM is to show: the GM's view, except where an unseen unit has drawn it. */
export function sharedCamera({
  link,
  camera,
  selection,
  aiming,
  animation,
}: Board): ReadonlySignal<GestureOf<'camera'>> {
  const attendsToSecret = computed(() => {
    const { view } = link;
    const ids = [aiming.target.value?.unit ?? '', ...animation.moment.value.poses.keys()];
    return (
      awaitsSecretUnit(view) || [...selection.units.value, ...ids.map((id) => view.get('unit', id))].some(isSecretUnit)
    );
  });
  const shared = signal<GestureOf<'camera'>>(null);
  let leftAt: Point | null = null;
  effect(() => {
    if (link.seat.role !== 'gm' || link.roomStatus.display.camera !== 'gm' || link.roomStatus.backstage) {
      leftAt = null;
      shared.value = null;
      return;
    }
    const { centre, width, zoom } = camera.viewport.value;
    const [across, last] = [Math.max(1, width / zoom), shared.peek()];
    if (attendsToSecret.value) {
      if (!last || distance(centre, last.centre) > 0) leftAt = centre;
    } else if (leftAt && (camera.isGliding || distance(centre, leftAt) < CLEAR_OF_SECRET * across)) {
      // The GM's view is still about the secret, so the table is shown the unit that the GM has turned to.
      const pose = selection.unit.value?.pose;
      if (pose) shared.value = { centre: { x: pose.x, y: pose.y }, across: last?.across ?? across };
    } else {
      leftAt = null;
      shared.value = { centre, across };
    }
  });
  return shared;
}
