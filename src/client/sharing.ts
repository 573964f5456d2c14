import { computed, effect, untracked } from '@preact/signals';
import type { Gesture, GestureOf } from '../protocol/gesture';
import type { Board } from './board';
import { sharedCamera } from './camera/shared-camera';
import { computedData } from './computed-data';
import type { Session } from './connection/session';
import { mayAnswerNow } from './connection/waiting';
import { isSameData } from './same-data';
import { placeOf } from './tools/sight';

/** At most 12 a second of each kind, which is within the server's limit. */
const GAP_MS = 85;

/** Tells the other screens of a value whenever it changes, and again after a reconnection. The last change is never lost. */
function share<Kind extends Gesture['kind']>(session: Session, kind: Kind, read: () => GestureOf<Kind>): void {
  // A gesture made backstage could reach the server just after the screen has gone back to the table.
  const isAtTable = computed(() => session.link.value === 'online' && !session.roomStatus.backstage);
  const latest = computedData(() => (isAtTable.value ? read() : null));
  let sent: GestureOf<Kind> | null = null;
  let resting = false;
  const send = (): void => {
    if (resting || isSameData(sent, latest.peek())) return;
    sent = latest.peek();
    session.gesture({ kind, value: sent } as Gesture);
    resting = true;
    setTimeout(() => {
      resting = false;
      send();
    }, GAP_MS);
  };
  effect(() => {
    latest.value;
    // The server takes back the gestures of a screen that has left.
    if (!isAtTable.value) sent = null;
    untracked(send);
  });
}

/** Joins a board to the other screens: what it shows them, and what it takes from them. */
export function shareGestures(board: Board, session: Session): void {
  const { plan, selection, tools, tileChoice, pointers } = board;

  share(session, 'ping', () => {
    const at = tools.ping.at.value;
    return tools.ping.isPrivate ? null : at;
  });
  // On its way to an unseen unit, the GM's line would point it out before the server could hold it back.
  const isKept = (): boolean =>
    board.marking.isPrivate.value || (session.seat.role === 'gm' && pointers.dragging.value);
  // A reading that is left lying must not come into view because another tool is picked.
  const shows = (kind: 'ruler' | 'sight'): boolean => board.toolName.value === kind && !isKept();
  share(session, 'ruler', () => {
    const reading = shows('ruler') ? tools.ruler.reading.value : null;
    return reading && { from: reading.from, to: reading.to };
  });
  share(session, 'sight', () => {
    const from = tools.sight.from.value;
    return from && shows('sight') ? { from: placeOf(from), to: placeOf(tools.sight.to.value ?? from) } : null;
  });
  share(session, 'plan', () => {
    const [move, unit] = [plan.move.value, selection.unit.value];
    return move && unit ? { unit: unit.id, offer: move.offer.id, choice: move.choice } : board.aiming.shared.value;
  });
  share(session, 'tile', () => {
    const picked = tileChoice.picked.value;
    return picked?.prompt === session.view.get('prompt')?.id && mayAnswerNow(session) ? picked : null;
  });
  const camera = sharedCamera(board);
  share(session, 'camera', () => camera.value);

  effect(() => {
    tileChoice.watched.value = session.gestures.of('tile').at(-1)?.value ?? null;
  });
}
