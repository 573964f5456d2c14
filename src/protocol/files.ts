import { z } from 'zod';
import { MAX_TITLE_LETTERS, plainText } from '../world/plain-text';
import type { Design } from '../world/unit';

// Each call is a POST of JSON. Those under /api/table act on the table whose GM key is in `Authorization: Bearer`,
// and those under /api/garage take the host's key or any GM's.

const id = plainText.max(100);

export const nothingSchema = z.strictObject({});
export const idSchema = z.strictObject({ id });
export const nameSchema = z.strictObject({ name: plainText.trim().min(1).max(MAX_TITLE_LETTERS) });
export const exportSchema = z.strictObject({ history: z.boolean() });
export const logSchema = z.strictObject({ secrets: z.boolean() });

/** The answer to an export's path with `/ticket` added. A plain GET of `url` gives the file, once and soon. */
export interface Ticket {
  url: string;
  /** What the file lacks. */
  warning?: string;
}

export interface CheckpointSummary {
  id: string;
  name: string;
  /** In milliseconds since 1970. */
  savedAt: number;
}

/** The answer to each call about checkpoints. Newest first. */
export interface Checkpoints {
  checkpoints: CheckpointSummary[];
}

/** A design in the garage. */
export interface SavedDesign extends Design {
  id: string;
  ruleset: string;
  deleted: boolean;
  /** The id of the game that it belongs to. */
  game?: string;
}

/** What a design was before a change. */
export interface DesignVersion {
  id: string;
  design: Design;
  /** In milliseconds since 1970. */
  replacedAt: number;
  /** Where the change was made: where the asker is, at another table, or on the home page. */
  replacedFrom: 'here' | 'table' | 'home';
}

export const bringBackSchema = z.strictObject({ id, version: id });
export const saveDesignSchema = z.strictObject({ ruleset: id, design: z.unknown(), game: id.optional() });
export const deleteDesignSchema = z.strictObject({ id, deleted: z.boolean() });
