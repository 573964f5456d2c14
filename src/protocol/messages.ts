import { z } from 'zod';
import { commandSchema, type Refusal } from '../engine/command';
import type { Update } from '../engine/feed';
import type { Seat } from '../engine/seat';

// The socket between a screen and its table.

/** The largest message that a screen may send, as JSON. */
export const MOST_MESSAGE_BYTES = 64 * 1024;

/** Sent as the socket's `auth`. The key alone names the table and the seat. */
export const handshakeSchema = z.object({ key: z.string().min(1).max(200) });

export const commandMessageSchema = z.strictObject({
  /** Random, and made by the screen. A message that is sent again under the same id is applied once. */
  id: z.string().regex(/^[\w-]{8,64}$/),
  command: commandSchema,
});

export const preferencesSchema = z.strictObject({ ownDice: z.boolean() });

export type CommandMessage = z.infer<typeof commandMessageSchema>;
export type Preferences = z.infer<typeof preferencesSchema>;

/** `done` is sent only once the command is on disk, and after the update that it caused. */
export type Reply = { done: true } | Refusal;

/** Sent on every connection. It replaces whatever the screen knew. */
export interface Welcome {
  table: { id: string; title: string };
  seat: Seat;
  view: Update;
}

export interface ToScreen {
  welcome(welcome: Welcome): void;
  update(update: Update): void;
  /** The seat's preferences changed, on this screen or another. */
  seat(seat: Seat): void;
}

export interface ToServer {
  command(message: CommandMessage, reply: (reply: Reply) => void): void;
  preferences(preferences: Preferences, reply: (reply: Reply) => void): void;
}
