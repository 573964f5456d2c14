import { z } from 'zod';
import { scriptEventSchema } from './event';
import { goalSchema } from './goal';
import { groupSchema } from './who';

export const MAX_GROUPS = 50;
export const MAX_GOALS = 20;
export const MAX_EVENTS = 50;

/** What the GM has written for an encounter. Players are never sent it. */
export const scriptSchema = z.strictObject({
  groups: z.array(groupSchema).max(MAX_GROUPS),
  goals: z.array(goalSchema).max(MAX_GOALS),
  events: z.array(scriptEventSchema).max(MAX_EVENTS),
});

export type Script = z.infer<typeof scriptSchema>;

export const NO_SCRIPT: Script = { groups: [], goals: [], events: [] };
