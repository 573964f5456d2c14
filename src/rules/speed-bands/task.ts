import { z } from 'zod';
import type { Play, View } from '../kit';
import {
  actionSchemaOf,
  FACINGS,
  listIndex,
  MOVE,
  maybeExtra,
  poseSchema,
  stepsSchema,
  taskSchemaOf,
  termSchema,
  unitId,
} from '../kit';
import { BANDS } from './bands';
import type { PublicSheet } from './public-sheet';
import type { Sheet } from './sheet';
import type { HouseRules } from './sheet/house';
import { modifierSchema } from './sheet/modifier';
import { TESTS } from './sheet/person';

const facingSchema = z.enum(FACINGS);
const locationSchema = z.enum(['hull', 'weapon', 'turret', 'motive']);
const modeSchema = z.enum(['standard', 'semi', 'full', ...locationSchema.options]);
const maneuverSchema = z.enum(['charge', 'hit-and-run']);
const unitAtPose = z.object({ unit: unitId, pose: poseSchema });

const callSchema = z.object({
  test: z.enum(Object.keys(TESTS) as (keyof typeof TESTS)[]),
  /** An index in the crew, `crew` for each of them, or `unit` for the vehicle with its Operator. */
  who: z.string(),
  modifier: z.int(),
  label: z.string(),
  secret: z.boolean(),
});

export const actionSchema = actionSchemaOf({
  steer: MOVE,
  'run-down': MOVE,
  charge: MOVE,
  'hit-and-run': MOVE,
  walk: MOVE,
  'floor-it': {},
  climb: {},
  descend: {},
  'speed-up': {},
  'slow-down': {},
  rise: {},
  speed: { band: z.enum(BANDS) },
  attack: { arm: z.string(), mode: modeSchema, withSlaved: z.boolean(), target: unitId, member: listIndex.optional() },
  crew: { member: listIndex, does: z.string(), target: unitId.optional() },
  repair: { values: z.object({ mechanic: z.string(), pace: z.enum(['normal', 'rush', 'careful']) }) },
  'call-test': { values: callSchema },
  'add-modifier': { values: modifierSchema },
});

/** A move under way. */
const driveSchema = z.object({
  unit: unitId,
  /** What is left of the path. A coast may be longer than any path that a player can send. */
  steps: z.array(stepsSchema.element),
  /** A Run Down's test is made once, at the first impact. Out of Control and a crash count as having failed it. */
  test: z.enum(['none', 'due', 'passed', 'failed']),
  coasting: z.boolean().optional(),
  /** It is Out of Control or crashing, so a collision may stun the crew. */
  wild: z.boolean().optional(),
});

/** A drive whose next step hits `target`, a unit or scenery. If the GM moves the rammer off `from`, the move is over. */
const contact = { drive: driveSchema, from: poseSchema, target: unitId };

/** Some d10s, what is added to them, and the armour that they ignore. */
const blowSchema = z.object({ dice: z.int().min(1).max(100), bonuses: z.array(termSchema), penetration: z.number() });

/** One roll to hit. */
const shotSchema = z.object({
  unit: unitId,
  arm: z.string(),
  mode: modeSchema,
  target: unitId,
  /** One of the target's exposed crew, in place of the target itself. */
  member: listIndex.optional(),
  /** The Aim that the attack began with, which serves every weapon in it. */
  aim: z.int().optional(),
  /** Further targets of the same roll, each with where the attacker was as it passed them. */
  also: z.array(unitAtPose).optional(),
  maneuver: maneuverSchema.optional(),
  /** Where one of the two was as it passed, if that is not where it is now. */
  passing: unitAtPose.optional(),
});

/** One hit on one unit, before its location and damage are rolled. */
const hitSchema = z.object({
  /** Null for an explosion, which the GM rolls. */
  by: z.object({ unit: unitId, member: listIndex }).nullable(),
  name: z.string(),
  blow: blowSchema,
  ranged: z.boolean(),
  target: unitId,
  facing: facingSchema,
  /** A called shot, a cone or a blast has its location already. A number is a member of the crew. */
  on: z.union([locationSchema, listIndex]).nullable(),
  onHit: maybeExtra,
});

export const taskSchema = taskSchemaOf({
  'open-round': {},
  coast: { unit: unitId },
  travel: { drive: driveSchema },
  'travel-on': { drive: driveSchema },
  jump: { unit: unitId },
  'hit-terrain': { drive: driveSchema },
  react: contact,
  impact: contact,
  strike: { unit: unitId, arm: z.string(), maneuver: maneuverSchema, poses: z.array(poseSchema) },
  shoot: { shot: shotSchema },
  evade: { hit: hitSchema, count: listIndex },
  hit: { hit: hitSchema },
  critical: {
    unit: unitId,
    row: z.int().min(1).max(10),
    /** Null if it is still to be rolled. */
    location: locationSchema.nullable(),
    /** The weapon or turret that was hit. */
    hardpoint: listIndex.optional(),
    facing: facingSchema,
    /** The damage that was rolled, if it came from a ranged attack. */
    ranged: z.number().optional(),
  },
  'lose-control': { unit: unitId },
  career: { unit: unitId },
  'pull-out': { unit: unitId },
  'hit-the-ground': { unit: unitId, fast: z.boolean() },
  'shake-crew': { unit: unitId },
  burn: { unit: unitId },
});

export type Task = z.infer<typeof taskSchema>;
export type TaskOf<Kind> = Omit<Extract<Task, { kind: Kind }>, 'kind'>;
export type ActionOf<Kind> = Extract<z.infer<typeof actionSchema>, { kind: Kind }>;
export type BandPlay = Play<Sheet, HouseRules, Task>;
export type TableView = View<Sheet, PublicSheet, HouseRules>;

export type Location = z.infer<typeof locationSchema>;
export type Mode = z.infer<typeof modeSchema>;
export type Maneuver = z.infer<typeof maneuverSchema>;
export type Call = z.infer<typeof callSchema>;
export type Drive = z.infer<typeof driveSchema>;
export type Blow = z.infer<typeof blowSchema>;
export type Shot = z.infer<typeof shotSchema>;
export type Hit = z.infer<typeof hitSchema>;
export type Contact = TaskOf<'impact'>;
export type Critical = TaskOf<'critical'>;
