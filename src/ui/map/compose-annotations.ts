import { computed, type ReadonlySignal } from '@preact/signals';
import type { Board } from '../../client/board';
import type { Annotation } from '../../world/annotation';
import { annotationLines, unsharedIds } from './overlays/annotation-overlay';
import { type Overlay, overlay } from './overlays/overlay';

/** Two layers, so that drawing one annotation, or a move in the game, does not draw the rest again. */
export function composeAnnotations(board: Board, zoom: ReadonlySignal<number>): ReadonlySignal<Overlay>[] {
  const { settled, draft } = board.tools.annotate.annotations;
  const layerOf = (list: ReadonlySignal<Annotation[]>): ReadonlySignal<Overlay> => {
    const unshared = computed(() => unsharedIds(board, list.value));
    return computed(() => overlay({ lines: annotationLines(list.value, unshared.value, zoom.value) }));
  };
  return [layerOf(settled), layerOf(computed(() => (draft.value ? [draft.value] : [])))];
}
