import type { Command } from '../../engine/commands/command';
import type { Claims } from '../../engine/commands/seating';
import { type Refusal, refuse } from '../../engine/store/refusal';
import type { CrewSlot, Seat } from '../../engine/store/seat';
import type { RoomCommand, RoomStatus } from '../../protocol/room';
import type { Database } from '../storage/database';
import { putSettings, type Roster, renewInvitation, type TableSettings } from '../storage/roster';
import { deleteSeat, renewKey } from '../storage/seats';
import { screenAccessOf } from './connection';

export interface RoomContext {
  roster: Roster;
  crewSlots: CrewSlot[];
  addresses: string[];
  paused: boolean;
  seatRequests: RoomStatus['seatRequests'];
}

/** The result of a room command: the claims after it, and whatever else must be stored with them. */
export interface RoomChange {
  claims?: Claims;
  store?(database: Database, table: string): void;
}

export const PAUSED = refuse('The GM has paused the game.');
export const NO_MARKING = refuse('The GM has switched off players’ marks.');
const NO_SUCH_PLAYER = refuse('That player is no longer at this table.');

/** A player who may not mark may still tidy up. */
export const addsAnnotation = (command: Command): boolean =>
  command.type === 'annotate' && command.change.kind !== 'erase' && command.change.kind !== 'clear';

/** Works out a room command's result, without changing anything. */
export function applyRoomCommand(context: RoomContext, seat: Seat, roomCommand: RoomCommand): RoomChange | Refusal {
  const { roster } = context;
  const { claims, settings } = roster;
  const isPlayers = roomCommand.type === 'claim' || roomCommand.type === 'release';
  if (isPlayers && seat.role !== 'player') return refuse('Only a player can take or give up a place.');
  if (isPlayers && context.paused) return PAUSED;
  const isScreens = roomCommand.type === 'sound' && seat.role === 'screen';
  if (!isPlayers && !isScreens && seat.role !== 'gm') return refuse('Only the GM can do that.');
  const playerOf = (id?: string) => roster.seatAccesses.find(({ seat }) => seat.id === id && seat.role === 'player');
  const set = (changes: Partial<TableSettings>): RoomChange => ({
    store: (database, table) => putSettings(database, table, { ...settings, ...changes }),
  });

  switch (roomCommand.type) {
    case 'claim': {
      const rival = roomCommand.crewSlots.map((slot) => claims.get(slot)).find((id) => id && id !== seat.id);
      const given = give(context, roomCommand.crewSlots, seat.id);
      return rival && 'claims' in given ? refuse(`${playerOf(rival)?.seat.name} has taken that place.`) : given;
    }
    case 'release':
      if (roomCommand.crewSlots.some((slot) => claims.get(slot) !== seat.id)) return refuse('That place is not yours.');
      return { claims: without(claims, roomCommand.crewSlots) };
    case 'assign':
      if (roomCommand.player === null) return { claims: without(claims, roomCommand.crewSlots) };
      return playerOf(roomCommand.player) ? give(context, roomCommand.crewSlots, roomCommand.player) : NO_SUCH_PLAYER;
    case 'remove-player': {
      const access = playerOf(roomCommand.player);
      if (!access) return NO_SUCH_PLAYER;
      const kept = [...claims].filter(([, holder]) => holder !== access.seat.id);
      return { claims: new Map(kept), store: (database) => deleteSeat(database, access) };
    }
    case 'answer-seat-request': {
      const access = playerOf(context.seatRequests.find(({ id }) => id === roomCommand.request)?.player);
      if (!access) return refuse('They have stopped asking.');
      // A new key, so that the old browser loses the seat.
      return roomCommand.give ? { store: (database) => renewKey(database, access, 'moved') } : {};
    }
    case 'renew-invitation':
      return { store: renewInvitation };
    case 'renew-screen-key':
      return { store: (database) => renewKey(database, screenAccessOf(roster), 'screen') };
    case 'address':
      if (!context.addresses.includes(roomCommand.address)) return refuse('This machine does not have that address.');
      return set({ address: roomCommand.address });
    case 'pause':
      return set({ paused: roomCommand.on });
    case 'players-mark':
      return set({ playersMark: roomCommand.on });
    case 'autopilot':
      return set({ autopilot: roomCommand.on });
    case 'players-edit':
      return set({ playersEdit: roomCommand.on });
    case 'display':
      return set({ display: { ...settings.display, ...roomCommand.changes } });
    case 'sound':
      return set({ sound: { ...settings.sound, ...roomCommand.changes } });
  }
}

/** A hidden unit's slot gets the same refusal as one that does not exist. */
function give({ roster, crewSlots }: RoomContext, wanted: string[], holder: string): RoomChange | Refusal {
  if (!wanted.every((id) => crewSlots.some((slot) => slot.id === id))) return refuse('That place is not in the party.');
  return { claims: new Map([...roster.claims, ...wanted.map((id) => [id, holder] as const)]) };
}

const without = (claims: Claims, crewSlots: string[]): Claims =>
  new Map([...claims].filter(([slot]) => !crewSlots.includes(slot)));
