import type { Seat } from '../../engine/store/seat';
import type { Feed } from '../../engine/visibility/feed';
import type { ToScreen } from '../../protocol/messages';
import type { Roster } from '../storage/roster';
import type { Ticket } from '../storage/seats';

/** One open browser page. */
export interface Screen {
  key: string;
  /** It only watches, and is shown what a table screen is. */
  preview: boolean;
  send: ToScreen;
  /** Breaks the connection. The page connects again by itself, and is sent its whole view. */
  drop(): void;
}

/** A screen in its room. */
export interface Connection {
  /** Random, so that it can be shown to the other screens. */
  id: string;
  screen: Screen;
  /** Changed in place, because the feed holds it too. */
  seat: Seat;
  feed: Feed;
  /** The company that it was last sent, as JSON. */
  roomStatus: string;
}

export const screenTicketOf = ({ tickets }: Roster): Ticket =>
  tickets.find(({ seat }) => seat.role === 'screen') as Ticket;

/** The seat that a screen has now, or none if its key has been withdrawn. */
export function seatFor(roster: Roster, { key, preview }: Screen): Seat | undefined {
  const seat = roster.tickets.find((ticket) => ticket.key === key)?.seat;
  if (!seat) return undefined;
  if (preview) return { ...screenTicketOf(roster).seat, touch: false };
  return seat.role === 'screen' ? { ...seat, touch: roster.settings.display.touch } : { ...seat };
}
