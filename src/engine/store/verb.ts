import { z } from 'zod';
import { FACINGS } from '../../world/facing';

const amount = z.int().min(1).max(1000);
/** For the log, such as "a mine". */
const cause = z.string().trim().min(1).max(60);

/** What can be done to a unit from outside its rules. Amounts are in the ruleset's own points of damage. */
export const verbSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('damage'), amount, facing: z.enum(FACINGS), ignoresArmour: z.boolean(), cause }),
  z.strictObject({ kind: z.literal('heal'), amount }),
  z.strictObject({ kind: z.literal('set-speed'), cells: z.int().min(0).max(1000) }),
  z.strictObject({ kind: z.literal('test-control'), cause }),
  z.strictObject({ kind: z.literal('lose-control'), cause }),
]);

export type Verb = z.infer<typeof verbSchema>;
export type VerbOf<Kind extends Verb['kind']> = Extract<Verb, { kind: Kind }>;
