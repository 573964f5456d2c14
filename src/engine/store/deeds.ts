import { z } from 'zod';

const count = z.number().min(0).optional();

/** One unit's part in a fight, as the players saw it. Whatever is 0 is left out. */
export const deedsSchema = z.strictObject({
  shots: count,
  hits: count,
  /** The attacks that hit it. */
  struck: count,
  /** Points of harm, where the table was told them. */
  dealt: count,
  taken: count,
  /** The most that it dealt at once. */
  hardest: count,
  /** How often it did harm, or came to harm, and the table was told no number. */
  dealtUntold: count,
  takenUntold: count,
  putOut: count,
  rams: count,
  /** In cells. */
  driven: count,
  goals: count,
});

export type Deeds = z.infer<typeof deedsSchema>;
