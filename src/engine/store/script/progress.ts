import { z } from 'zod';
import { EDGES } from './goal';
import { referenceSchema } from './who';

const counts = z.array(z.tuple([referenceSchema, z.int().min(0)]));

const tallySchema = z.strictObject({
  goal: referenceSchema,
  /** What was being counted. A goal that is rewritten to count something else starts again. */
  of: z.string(),
  /** For each unit, the areas that it has reached or the gates that it has passed. The latest to gain one is last. */
  steps: counts,
  /** For each side, the rounds running that it has held the area. */
  held: counts,
  /** An earlier fight left it met or impossible. It sits this one out for as long as that lasts. */
  settled: z.literal(true).optional(),
});

const metSchema = z.strictObject({
  goal: referenceSchema,
  /** The goal as it was written. */
  as: z.string(),
  side: referenceSchema,
  /** Goals that are met at once have the same number, and later ones a higher. */
  moment: z.int().min(1),
  by: z.array(referenceSchema),
  /** Such as "Tanker reaches East gate". It outlasts the unit and the area. */
  text: z.string(),
});

/** How far the goals have got since the fight began. Only the GM is sent it. */
export const progressSchema = z.strictObject({
  tallies: z.array(tallySchema),
  met: z.array(metSchema),
  /** Those who have driven off the map, and are still off it. At a corner, that is by two edges. */
  left: z.array(z.strictObject({ unit: referenceSchema, edges: z.array(z.enum(EDGES)) })),
  /** Those who have passed through the area that leads onto the road, in order. */
  through: z.array(referenceSchema).optional(),
  /** Units that have yet to be able to act, such as a parked truck. They are not put out until they are destroyed. */
  idle: z.array(referenceSchema),
  /** Enemies have faced each other. */
  fought: z.literal(true).optional(),
  /** The GM has played on from the goals met up to this moment. */
  playedPast: z.int().min(0).optional(),
  /** The GM wants the goals played to their end, though nobody is left to oppose them. */
  playsOut: z.literal(true).optional(),
});

export type Progress = z.infer<typeof progressSchema>;
export type Tally = z.infer<typeof tallySchema>;
export type Met = z.infer<typeof metSchema>;

export const NO_PROGRESS: Progress = { tallies: [], met: [], left: [], idle: [] };
