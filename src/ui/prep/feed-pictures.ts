import { computed } from '@preact/signals';
import type { Session } from '../../client/connection/session';
import { fogOf, groundLayer } from '../../engine/visibility/fog';
import { fetchPicturesAs } from '../../render/fetch-picture';
import { pictureTiles } from '../../render/picture-tiles';

/** Has pictures fetched with this seat's key, and a map's fetched again when the fog changes what the seat is sent. */
export function feedPictures(session: Session): void {
  fetchPicturesAs(session.key);
  if (session.seat.role === 'gm') return;
  const uncovered = computed(() => {
    const { view } = session;
    if (!view.scene.backdrop) return null;
    const fog = fogOf(view);
    const chunks = [...view.entries('fogChunk')].filter(([id]) => id.startsWith(groundLayer(fog)));
    return JSON.stringify([view.game.encounter, fog.mode, fog.open, chunks]);
  });
  uncovered.subscribe(() => pictureTiles.renew());
}
