import { z } from 'zod';
import { sideSchema } from '../../world/unit';

const unit = z.string().min(1).max(100);

/** A way to overrule whose turn it is. */
export const turnChangeSchema = z.discriminatedUnion('kind', [
  /** With no `after`, it goes first. */
  z.strictObject({ kind: z.literal('reorder'), unit, after: unit.nullable() }),
  z.strictObject({ kind: z.enum(['act-now', 'delay', 'skip', 'unskip', 'free-move']), unit }),
  z.strictObject({ kind: z.literal('surprise'), side: sideSchema }),
]);

export type TurnChange = z.infer<typeof turnChangeSchema>;
