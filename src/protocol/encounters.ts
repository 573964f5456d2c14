import { z } from 'zod';
import { type Listing, MAX_ENCOUNTER_NOTE_LETTERS } from '../engine/store/records';
import { MAX_TITLE_LETTERS, plainText } from '../world/plain-text';
import type { Sides } from '../world/sides';
import type { Unit } from '../world/unit';

// The GM's list of encounters, under /api/table/encounters, and the one that a GM's screen looks at.

const id = plainText.max(100);
const title = plainText.trim().max(MAX_TITLE_LETTERS);

export interface EncounterSummary extends Listing {
  id: string;
  name: string;
  /** Empty if the players know it by `name`. */
  playersName: string;
  /** Of its fight. With none, 0. */
  round: number;
  onTable: boolean;
  isRoad?: true;
}

/** The answer to each call about the list. */
export interface Encounters {
  encounters: EncounterSummary[];
  /** The one that the call made. */
  added?: string;
}

export const changeEncounterSchema = z.strictObject({
  id,
  name: title.min(1).optional(),
  playersName: title.optional(),
  notes: z.string().max(MAX_ENCOUNTER_NOTE_LETTERS).optional(),
  deleted: z.boolean().optional(),
  /** Moves it to just before this one, or with null, to the end. */
  before: id.nullable().optional(),
});

export type EncounterChange = z.infer<typeof changeEncounterSchema>;

/** The answer to `/api/table/units`: those on the table, who could come along to another encounter. */
export interface UnitsOnTable {
  units: Unit[];
  sides: Sides;
  /** A question is open at the table. */
  isAsking: boolean;
}

/** A socket message. It takes this screen to an encounter, or with null, back to the table. A welcome follows. */
export const visitSchema = z.strictObject({ encounter: id.nullable() });

export type Visit = z.infer<typeof visitSchema>;

/** What a screen that is backstage is told of the table. */
export interface TableNews {
  /** The name of the encounter that the players are on. */
  onTable: string;
  /** The name of the unit whose turn it is. */
  turn: string | null;
  /** What the table cannot go on without the GM for, as a sentence. */
  waiting: string | null;
}
