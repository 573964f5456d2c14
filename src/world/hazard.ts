import { z } from 'zod';
import { conditionSchema } from './condition';

// A hazard is ground that does something to whatever drives on it.

export const HAZARDS = ['mud', 'sand', 'shallows', 'deep-water', 'oil', 'ice', 'fire', 'spikes', 'mines'] as const;
export type HazardStyle = (typeof HAZARDS)[number];

export const MAX_STEP_COST = 4;

const damageSchema = z.strictObject({
  dice: z.int().min(0).max(20).meta({ title: 'Dice' }),
  sides: z.int().min(2).max(100).meta({ title: 'Sides' }),
  bonus: z.int().min(0).max(500).meta({ title: 'Plus' }),
  ignoresArmour: z.boolean().meta({ title: 'Ignores armour' }),
});

/** Each style has some of these. */
export const hazardFields = {
  style: z.enum(HAZARDS),
  name: z.string().min(1).max(60).meta({ title: 'Name' }),
  /** It is sent to the GM alone, until someone drives into it. */
  hidden: z.boolean().optional().meta({ title: 'Hidden from players' }),
  /** For mud, sand and shallows. */
  cost: z.int().min(2).max(MAX_STEP_COST).optional().meta({ title: 'A step counts as' }),
  /** For oil and ice. */
  modifier: z.int().min(-100).max(100).optional().meta({ title: 'Control test modifier' }),
  /** For fire, spikes and mines. */
  damage: damageSchema.optional().meta({ title: 'Damage' }),
  condition: conditionSchema.optional().meta({ title: 'Condition' }),
};
