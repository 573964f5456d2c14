import { type Refusal, refuse } from '../../engine/store/refusal';
import { SEAT_REQUEST_POLL_MS } from '../../protocol/home';
import { newId } from '../keys';

/** A page that has stopped asking for this long has been closed. */
const EXPIRY_MS = 8 * SEAT_REQUEST_POLL_MS;

interface SeatRequest {
  /** Shown to the GM, so that their answer cannot land on a later request for the same seat. */
  id: string;
  /** Known only to the page that asks. */
  token: string;
  player: string;
  answer: 'waiting' | 'given' | 'declined';
  expiry?: NodeJS.Timeout;
}

/** Players who have lost their key, and ask the GM for their seat back. The page asks again until it is answered. */
export class SeatRequests {
  private readonly byToken = new Map<string, SeatRequest>();

  constructor(private readonly onChange: () => void) {}

  get waiting(): { id: string; player: string }[] {
    return [...this.byToken.values()].flatMap(({ id, player, answer }) => (answer === 'waiting' ? { id, player } : []));
  }

  /** An answer is kept for as long as it is asked for, since the reply that carries it may be lost. */
  ask(token: string, player: { id: string; name: string; online: boolean }): 'waiting' | 'given' | Refusal {
    const known = this.byToken.get(token);
    if (known && known.player !== player.id) return refuse('This page has asked for another seat. Reload it.');
    if (!known && player.online)
      return refuse(`${player.name} is connected on another screen. Close it there, wait a moment and ask again.`);
    // With two requests for one seat, the GM could not tell which was the real player's.
    if (!known && this.waiting.some((each) => each.player === player.id))
      return refuse(
        `Another screen is asking for ${player.name}’s seat. If that was you, wait a moment and ask again.`,
      );
    const request = known ?? { id: newId(), token, player: player.id, answer: 'waiting' };
    this.byToken.set(token, request);
    clearTimeout(request.expiry);
    request.expiry = setTimeout(() => this.forget(token), EXPIRY_MS).unref();
    if (!known) this.onChange();
    return request.answer === 'declined' ? refuse('The GM has kept that seat. Choose another name.') : request.answer;
  }

  answer(id: string, given: boolean): void {
    for (const request of this.byToken.values()) {
      if (request.id === id) request.answer = given ? 'given' : 'declined';
    }
  }

  private forget(token: string): void {
    this.byToken.delete(token);
    this.onChange();
  }
}
