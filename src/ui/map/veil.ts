import { computed, type ReadonlySignal, untracked } from '@preact/signals';
import type { Board } from '../../client/board';
import { dotReader, fogOf, groundLayer, paintStroke } from '../../engine/fog';
import { Draft } from '../../engine/state';
import type { Veil } from '../../render/picture';
import type { FogLayer } from '../../world/fog';
import { boundsOf } from '../../world/scene';

const ALPHAS = {
  gm: { unexplored: 0.62, remembered: 0.34 },
  others: { unexplored: 1, remembered: 0.58 },
};

/** The fog as this screen draws it. It is the same object until the fog changes, so that it is baked once. */
export function composeVeil({ link, tools }: Board): ReadonlySignal<Veil | null> {
  const fog = computed(() => fogOf(link.view));
  const chunks = computed(() => link.view.all('fogChunk'));
  const scene = computed(() => link.view.scene);
  const alphas = computed(() => ALPHAS[link.seat.role === 'gm' ? 'gm' : 'others']);
  return computed(() => {
    if (fog.value.mode === 'off') return null;
    chunks.value;
    const view = new Draft(untracked(() => link.view));
    if (tools.fog.stroke.value) paintStroke(view, tools.fog.stroke.value);
    const over = (layer: FogLayer, alpha: number): Veil['layers'][number] => {
      const isOpen = dotReader(view, layer);
      return { covers: (column, row) => !isOpen(column, row), alpha };
    };
    const layers = [over(groundLayer(fog.value), alphas.value.unexplored)];
    if (fog.value.mode === 'sight') layers.push(over('lit', alphas.value.remembered));
    return { layers, bounds: boundsOf(scene.value) };
  });
}
