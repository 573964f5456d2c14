import type { Table } from '../../engine/commands/table';
import type { CrewSlot, Seat } from '../../engine/store/seat';
import type { JoinLinks, RoomStatus } from '../../protocol/room';
import type { Roster } from '../storage/roster';
import type { Audience } from './audience';
import type { Autopilot } from './autopilot';
import { type Connection, screenAccessOf } from './connection';
import { noticeNewsOf } from './notices';
import { tableNewsOf } from './table-news';

/** What every seat may know of who is at the table. */
function sharedStatusOf(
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
    sound: settings.sound,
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

interface RoomNow extends Pick<RoomStatus, 'seatRequests' | 'storageAlarm'> {
  roster: Roster;
  crewSlots: CrewSlot[];
  audience: Audience;
  autopilot: Autopilot;
  table: Table;
  isPaused: boolean;
  addresses: string[];
}

/** Gives each screen's status. What they share is worked out once. */
export function roomStatusesOf(room: RoomNow): (connection: Connection) => RoomStatus {
  const { roster, audience, autopilot, table, isPaused, seatRequests, storageAlarm } = room;
  const shared = sharedStatusOf(roster, room.crewSlots, audience.all);
  const joinLinks = joinLinksOf(roster, room.addresses);
  const gms = { ...shared, joinLinks, seatRequests, storageAlarm, notices: noticeNewsOf(table.state) };
  const { autopilot: on } = roster.settings;
  return (connection) => {
    const replaying = audience.isReplaying(connection);
    if (connection.seat.role !== 'gm') return { ...shared, paused: isPaused, replaying };
    if (!connection.table.isBackstage)
      return {
        ...gms,
        replaying,
        replay: audience.replay?.controls ?? null,
        autopilot: { on, error: autopilot.error },
      };
    const players = audience.all.flatMap(({ seat }) => (seat.role === 'gm' ? [] : seat));
    const isAutopilotPlaying = on && !autopilot.error && autopilot.isAwaited;
    return { ...gms, backstage: tableNewsOf({ table, players, isPaused, isAutopilotPlaying }) };
  };
}
