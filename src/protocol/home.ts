import { z } from 'zod';
import type { Refusal } from '../engine/store/refusal';
import { playableRoadSchema } from '../road-tiles/road-rules';
import { plainText } from '../world/plain-text';

// The HTTP endpoints of the home page. The host's key, if the browser has it, goes in `Authorization: Bearer`.
// A refusal has a 4xx or 5xx status and the body `{ refused: reason }`.

export interface TableSummary {
  id: string;
  title: string;
  /** The id of the starter that it began as. */
  starter: string;
  /** The GM's key. */
  key: string;
  /** 0 outside a fight. */
  round: number;
  /** In milliseconds since 1970. */
  playedAt: number;
}

/** `POST /api/home`: the tables that this browser holds GM keys for. */
export const homeRequestSchema = z.strictObject({ keys: z.array(z.string().max(200)).max(200) });

export interface Home {
  isHost: boolean;
  mayCreate: boolean;
  /** Every table for the host; for anyone else, those whose GM key they sent. Last played first. */
  tables: TableSummary[];
  /** The same, for those that can be restored. Last deleted first. */
  deleted: TableSummary[];
}

/** Told to each screen of a deleted table. Its key will work again if the table is restored. */
export const TABLE_DELETED =
  'The GM has deleted this table. If it is restored from the home page, this link will work again.';

/** `POST /api/tables`, answered with a `TableSummary`. `setup` holds the values of the starter's form. With a seed, the open dice and the road are repeatable. */
export const newTableSchema = z.strictObject({
  starter: z.string().max(100),
  setup: z.unknown().optional(),
  /** For a chase, in place of its own tables. */
  roadRules: playableRoadSchema.optional(),
  seed: z.int32().optional(),
});

export type NewTable = z.infer<typeof newTableSchema>;

// Keys travel in the fragment, which a browser never sends or logs.
export const hostPath = (key: string): string => `/#host=${key}`;
export const tablePath = (key: string): string => `/table#key=${key}`;
export const joinPath = (invitation: string): string => `/join#${invitation}`;

/** `POST /api/invitation`, answered with an `Invited`. Case, spaces and hyphens in the code do not matter. */
export const invitationSchema = z.strictObject({ code: z.string().max(40) });

export interface Invited {
  /** The table's id, by which a browser finds the key that it already holds. */
  table: string;
  title: string;
}

export const MAX_NAME_LENGTH = 24;

/** `POST /api/join`, answered with a `Joined`. */
export const joinSchema = invitationSchema.extend({ name: plainText.trim().min(1).max(MAX_NAME_LENGTH) });

export interface Joined extends Invited {
  /** The new player's own. */
  key: string;
}

/** The answer to a join under a player's name. Whoever typed it may be that player, with no key. */
export interface NameTaken extends Refusal {
  namesake: string;
}

/**
 * `POST /api/seat-request` asks the GM for the seat of that name. It is answered with `{ waiting: true }` until the
 * GM has decided, and then with a `Joined`. `token` is random, and the same each time.
 */
export const seatRequestSchema = joinSchema.extend({ token: z.string().regex(/^\w{16,64}$/) });

export const SEAT_REQUEST_POLL_MS = 1500;
