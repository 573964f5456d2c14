import type { CrewSlot, Seat } from '../../engine/store/seat';
import type { JoinLinks, RoomStatus } from '../../protocol/room';
import type { Roster } from '../storage/roster';
import { type Connection, screenAccessOf } from './connection';

/** What every seat may know of who is at the table. */
export function roomStatusOf(
  { seatAccesses, claims, settings }: Roster,
  crewSlots: CrewSlot[],
  connections: Iterable<Connection>,
): RoomStatus {
  const present: Seat[] = [...connections].flatMap(({ screen, seat }) => (screen.preview ? [] : seat));
  return {
    paused: settings.paused,
    playersMark: settings.playersMark,
    playersEdit: settings.playersEdit,
    display: settings.display,
    screens: present.filter(({ role }) => role === 'screen').length,
    players: seatAccesses.flatMap(({ seat: { id, name, role } }) =>
      role === 'player' ? { id, name, online: present.some((seat) => seat.id === id) } : [],
    ),
    crewSlots: crewSlots.map((slot) => ({ ...slot, holder: claims.get(slot.id) ?? null })),
    replaying: false,
    joinLinks: null,
    seatRequests: [],
    notices: [],
    storageAlarm: null,
    replay: null,
    backstage: null,
    autopilot: null,
  };
}

export function joinLinksOf(roster: Roster, addresses: string[]): JoinLinks {
  const address = addresses.find((each) => each === roster.settings.address) ?? addresses[0] ?? null;
  return { invitation: roster.invitation, screenKey: screenAccessOf(roster).key, addresses, address };
}
