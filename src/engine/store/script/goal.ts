import { z } from 'zod';
import { MAX_ROUNDS } from '../../../world/condition';
import { referenceSchema, whoSchema } from './who';

export const MAX_GATES = 12;
export const MAX_LAPS = 20;
export const MAX_ENDING_LETTERS = 200;

/** As the map is drawn, with north at the top. */
export const EDGES = ['any', 'north', 'east', 'south', 'west'] as const;

export type Edge = (typeof EDGES)[number];

/** In place of a goal's side: it is the side of whichever unit does it, as in a race that anyone may win. */
export const WHOEVER = '*';

const round = z.int().min(1).max(MAX_ROUNDS);

const featSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('reaches'), area: referenceSchema }),
  z.strictObject({ kind: z.literal('leaves'), edge: z.enum(EDGES) }),
  z.strictObject({ kind: z.literal('holds'), area: referenceSchema, rounds: round }),
  z.strictObject({ kind: z.literal('survives'), round }),
  z.strictObject({ kind: z.literal('put-out') }),
  z.strictObject({
    kind: z.literal('races'),
    gates: z.array(referenceSchema).min(1).max(MAX_GATES),
    laps: z.int().min(1).max(MAX_LAPS),
  }),
]);

/** "Party wins when Tanker reaches East gate by round 8." */
export const goalSchema = z.strictObject({
  id: z.string().min(1).max(100),
  side: referenceSchema,
  result: z.enum(['wins', 'loses']),
  who: whoSchema,
  /** Where `who` is several units: all must do it, and not just one. */
  all: z.boolean(),
  feat: featSchema,
  /** It can be met until this round ends. */
  byRound: round.optional(),
  secret: z.boolean(),
  /** What the table is told when it decides the fight, in the GM's own words. */
  ending: z.string().trim().max(MAX_ENDING_LETTERS).optional(),
});

export type Goal = z.infer<typeof goalSchema>;
export type Feat = Goal['feat'];
