import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { BANDS } from '../../src/rules/speed-bands/bands';
import { countStops, problemOfCase } from '../support/reach-case';

const casesSchema = z.array(
  z
    .object({
      grid: z.enum(['square', 'hex']),
      unit: z.enum(['m', 'dm']),
      size: z.int().min(1).max(10),
      agilityBonus: z.int().min(0),
      movementModifier: z.int().min(0),
      band: z.enum(BANDS),
      heading: z.int().min(0).max(7),
      run: z.number().min(0).default(0),
      blocked: z.array(z.tuple([z.int(), z.int()])).default([]),
      slow: z.array(z.tuple([z.int(), z.int()])).default([]),
    })
    .refine(({ grid, heading }) => grid === 'square' || heading < 6, { path: ['heading'], error: 'Hexes have 0 to 5' }),
);

const [file] = process.argv.slice(2);
try {
  if (!file) throw new Error('Usage: npm run -s reach -- FILE');
  const { data, error } = casesSchema.safeParse(JSON.parse(new TextDecoder().decode(readFileSync(file))));
  if (error) throw new Error(z.prettifyError(error));
  for (const spec of data) console.log(JSON.stringify(countStops(problemOfCase(spec))));
} catch (error) {
  console.error(file ? `${file}: ${error.message}` : error.message);
  process.exitCode = 1;
}
