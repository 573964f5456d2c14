import { z } from 'zod';
import { SYMBOL_DICE, type SymbolDie } from './symbol-dice';

export const termSchema = z.object({
  label: z.string(),
  value: z.number(),
  faces: z.array(z.number()).optional(),
  subtracted: z.boolean().optional(),
});

export const verdictSchema = z.object({ text: z.string(), tone: z.enum(['plain', 'good', 'risk', 'harm']) }).optional();

const tally = z.object({ successes: z.int(), advantages: z.int(), triumphs: z.int(), despairs: z.int() });

export const poolSchema = z
  .object({
    dice: z.array(z.enum(Object.keys(SYMBOL_DICE) as SymbolDie[])),
    reasons: z.array(z.string()),
    chance: z.number(),
    rolled: z.object({ faces: z.array(z.int()), tally }).optional(),
    gmOnly: z.boolean().optional(),
  })
  .optional();

export const sumsSchema = z
  .array(
    z.object({
      who: z.string().optional(),
      terms: z.array(termSchema),
      total: termSchema,
      rolled: z.number().optional(),
      gmOnly: z.boolean().optional(),
    }),
  )
  .optional();
