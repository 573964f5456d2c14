import type { Place, Seat } from '../../engine/store/seat';
import type { Company, Doors } from '../../protocol/room';
import type { Roster } from '../storage/roster';
import { screenTicketOf, type Visit } from './connection';

/** What every seat may know of who is at the table. */
export function companyOf({ tickets, claims, settings }: Roster, places: Place[], visits: Iterable<Visit>): Company {
  const present: Seat[] = [...visits].flatMap(({ screen, seat }) => (screen.preview ? [] : seat));
  return {
    paused: settings.paused,
    display: settings.display,
    screens: present.filter(({ role }) => role === 'screen').length,
    players: tickets.flatMap(({ seat: { id, name, role } }) =>
      role === 'player' ? { id, name, online: present.some((seat) => seat.id === id) } : [],
    ),
    places: places.map((place) => ({ ...place, holder: claims.get(place.id) ?? null })),
    replaying: false,
    doors: null,
    seatRequests: [],
    replay: null,
    autopilot: null,
  };
}

export function doorsOf(roster: Roster, addresses: string[]): Doors {
  const address = addresses.find((each) => each === roster.settings.address) ?? addresses[0] ?? null;
  return { invitation: roster.invitation, screenKey: screenTicketOf(roster).key, addresses, address };
}
