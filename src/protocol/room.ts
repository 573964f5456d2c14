import { z } from 'zod';
import type { FieldChange } from '../engine/store/notice';
import type { CrewSlot } from '../engine/store/seat';
import type { TableNews } from './encounters';
import type { ReplayControls } from './replay';

// Who is at the table, and how its screen is set. None of this is part of the game, so undo never touches it.

const id = z.string().min(1).max(200);

const displaySchema = z.strictObject({
  /** What the table screen's camera follows. */
  camera: z.enum(['action', 'gm', 'locked']),
  rotation: z.literal([0, 90, 180, 270]),
  blank: z.boolean(),
  /** The party can be played on the table screen. */
  touch: z.boolean(),
});

export type Display = z.infer<typeof displaySchema>;

export const FIRST_DISPLAY: Display = { camera: 'action', rotation: 0, blank: false, touch: false };

const soundSchema = z.strictObject({ volume: z.int().min(0).max(100), muted: z.boolean() });

export type SoundSettings = z.infer<typeof soundSchema>;

export const FIRST_SOUND: SoundSettings = { volume: 70, muted: false };

interface Player {
  id: string;
  name: string;
  online: boolean;
}

/** What the links for joining are made from. Only the GM is sent this. */
export interface JoinLinks {
  invitation: string;
  screenKey: string;
  /** Where other devices may reach this server, such as `192.168.1.5:4390`, likeliest first. None on loopback. */
  addresses: string[];
  /** The one that the GM picked, or else the first. */
  address: string | null;
}

/** Trouble with the data folder. */
export interface StorageAlarm {
  text: string;
  /** Nothing can be saved, so every change is refused. */
  stopped: boolean;
}

/** A player's changes to the unit called `name`, or a vehicle of that name that they bring. */
export type NoticeNews = { id: string; player: string; name: string } & (
  | { kind: 'edits'; latest: string; changes: Pick<FieldChange, 'kind' | 'words'>[] }
  | { kind: 'vehicle' }
);

/** Sent whole, whenever any of it changes. */
export interface RoomStatus {
  paused: boolean;
  /** Players may draw on the map. */
  playersMark: boolean;
  /** Players may change their own sheets, and bring vehicles. */
  playersEdit: boolean;
  display: Display;
  sound: SoundSettings;
  /** How many table screens are connected. */
  screens: number;
  players: Player[];
  /** `holder` is a player's id. With none, the GM plays it. */
  crewSlots: (CrewSlot & { holder: string | null })[];
  /** This screen shows a replay. */
  replaying: boolean;
  // The rest is for the GM alone.
  joinLinks: JoinLinks | null;
  /** Players who have lost their key, and ask for their seat back. */
  seatRequests: { id: string; player: string }[];
  /** They are the table's, wherever the GM is. */
  notices: NoticeNews[];
  storageAlarm: StorageAlarm | null;
  replay: ReplayControls | null;
  /** Null unless this screen is backstage. */
  backstage: TableNews | null;
  /** `error` is why it stopped by itself. */
  autopilot: { on: boolean; error: string | null } | null;
}

const crewSlots = z.array(id).min(1).max(40);

/** A player may send `claim` and `release`, and a table screen `sound`. The rest are the GM's. */
export const roomCommandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('claim'), crewSlots }),
  z.strictObject({ type: z.literal('release'), crewSlots }),
  z.strictObject({ type: z.literal('assign'), crewSlots, player: id.nullable() }),
  z.strictObject({ type: z.literal('remove-player'), player: id }),
  z.strictObject({ type: z.literal('answer-seat-request'), request: id, give: z.boolean() }),
  z.strictObject({ type: z.literal('renew-invitation') }),
  z.strictObject({ type: z.literal('renew-screen-key') }),
  z.strictObject({ type: z.literal('address'), address: id }),
  z.strictObject({ type: z.literal('pause'), on: z.boolean() }),
  z.strictObject({ type: z.literal('players-mark'), on: z.boolean() }),
  z.strictObject({ type: z.literal('autopilot'), on: z.boolean() }),
  z.strictObject({ type: z.literal('players-edit'), on: z.boolean() }),
  z.strictObject({ type: z.literal('display'), changes: displaySchema.partial() }),
  z.strictObject({ type: z.literal('sound'), changes: soundSchema.partial() }),
]);

export type RoomCommand = z.infer<typeof roomCommandSchema>;
