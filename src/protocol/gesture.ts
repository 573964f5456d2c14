import { z } from 'zod';
import { extraSchema } from '../engine/commands/command';
import { destinationChoiceSchema, moveChoiceSchema, targetChoiceSchema } from '../engine/store/choice';

// A passing hint that one screen shows the others, such as a planned move or a ruler. It is relayed, and never saved.

const id = z.string().min(1).max(100);
const coordinate = z.number().min(-1e6).max(1e6);
const point = z.strictObject({ x: coordinate, y: coordinate });

const planned = z.discriminatedUnion('kind', [moveChoiceSchema, destinationChoiceSchema, targetChoiceSchema]);

/** Each replaces its sender's last of that kind, and null takes it back. */
export const gestureSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('ping'), value: point.nullable() }),
  z.strictObject({ kind: z.literal('ruler'), value: z.strictObject({ from: point, to: point }).nullable() }),
  /** Each screen works out the reading from its own view. With one end so far, both are the same. */
  z.strictObject({ kind: z.literal('sight'), value: z.strictObject({ from: point, to: point }).nullable() }),
  z.strictObject({
    kind: z.literal('plan'),
    value: z.strictObject({ unit: id, offer: id, choice: planned }).nullable(),
  }),
  /** The option being looked at, of the open prompt for a tile. */
  z.strictObject({
    kind: z.literal('tile'),
    value: z.strictObject({ prompt: id, option: id, extras: z.array(extraSchema).max(40) }).nullable(),
  }),
  /** From the GM to table screens. `across` is the width in view, in cells. */
  z.strictObject({
    kind: z.literal('camera'),
    value: z.strictObject({ centre: point, across: z.number().min(1).max(1e4) }).nullable(),
  }),
]);

export type Gesture = z.infer<typeof gestureSchema>;
export type GestureOf<Kind extends Gesture['kind']> = Extract<Gesture, { kind: Kind }>['value'];

/** `from` is random for each connection, and `name` is its seat's. */
export type SeenGesture = Gesture & { from: string; name: string };
