import { z } from 'zod';
import { tileNumberSchema } from '../../../road-tiles/road-rules';
import { conditionSchema, MAX_ROUNDS } from '../../../world/condition';
import { FACINGS } from '../../../world/facing';
import { skySchema } from '../../../world/sky';
import { MAX_NAME_LETTERS, orderSchema } from '../../../world/unit';
import { referenceSchema, whoSchema } from './who';

export const MAX_EFFECTS = 8;
export const MAX_LINE_LETTERS = 200;

const line = z.string().trim().max(MAX_LINE_LETTERS);

const triggerSchema = z.discriminatedUnion('kind', [
  /** An event that repeats does so in each round from this one. */
  z.strictObject({ kind: z.literal('round'), round: z.int().min(1).max(MAX_ROUNDS) }),
  z.strictObject({ kind: z.literal('enters'), who: whoSchema, area: referenceSchema }),
  /** On a rolling road, counted towards the destination. */
  z.strictObject({ kind: z.literal('tile'), who: whoSchema, tile: tileNumberSchema }),
  z.strictObject({ kind: z.literal('hurt'), who: whoSchema, how: z.enum(['at-all', 'badly']) }),
  z.strictObject({ kind: z.literal('put-out'), who: whoSchema, all: z.boolean() }),
  z.strictObject({ kind: z.literal('button'), label: z.string().trim().max(MAX_NAME_LETTERS) }),
]);

/** `them` is the unit that set the event off, and `inside` is everyone in an area. */
const whomSchema = z.discriminatedUnion('kind', [
  ...whoSchema.options,
  z.strictObject({ kind: z.literal('them') }),
  z.strictObject({ kind: z.literal('inside'), id: referenceSchema }),
]);

const effectSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('reveal'),
    what: z.strictObject({ kind: z.enum(['unit', 'group', 'area', 'hazard']), id: referenceSchema }),
  }),
  /** They come on where they wait, in an area, or on a rolling road ahead of the party or behind it. */
  z.strictObject({
    kind: z.literal('bring-on'),
    whom: whomSchema,
    area: referenceSchema.optional(),
    road: z.enum(['ahead', 'behind']).optional(),
  }),
  z.strictObject({ kind: z.literal('say'), text: line }),
  z.strictObject({
    kind: z.literal('damage'),
    whom: whomSchema,
    dice: z.string().max(60),
    ignoresArmour: z.boolean(),
    /** Without it, the front. */
    facing: z.enum(FACINGS).optional(),
  }),
  z.strictObject({ kind: z.literal('condition'), whom: whomSchema, condition: conditionSchema }),
  z.strictObject({ kind: z.literal('door'), door: referenceSchema, open: z.boolean() }),
  z.strictObject({ kind: z.literal('order'), whom: whomSchema, order: orderSchema.nullable() }),
  z.strictObject({ kind: z.literal('hostility'), side: referenceSchema, to: referenceSchema, hostile: z.boolean() }),
  z.strictObject({ kind: z.literal('sky'), sky: skySchema }),
  /** The effects after it happen only if the GM says yes. */
  z.strictObject({ kind: z.literal('ask'), text: line }),
]);

/** "At the start of round 3, reveal Second wave and say 'Engines behind you.'" */
export const scriptEventSchema = z.strictObject({
  id: z.string().min(1).max(100),
  when: triggerSchema,
  effects: z.array(effectSchema).min(1).max(MAX_EFFECTS),
  /** Every time, and not only the first. */
  repeats: z.boolean(),
});

export type ScriptEvent = z.infer<typeof scriptEventSchema>;
export type Trigger = ScriptEvent['when'];
export type Effect = z.infer<typeof effectSchema>;
export type Whom = z.infer<typeof whomSchema>;
