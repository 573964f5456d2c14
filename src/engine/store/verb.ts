import { z } from 'zod';
import { bearing } from '../../geometry/angle';
import { distance, type Point } from '../../geometry/point';
import { conditionSchema } from '../../world/condition';
import { FACINGS, facingsToward } from '../../world/facing';
import type { Unit } from '../../world/unit';

export const MAX_AMOUNT = 1000;
export const MAX_SHOVE_STEPS = 60;

const amount = z.int().min(1).max(MAX_AMOUNT);
/** For the log, such as "a mine". */
const cause = z.string().trim().min(1).max(60);
/** The label of one of the card's tracks that is `named`. Without it, the rules choose. */
const track = z.string().max(40).optional();

/** What can be done to a unit from outside its rules. Amounts are in the ruleset's own points of damage. */
export const verbSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('damage'),
    amount,
    facing: z.enum(FACINGS),
    ignoresArmour: z.boolean(),
    cause,
    track,
  }),
  z.strictObject({ kind: z.literal('heal'), amount, track }),
  z.strictObject({ kind: z.literal('set-speed'), cells: z.int().min(0).max(1000) }),
  /** The modifier is in the same points or dice as a condition's. */
  z.strictObject({ kind: z.literal('test-control'), cause, modifier: z.int().min(-100).max(100).optional() }),
  z.strictObject({ kind: z.literal('lose-control'), cause }),
  z.strictObject({ kind: z.literal('set-condition'), condition: conditionSchema }),
  z.strictObject({
    kind: z.literal('clear-condition'),
    name: conditionSchema.shape.name,
    /** For one that someone aboard got in with. */
    person: z.string().max(200).optional(),
  }),
]);

export type Verb = z.infer<typeof verbSchema>;
export type VerbOf<Kind extends Verb['kind']> = Extract<Verb, { kind: Kind }>;

/** A slide of so many cells, in the grid's direction whose index is `way`. */
export const shoveShape = { way: z.int().min(0).max(7), steps: z.int().min(1).max(MAX_SHOVE_STEPS) };

/** A verb as it falls on one unit. Damage from right on top of it keeps the facing that it was given. */
export function verbOn({ pose }: Unit, verb: Verb, from?: Point): Verb {
  if (verb.kind !== 'damage' || !from || distance(pose, from) < 1e-6) return verb;
  return { ...verb, facing: facingsToward(pose.heading, bearing(pose, from))[0] ?? verb.facing };
}

/** Those that each ruleset carries out. The kit sees to conditions. */
export type RulesVerb = Exclude<Verb, { kind: 'set-condition' | 'clear-condition' }>;
