import { computed, type ReadonlySignal, untracked } from '@preact/signals';
import type { Board } from '../../../client/board';
import { paintStroke } from '../../../engine/commands/change-fog';
import { type Reader, Transaction } from '../../../engine/store/state';
import { dotReader, fogOf, groundLayer } from '../../../engine/visibility/fog';
import type { FogOverlay } from '../../../render/picture';
import type { FogLayer } from '../../../world/fog';
import { boundsOf } from '../../../world/scene';

const ALPHAS = {
  gm: { unexplored: 0.62, remembered: 0.34 },
  others: { unexplored: 1, remembered: 0.58 },
};

export function fogOverlayOf(view: Reader, isGm: boolean): FogOverlay | null {
  const [fog, alphas] = [fogOf(view), ALPHAS[isGm ? 'gm' : 'others']];
  if (fog.mode === 'off') return null;
  const over = (layer: FogLayer, alpha: number): FogOverlay['layers'][number] => {
    const isOpen = dotReader(view, layer);
    return { covers: (column, row) => !isOpen(column, row), alpha };
  };
  const layers = [over(groundLayer(fog), alphas.unexplored)];
  if (fog.mode === 'sight') layers.push(over('lit', alphas.remembered));
  return { layers, bounds: boundsOf(view.scene) };
}

/** The fog as this screen draws it. It is the same object until the fog changes, so that it is baked once. */
export function composeFogOverlay({ link, tools }: Pick<Board, 'link' | 'tools'>): ReadonlySignal<FogOverlay | null> {
  const fog = computed(() => fogOf(link.view));
  const chunks = computed(() => link.view.all('fogChunk'));
  const scene = computed(() => link.view.scene);
  const isGm = computed(() => link.seat.role === 'gm');
  return computed(() => {
    if (fog.value.mode === 'off') return null;
    chunks.value;
    scene.value;
    const view = new Transaction(untracked(() => link.view));
    if (tools.fog?.stroke.value) paintStroke(view, tools.fog.stroke.value);
    return fogOverlayOf(view, isGm.value);
  });
}
