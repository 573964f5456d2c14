import { z } from 'zod';
import { scriptEventSchema } from './event';
import { goalSchema } from './goal';
import { onwardSchema } from './onward';
import { groupSchema, referenceSchema } from './who';

export const MAX_GROUPS = 50;
export const MAX_GOALS = 20;
export const MAX_EVENTS = 50;

/** What the GM has written for an encounter. Players are never sent it. */
export const scriptSchema = z.strictObject({
  groups: z.array(groupSchema).max(MAX_GROUPS),
  goals: z.array(goalSchema).max(MAX_GOALS),
  events: z.array(scriptEventSchema).max(MAX_EVENTS),
  onward: onwardSchema.optional(),
  /** The names of deleted things that sentences still point at. */
  lost: z.array(z.strictObject({ kind: z.string(), id: referenceSchema, name: z.string().max(100) })).optional(),
});

export type Script = z.infer<typeof scriptSchema>;

export const NO_SCRIPT: Script = { groups: [], goals: [], events: [] };

/** One that has the id of another replaces it. */
export const scriptChangeSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('group'), group: groupSchema }),
  z.strictObject({ kind: z.literal('goal'), goal: goalSchema }),
  z.strictObject({ kind: z.literal('event'), event: scriptEventSchema }),
  z.strictObject({ kind: z.literal('erase'), what: z.enum(['group', 'goal', 'event']), id: referenceSchema }),
]);

export type ScriptChange = z.infer<typeof scriptChangeSchema>;

/** The events that have run since the fight began. */
export const firedSchema = z.array(
  z.strictObject({
    id: referenceSchema,
    times: z.int().min(0),
    /** How many of its effects the players have seen. They cannot undo those. */
    noticed: z.int().min(1).optional(),
  }),
);

export type Fired = z.infer<typeof firedSchema>;
