import { z } from 'zod';
import { GRID_KINDS, GRIDS, type Grid } from '../geometry/grid';
import type { Box } from '../geometry/polygon';

export const METRES_A_CELL = { m: 1, dm: 10 } as const;

export const sceneSchema = z.strictObject({
  name: z.string().min(1).max(80),
  grid: z.enum(GRID_KINDS),
  /** What one cell measures: a metre or a decametre. */
  scale: z.enum(['m', 'dm']),
  /** The map runs from (0, 0) to (width, height), in cells. */
  width: z.number().positive(),
  height: z.number().positive(),
  ground: z.enum(['grass', 'scrub']),
  /** Seeds the ground's texture and other decoration. It has no effect on play. */
  seed: z.int(),
});

export type Scene = z.infer<typeof sceneSchema>;
export type Scale = Scene['scale'];

export const gridOf = (scene: Scene): Grid => GRIDS[scene.grid];

export const boundsOf = (scene: Scene): Box => ({ left: 0, top: 0, right: scene.width, bottom: scene.height });
