import { computed, effect, type Signal, untracked } from '@preact/signals';
import type { Viewport } from '../../geometry/viewport';
import { belongsToPlayers } from '../../world/sides';
import type { Board } from '../board';

const EDGE_PIXELS = 160;

/** By the id of the encounter. */
export type LockedViews = Record<string, Pick<Viewport, 'centre' | 'zoom'>>;

/**
 * Each encounter keeps the view that it was locked at, so that it lines up with the miniatures after a reload or an undo.
 * One that has none yet opens on the party, and is locked there.
 */
export function keepLockedViews(
  board: Pick<Board, 'camera' | 'link' | 'showEveryone'>,
  views: Signal<LockedViews | null>,
): void {
  const { link, camera } = board;
  const isLocked = computed(() => link.roomStatus.display.camera === 'locked');
  let shown: string | null = null;
  effect(() => {
    const { encounter } = link.view.game;
    const isNew = encounter !== shown;
    shown = encounter;
    if (!isLocked.value) return;
    if (isNew) untracked(() => open(board, views.value?.[encounter]));
    const { centre, zoom } = camera.viewport.value;
    views.value = { ...views.peek(), [encounter]: { centre, zoom } };
  });
}

function open(board: Pick<Board, 'camera' | 'link' | 'showEveryone'>, kept: LockedViews[string] | undefined): void {
  const { link, camera } = board;
  const now = camera.viewport.value;
  if (kept) {
    camera.hold();
    camera.viewport.value = { ...now, centre: kept.centre, zoom: camera.isZoomFixed ? now.zoom : kept.zoom };
    return;
  }
  const party = link.view.all('unit').flatMap((unit) => (belongsToPlayers(unit) && unit.present ? unit.pose : []));
  camera.locked = false;
  board.showEveryone(false);
  // At the size of the miniatures, not everyone may fit.
  if (camera.isZoomFixed) camera.frame(party, EDGE_PIXELS, now.zoom, false);
  camera.locked = true;
}
