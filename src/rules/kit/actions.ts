import { z } from 'zod';
import type { Offer } from '../../engine/contract/offer';
import { destinationChoiceSchema, moveChoiceSchema } from '../../engine/store/choice';

// An action is an offer's arguments, together with what the player chose. These are the fields that each input adds.

export const MOVE = moveChoiceSchema.pick({ gait: true, steps: true }).shape;
export const DESTINATION = destinationChoiceSchema.pick({ at: true }).shape;

export const stepsSchema = MOVE.steps;

/** An index in one of a sheet's lists, such as its crew or its weapons. */
export const listIndex = z.int().min(0).max(10_000);

type Argument = string | number | boolean;

/** The id and the action of an offer that has arguments. One with none needs only its id, which is its action's kind. */
export const withArguments = (
  kind: string,
  args: Record<string, Argument>,
): Required<Pick<Offer, 'id' | 'action'>> => ({
  id: [kind, ...Object.values(args)].join(' '),
  action: { kind, ...args },
});

/** Whether offers of any of these kinds need working out, when only the one with the id `wanted` is needed. */
export const isWanted = (wanted: string | undefined, ...kinds: string[]): boolean =>
  wanted === undefined || kinds.some((kind) => wanted === kind || wanted.startsWith(`${kind} `));
