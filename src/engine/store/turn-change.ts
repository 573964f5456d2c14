import { z } from 'zod';
import { sideSchema } from '../../world/unit';

const unit = z.string().min(1).max(100);

export const MAX_INITIATIVE = 9999;
const initiative = z.int().min(-MAX_INITIATIVE).max(MAX_INITIATIVE);

/** A way to overrule whose turn it is. */
export const turnChangeSchema = z.discriminatedUnion('kind', [
  /** With no `after`, it goes first. */
  z.strictObject({ kind: z.literal('reorder'), unit, after: unit.nullable() }),
  z.strictObject({ kind: z.enum(['act-now', 'delay', 'skip', 'unskip', 'free-move']), unit }),
  z.strictObject({ kind: z.literal('surprise'), side: sideSchema }),
  z.strictObject({
    kind: z.literal('initiative'),
    scores: z.array(z.strictObject({ unit, initiative })).min(1).max(1000),
  }),
]);

export type TurnChange = z.infer<typeof turnChangeSchema>;
