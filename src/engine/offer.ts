import { z } from 'zod';
import type { Gait } from '../movement/automaton';
import { type Step, stepSchema } from '../movement/step';

export type Icon = 'steer' | 'boost' | 'attack' | 'ram' | 'walk' | 'end' | 'dice' | 'modifier';

export interface MoveInput {
  kind: 'move';
  /** In order of preference. */
  gaits: Gait[];
  /** The move must hit something. Any other move may do so only when nothing safe is left. */
  rams: boolean;
  /** Units that will have moved on by next round. */
  passing: string[];
}

export interface Target {
  id: string;
  unit: string;
  label: string;
  note: string;
  refusal?: string;
}

/** What an offer needs to be told. */
export type Input =
  | { kind: 'none' }
  | MoveInput
  /** A roll that decides the next move. The first gait is what a failure leaves. */
  | { kind: 'gamble'; chance: number; detail: string; move: MoveInput }
  | { kind: 'target'; targets: Target[] }
  | { kind: 'form'; schema: z.ZodType; initial: unknown };

/** Something that a unit can do now, or the reason why it cannot. */
export interface Offer {
  id: string;
  label: string;
  /** Its cost or its odds, in a few words. */
  note: string;
  icon: Icon;
  /** Where it is shown: with the actions, as the end of the turn, on the gauge, or among the GM's own. */
  slot: 'action' | 'end' | 'gauge' | 'gm';
  input: Input;
  refusal?: string;
  /** A consequence that must be confirmed first. */
  warning?: string;
  /** The straight run that taking it forces, as far as the first thing in the way. */
  path?: { steps: Step[]; crashes: boolean };
}

const coordinate = z.int().min(-1e6).max(1e6);
const MOST_STEPS = 400;

export const choiceSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('none') }),
  z.strictObject({
    kind: z.literal('move'),
    gait: z.string().max(40),
    /** Where the planner thought the unit was, so that a stale plan is refused. */
    from: z.strictObject({ q: coordinate, r: coordinate, facing: z.int().min(0).max(7) }),
    steps: z.array(stepSchema).max(MOST_STEPS),
  }),
  z.strictObject({ kind: z.literal('target'), target: z.string().max(100) }),
  z.strictObject({ kind: z.literal('form'), values: z.unknown() }),
]);

/** The answer to an offer's input. */
export type Choice = z.infer<typeof choiceSchema>;
export type MoveChoice = Extract<Choice, { kind: 'move' }>;
