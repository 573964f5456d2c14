import { z } from 'zod';
import { MAX_TITLE_LETTERS } from '../../../world/plain-text';
import { EDGES } from './goal';
import { referenceSchema } from './who';

const exitSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('area'), id: referenceSchema }),
  z.strictObject({ kind: z.literal('edge'), edge: z.enum(EDGES) }),
]);

/** The encounter that this one leads on to. */
export const onwardSchema = z.strictObject({
  /** Its id. It is empty in an imported encounter, if the table has none of that name. */
  to: z.string().max(100),
  /** What it was called, for when it is gone. */
  name: z.string().max(MAX_TITLE_LETTERS),
  /** The way off a fixed map. A road has none, and leads on from its finish. */
  exit: exitSchema.optional(),
});

export type Onward = z.infer<typeof onwardSchema>;
export type Exit = z.infer<typeof exitSchema>;
