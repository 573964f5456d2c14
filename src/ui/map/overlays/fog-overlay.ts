import { computed, type ReadonlySignal, untracked } from '@preact/signals';
import type { Board } from '../../../client/board';
import { paintStroke } from '../../../engine/commands/change-fog';
import { type Reader, Transaction } from '../../../engine/store/state';
import { dotReader, fogOf, groundLayer } from '../../../engine/visibility/fog';
import { TERRAIN } from '../../../render/palette';
import type { FogOverlay } from '../../../render/picture';
import type { FogLayer } from '../../../world/fog';
import { boundsOf } from '../../../world/scene';

const VEILS = {
  gm: { unexplored: 0.62, remembered: 0.34, colour: TERRAIN.unexplored },
  // A dark veil over dark ground would hide the map, and not show where it ends.
  gmAtNight: { unexplored: 0.56, remembered: 0.32, colour: '#5C626E' },
  others: { unexplored: 1, remembered: 0.58, colour: TERRAIN.unexplored },
};

export function fogOverlayOf(view: Reader, isGm: boolean): FogOverlay | null {
  const fog = fogOf(view);
  const veil = VEILS[isGm ? (view.scene.sky?.time === 'night' ? 'gmAtNight' : 'gm') : 'others'];
  if (fog.mode === 'off') return null;
  const over = (layer: FogLayer, alpha: number): FogOverlay['layers'][number] => {
    const isOpen = dotReader(view, layer);
    return { covers: (column, row) => !isOpen(column, row), alpha };
  };
  const layers = [over(groundLayer(fog), veil.unexplored)];
  if (fog.mode === 'sight') layers.push(over('lit', veil.remembered));
  return { layers, bounds: boundsOf(view.scene), colour: veil.colour, striped: veil === VEILS.gmAtNight };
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
