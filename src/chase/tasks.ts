import { z } from 'zod';
import { taskSchemaOf, unitId } from '../engine/contract/job-schema';
import { poolSchema, sumsSchema, verdictSchema } from '../engine/store/report-schema';
import { MAX_DIE, roadDesignSchema, shapeIdSchema } from '../road-tiles/road-rules';
import { TABLE_NAMES } from '../road-tiles/shapes';

const terrainResultSchema = z.object({
  passed: z.boolean(),
  /** Negative for Threats. */
  advantages: z.int().min(-100).max(100),
  triumph: z.boolean(),
  despair: z.boolean(),
  shown: z.object({ verdict: verdictSchema, pool: poolSchema, sums: sumsSchema }),
  /** What was rolled against what, in a few words. */
  detail: z.string(),
});

export type TerrainResult = z.infer<typeof terrainResultSchema>;

const crossing = {
  unit: unitId,
  border: z.object({ from: z.object({ q: z.int(), r: z.int() }), edge: z.int().min(0).max(5) }),
  /** What remains of the move that is waiting, in words. */
  left: z.string(),
};

export const CHASE_TASKS = {
  'roll-tile': crossing,
  'lay-tile': {
    ...crossing,
    table: z.enum(TABLE_NAMES),
    /** None for a tile that the GM has named. */
    rolls: z.array(z.array(z.int().min(1).max(MAX_DIE))),
    /** What the rolls meant when they were made, so that an edit to the tables waits for the next tile. */
    drawn: z
      .object({
        die: z.int().min(1).max(MAX_DIE),
        shapes: z.array(z.array(shapeIdSchema).min(1)).min(1),
        extras: roadDesignSchema.shape.extras,
      })
      .optional(),
    result: terrainResultSchema.nullable(),
  },
};

const chaseTaskSchema = taskSchemaOf(CHASE_TASKS);

export type ChaseTask = z.infer<typeof chaseTaskSchema>;
