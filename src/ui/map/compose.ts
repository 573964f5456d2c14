import { computed, type ReadonlySignal } from '@preact/signals';
import type { Board } from '../../client/board';
import type { Picture } from '../../render/picture';
import { merged, type Overlay } from './overlay';
import { planOverlay, regionsOf } from './plan-overlay';
import { toolOverlay } from './tool-overlay';
import { unitOverlay } from './unit-overlay';

/** The map's picture and labels. Each part is recomputed only when something that it reads has changed. */
export function composeMap(board: Board): { picture: ReadonlySignal<Picture>; overlay: ReadonlySignal<Overlay> } {
  const { link, ruleset, camera, driver, animation } = board;
  const zoom = computed(() => camera.viewport.value.zoom);
  const gait = computed(() => driver.draft.value?.gait.id);
  const regions = computed(() => regionsOf(board, gait.value));

  // The state is ahead of the animation. Damage is not shown until the impact that caused it.
  const impactAhead = computed(() => animation.moment.value.impactAhead);
  const damage = (): { features: Picture['features']; wrecks: Set<string> } => {
    const wrecks = link.view.all('unit').filter((unit) => ruleset.card(link.view, unit).wrecked);
    return { features: link.view.all('feature'), wrecks: new Set(wrecks.map(({ id }) => id)) };
  };
  let latest = damage();
  const shown = computed(() => {
    if (!impactAhead.value) latest = damage();
    return latest;
  });

  const parts = [
    computed(() => planOverlay(board, zoom.value)),
    computed(() => unitOverlay(board, zoom.value, shown.value.wrecks)),
    computed(() => toolOverlay(board, zoom.value)),
  ];
  const overlay = computed(() => merged(parts.map((part) => part.value)));
  const picture = computed(() => ({
    ...overlay.value,
    viewport: camera.viewport.value,
    scene: link.view.scene,
    features: shown.value.features,
    regions: regions.value,
  }));
  return { picture, overlay };
}
