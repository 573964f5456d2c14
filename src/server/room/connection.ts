import type { Table } from '../../engine/commands/table';
import type { Seat } from '../../engine/store/seat';
import type { Feed, Outgoing } from '../../engine/visibility/feed';
import type { ToScreen, Welcome } from '../../protocol/messages';
import type { Roster } from '../storage/roster';
import type { SeatAccess } from '../storage/seats';

/** One open browser page. */
export interface Screen {
  key: string;
  /** It only watches, and is shown what a table screen is. */
  preview: boolean;
  send: Pick<ToScreen, 'seat' | 'roomStatus' | 'gesture'> & {
    welcome(welcome: Welcome & { view: Outgoing }): void;
    update(update: Outgoing): void;
  };
  /** Breaks the connection. The page connects again by itself, and is sent its whole view. */
  drop(): void;
}

/** A screen in its room. */
export interface Connection {
  /** Random, so that it can be shown to the other screens. */
  id: string;
  screen: Screen;
  /** Mutated and never replaced, because the feed holds the same object. */
  seat: Seat;
  /** The encounter that it shows. Only a GM's screen can be backstage. */
  table: Table;
  feed: Feed;
  /** The `RoomStatus` that it was last sent, as JSON. */
  roomStatus: string;
}

export const screenAccessOf = ({ seatAccesses }: Roster): SeatAccess =>
  seatAccesses.find(({ seat }) => seat.role === 'screen') as SeatAccess;

/** The seat that a screen has now, or none if its key has been withdrawn. */
export function seatFor(roster: Roster, { key, preview }: Pick<Screen, 'key' | 'preview'>): Seat | undefined {
  const seat = roster.seatAccesses.find((access) => access.key === key)?.seat;
  if (!seat) return undefined;
  if (preview) return { ...screenAccessOf(roster).seat, touch: false };
  if (seat.role === 'player') return { ...seat, editsSheets: roster.settings.playersEdit };
  return seat.role === 'screen' ? { ...seat, touch: roster.settings.display.touch } : { ...seat };
}
