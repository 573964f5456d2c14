import { z } from 'zod';
import { type Command, commandSchema } from '../engine/commands/command';
import { type Moment, momentSchema } from '../engine/commands/moment';
import type { Refusal } from '../engine/store/refusal';
import type { Seat } from '../engine/store/seat';
import type { Update } from '../engine/visibility/feed';
import type { Visit } from './encounters';
import type { Gesture, SeenGesture } from './gesture';
import type { ReplayRequest } from './replay';
import type { RoomCommand, RoomStatus } from './room';

// The socket between a screen and its table.

/** The largest message that a screen may send, as JSON. */
export const MAX_MESSAGE_BYTES = 64 * 1024;

/** Sent as the socket's `auth`. The key alone names the table and the seat. */
export const handshakeSchema = z.object({
  key: z.string().min(1).max(200),
  /** The GM's look at what the players see. It does not count as a table screen. */
  preview: z.boolean().optional(),
  /** The encounter that a GM's screen had open backstage. If it is gone, or on the table, the screen comes to the table. */
  backstage: z.string().max(100).optional(),
});

export const commandMessageSchema = z.strictObject({
  /** Random, and made by the screen. A message that is sent again under the same id is applied once. */
  id: z.string().regex(/^[\w-]{8,64}$/),
  command: commandSchema,
  meantFor: momentSchema.optional(),
});

export const preferencesSchema = z.strictObject({ ownDice: z.boolean() });

export type CommandMessage = { id: string; command: Command; meantFor?: Moment };
export type Preferences = z.infer<typeof preferencesSchema>;

/** `done` is sent only once the command is on disk, and after the update that it caused. */
export type Reply = { done: true } | Refusal;

export const DONE: Reply = { done: true };

/** Sent on every connection. It replaces whatever the screen knew. */
export interface Welcome {
  table: { id: string; title: string };
  seat: Seat;
  view: Update;
  roomStatus: RoomStatus;
}

export interface ToScreen {
  welcome(welcome: Welcome, received?: () => void): void;
  update(update: Update): void;
  /** A deflated `Part`. Its records belong to the next welcome or update, which is sent once every part is received. */
  part(bytes: Uint8Array<ArrayBuffer>, received: () => void): void;
  /** The message that the parts so far belong to has been overtaken by a welcome. */
  forgetParts(): void;
  /** A request has been heard, and its reply is still to come. */
  working(): void;
  /** The seat changed: its preferences, or what it may play. */
  seat(seat: Seat): void;
  roomStatus(roomStatus: RoomStatus): void;
  gesture(gesture: SeenGesture): void;
}

export interface ToServer {
  command(message: CommandMessage, reply: (reply: Reply) => void): void;
  preferences(preferences: Preferences, reply: (reply: Reply) => void): void;
  commandRoom(roomCommand: RoomCommand, reply: (reply: Reply) => void): void;
  replay(request: ReplayRequest, reply: (reply: Reply) => void): void;
  visit(visit: Visit, reply: (reply: Reply) => void): void;
  gesture(gesture: Gesture, reply: (reply: Reply) => void): void;
}
