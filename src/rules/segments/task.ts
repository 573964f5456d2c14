import { z } from 'zod';
import type { Play, Unit, View } from '../kit';
import { actionSchemaOf, choice, IN_SECRET, listIndex, MOVE, stepsSchema, taskSchemaOf, unitId, whole } from '../kit';
import type { Sheet } from './sheet';
import type { HouseRules } from './sheet/house';
import { modifierSchema, SKILLS } from './sheet/person';
import type { PublicSheet } from './sheet/public';

/** The GM's call for a test. Its form narrows `who` to the unit's crew. */
export const callSchema = z.strictObject({
  who: z.string(),
  skill: choice('Skill', SKILLS),
  difficulty: whole('Difficulty', 1, 15),
  secret: IN_SECRET,
});

export const HOLD_IDS = ['grapple', 'toss', 'trip', 'takedown'] as const;

/** With landing gear, there is no path. */
const runway = z.object(MOVE).partial().shape;
const member = listIndex;

// An action that names no member is the pilot's.
export const actionSchema = actionSchemaOf({
  move: MOVE,
  vault: MOVE,
  land: runway,
  'take-off': runway,
  attack: { battery: z.string(), member, called: z.boolean(), target: unitId },
  pervade: { member, target: unitId },
  hold: { hold: z.enum(HOLD_IDS), target: unitId },
  stand: {},
  jet: {},
  'break-free': {},
  purge: { member },
  repair: { member },
  coordinate: { member },
  'get-in': { vehicle: unitId },
  'get-out': { member },
  'take-post': { member, berth: listIndex },
  'call-test': { values: callSchema },
  'add-modifier': { values: modifierSchema },
  restore: {},
});

const between = { unit: unitId, target: unitId };
const ignoresArmour = z.boolean().optional();

export const taskSchema = taskSchemaOf({
  // What is left of a path.
  travel: { unit: unitId, steps: stepsSchema, takesOff: z.boolean() },
  attack: {
    ...between,
    member,
    /** The indexes of the weapons that share the roll. */
    weapons: z.array(listIndex),
    called: z.boolean(),
    /** Nobody can riposte a riposte. */
    riposte: z.boolean().optional(),
  },
  hit: {
    ...between,
    weapon: z.string(),
    damage: z.int(),
    ignoresArmour,
    critical: z.boolean(),
    /** For a called shot: the index of the part among the target's parts. */
    part: listIndex.nullable(),
    /** A called shot harms its part only once, however many weapons hit. */
    last: z.boolean(),
  },
  critical: { unit: unitId },
  hurt: { unit: unitId, member, damage: z.union([z.int(), z.literal('d6')]), ignoresArmour, cause: z.string() },
  reflex: between,
  riposte: between,
});

export type Task = z.infer<typeof taskSchema>;
export type TaskOf<Kind> = Omit<Extract<Task, { kind: Kind }>, 'kind'>;
export type ActionOf<Kind> = Omit<Extract<z.infer<typeof actionSchema>, { kind: Kind }>, 'kind'>;
export type SegmentPlay = Play<Sheet, HouseRules, Task>;
export type TableView = View<Sheet, PublicSheet, HouseRules>;
export type SeenUnit = Unit<Sheet | PublicSheet>;
