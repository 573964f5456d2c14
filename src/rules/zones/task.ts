import { z } from 'zod';
import type { Play, Unit, View } from '../kit';
import {
  actionSchemaOf,
  capitalised,
  choice,
  DESTINATION,
  IN_SECRET,
  listIndex,
  maybeExtra,
  poseSchema,
  signed,
  taskSchemaOf,
  termSchema,
  unitId,
  whole,
} from '../kit';
import { EDGES, facingRulingSchema, modifierSchema, type Sheet, SKILLS } from './sheet';
import { DIFFICULTIES, DIFFICULTY_NAMES, type HouseRules } from './sheet/house';
import type { PublicSheet } from './sheet/public';

const DIFFICULTY_LABELS = Object.fromEntries(
  DIFFICULTY_NAMES.map((name) => [name, `${capitalised(name)} (${signed(DIFFICULTIES[name])})`]),
);

/** The GM's call for a test. Its form narrows `who` and `test` to what the unit has. */
export const callSchema = z.strictObject({
  who: z.string(),
  test: z.enum([...SKILLS, 'control']),
  difficulty: choice('Difficulty', DIFFICULTY_NAMES, DIFFICULTY_LABELS),
  modifier: whole('Other modifier', -60, 60),
  edge: choice('With', EDGES, { none: 'Neither' }),
  secret: IN_SECRET,
});

export const actionSchema = actionSchemaOf({
  move: DESTINATION,
  ram: { target: unitId },
  attack: { arm: z.string(), target: unitId, rider: listIndex.optional() },
  evade: {},
  fly: {},
  leave: {},
  'get-in': { vehicle: unitId },
  'get-out': { member: listIndex },
  douse: { member: listIndex },
  'take-wheel': { member: listIndex },
  'take-seat': { member: listIndex, seat: listIndex },
  'call-test': { values: callSchema },
  'add-modifier': { values: modifierSchema },
  'rule-facing': { values: facingRulingSchema },
});

/** Damage on its way to a unit. */
const blow = z.object({
  onHit: maybeExtra,
  by: unitId,
  from: poseSchema,
  terms: z.array(termSchema),
  penetration: z.int(),
  /** Cover counts against it. */
  ranged: z.boolean(),
  /** The units digit of the roll that hit, with 10 for 0. */
  digit: z.int(),
  /** Its size would give away numbers that only the GM may know. */
  guarded: z.boolean(),
  /** The damage that a rammer takes. */
  onFront: z.boolean().optional(),
  /** The person in an open vehicle who was aimed at. */
  rider: listIndex.optional(),
});

export const taskSchema = taskSchemaOf({
  // What is left of a move, and the unseen unit that ends it.
  travel: { unit: unitId, poses: z.array(poseSchema), struck: unitId.optional(), pace: z.int().optional() },
  ram: { unit: unitId, target: unitId },
  evade: { unit: unitId },
  blow: { unit: unitId, blow },
  spread: { unit: unitId, blow },
  critical: { unit: unitId, bonus: termSchema, guarded: z.boolean() },
  // A hit of so many d10 on someone aboard.
  hurt: { unit: unitId, member: listIndex, dice: z.int(), cause: z.string() },
  control: {
    unit: unitId,
    difficulty: z.enum(DIFFICULTY_NAMES),
    cause: z.string().optional(),
    modifier: z.int().optional(),
  },
  career: { unit: unitId, zones: z.int(), gone: z.int() },
});

export type Blow = z.infer<typeof blow>;
export type Task = z.infer<typeof taskSchema>;
export type TaskOf<Kind> = Omit<Extract<Task, { kind: Kind }>, 'kind'>;
export type ActionOf<Kind> = Omit<Extract<z.infer<typeof actionSchema>, { kind: Kind }>, 'kind'>;
export type ZonePlay = Play<Sheet, HouseRules, Task>;
export type TableView = View<Sheet, PublicSheet, HouseRules>;
export type SeenUnit = Unit<Sheet | PublicSheet>;
