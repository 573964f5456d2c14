import { z } from 'zod';
import { sideEntrySchema } from '../../../world/sides';
import { sideSchema } from '../../../world/unit';

const { name, shape, hostileTo } = sideEntrySchema.shape;
const side = sideSchema;

export const sideChangeSchema = z.discriminatedUnion('kind', [
  /** The sender makes up the id, so that it tells a player nothing of this side or of any other. */
  z.strictObject({ kind: z.literal('add'), side, name, hostileTo }),
  z.strictObject({ kind: z.literal('rename'), side, name }),
  z.strictObject({ kind: z.literal('shape'), side, shape }),
  z.strictObject({ kind: z.literal('hostility'), side, to: side, hostile: z.boolean() }),
  z.strictObject({ kind: z.literal('join'), side, units: z.array(z.string().max(200)).min(1).max(500) }),
  z.strictObject({ kind: z.literal('erase'), side }),
]);

export type SideChange = z.infer<typeof sideChangeSchema>;
