import { z } from 'zod';
import type { Play, Unit, View } from '../kit';
import { actionSchemaOf, FACINGS, MOVE, stepsSchema, taskSchemaOf, unitId } from '../kit';
import type { HouseRules } from './house';
import type { PublicSheet } from './public-sheet';
import { callSchema, modifierSchema, type Sheet } from './sheet';

export const actionSchema = actionSchemaOf({
  mandatory: {},
  accelerate: {},
  decelerate: {},
  advance: MOVE,
  ram: MOVE,
  attack: { arm: z.string(), part: z.enum(['vehicle', 'rider']), target: unitId },
  brace: {},
  evade: {},
  repair: {},
  douse: {},
  mount: {},
  dismount: {},
  split: { points: z.int().min(0) },
  speed: { band: z.int().min(0) },
  'call-test': { values: callSchema },
  'add-modifier': { values: modifierSchema },
});

export const taskSchema = taskSchemaOf({
  mandatory: { unit: unitId, hexes: z.int() },
  advance: { unit: unitId, steps: stepsSchema },
  // `target` is the unit that was hit, if it was not scenery.
  collide: { unit: unitId, target: unitId.nullable(), into: z.string() },
  // What a collision at `speed` does to the vehicle that was driven into it.
  'ride-out': { unit: unitId, speed: z.int().min(0) },
  face: { unit: unitId },
  critical: {
    unit: unitId,
    bonus: z.int(),
    cause: z.string(),
    byAttack: z.boolean(),
    facing: z.enum(FACINGS).optional(),
  },
  // A critical hit on a rider.
  injury: { unit: unitId, cause: z.string() },
});

export type Task = z.infer<typeof taskSchema>;
export type Action = z.infer<typeof actionSchema>;
export type TaskOf<Kind> = Omit<Extract<Task, { kind: Kind }>, 'kind'>;
export type ActionOf<Kind> = Omit<Extract<Action, { kind: Kind }>, 'kind'>;
export type RoadPlay = Play<Sheet, HouseRules, Task>;
export type TableView = View<Sheet, PublicSheet, HouseRules>;
export type SeenUnit = Unit<Sheet | PublicSheet>;

/** Speed counts range bands. */
export const HEXES_A_BAND = 5;
