import { z } from 'zod';
import { type Design, designSchema } from '../../world/unit';

// What a player has done that the GM has yet to look at.

const text = z.string();

export const fieldChangeSchema = z.object({
  /** For `add` and `remove`, the path is the item's. */
  kind: z.enum(['set', 'add', 'remove']),
  path: z.array(z.union([text, z.int().min(0)])),
  before: z.unknown(),
  after: z.unknown(),
  /** The crew slot of the person whose field it is, since people come and go. */
  place: text.optional(),
  /** The field and its two values, as a form shows them. */
  words: z.object({ field: text, before: text, after: text }),
});

export type FieldChange = z.infer<typeof fieldChangeSchema>;

const sender = { id: text, seat: text, player: text };

/** One player's changes to one unit's sheet, oldest first. */
export const editsNoticeSchema = z.object({
  kind: z.literal('edits'),
  ...sender,
  unit: text,
  name: text,
  changes: z.array(fieldChangeSchema),
  /** The id of the command that last added to it, so that the GM answers only what they have seen. */
  latest: text,
});

/** A vehicle from a player's file. It is on no map until the GM places it. */
export const vehicleNoticeSchema = z.object({ kind: z.literal('vehicle'), ...sender, design: designSchema });

export type EditsNotice = z.infer<typeof editsNoticeSchema>;
export type VehicleNotice = Omit<z.infer<typeof vehicleNoticeSchema>, 'design'> & { design: Design };
export type Notice = EditsNotice | VehicleNotice;

/** A player has at most one vehicle waiting. */
export const vehicleNoticeId = (seat: string): string => `vehicle ${seat}`;
