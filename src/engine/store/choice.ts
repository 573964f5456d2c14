import { z } from 'zod';
import { stepSchema } from '../../movement/step';

const coordinate = z.int().min(-1e6).max(1e6);

const MAX_STEPS = 400;

export const moveChoiceSchema = z.strictObject({
  kind: z.literal('move'),
  gait: z.string().max(40),
  /** Where the planner thought the unit was, so that a stale plan is refused. */
  from: z.strictObject({ q: coordinate, r: coordinate, facing: z.int().min(0).max(7) }),
  steps: z.array(stepSchema).max(MAX_STEPS),
});

const place = z.number().min(-1e6).max(1e6);

export const destinationChoiceSchema = z.strictObject({
  kind: z.literal('destination'),
  at: z.strictObject({ x: place, y: place, heading: z.number().min(0).lt(360) }),
});

export const targetChoiceSchema = z.strictObject({
  kind: z.literal('target'),
  target: z.string().max(100),
  /** With this, `target` is the id of an attack mode, which is aimed at the scenery or the ground there. */
  at: z.strictObject({ x: place, y: place }).optional(),
});

export const choiceSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('none') }),
  moveChoiceSchema,
  destinationChoiceSchema,
  targetChoiceSchema,
  z.strictObject({ kind: z.literal('form'), values: z.unknown() }),
]);

/** The answer to an offer's input. */
export type Choice = z.infer<typeof choiceSchema>;

export type DestinationChoice = Extract<Choice, { kind: 'destination' }>;

/** A point and a heading. They are snapped to the grid before use. */
export type Destination = z.infer<typeof destinationChoiceSchema>['at'];

export type MoveChoice = Extract<Choice, { kind: 'move' }>;
