import { z } from 'zod';
import { taskSchemaOf, unitId } from '../engine/contract/job-schema';
import { poolSchema, sumsSchema, verdictSchema } from '../engine/store/report-schema';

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
    table: z.enum(['highway', 'slip', 'off-road']),
    rolls: z.array(z.array(z.int().min(1).max(6))),
    result: terrainResultSchema.nullable(),
  },
};

const chaseTaskSchema = taskSchemaOf(CHASE_TASKS);

export type ChaseTask = z.infer<typeof chaseTaskSchema>;
