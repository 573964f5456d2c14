import { z } from 'zod';
import type { Play, Unit, View } from '../kit';
import {
  actionSchemaOf,
  FACINGS,
  listIndex,
  MOVE,
  poseSchema,
  stepsSchema,
  taskSchemaOf,
  termSchema,
  unitId,
} from '../kit';
import type { HouseRules } from './house';
import { callSchema, dealsSchema, modifierSchema, type PublicSheet, postSchema, type Sheet } from './sheet';

export const actionSchema = actionSchemaOf({
  drive: MOVE,
  ram: MOVE,
  walk: MOVE,
  attack: { weapon: listIndex, target: unitId },
  abandon: {},
  speed: { band: z.string() },
  'call-test': { values: callSchema },
  'add-modifier': { values: modifierSchema },
  'deal-damage': { values: z.object({ type: dealsSchema, levels: z.int().min(1) }) },
});

/** What is left of a path. Nobody steers one that is `adrift`, and one that has `held` its line has passed its check for corners. */
const journey = { unit: unitId, steps: stepsSchema, adrift: z.boolean().optional(), held: z.boolean().optional() };
const blow = z.object({ deals: dealsSchema, size: z.number(), terms: z.array(termSchema) });

export const taskSchema = taskSchemaOf({
  corner: journey,
  travel: journey,
  crash: journey,
  // `by` is the unit whose `post` rolls the damage, and `from` names the cause, as in "the Rifle".
  hit: { facing: z.enum(FACINGS).optional(), unit: unitId, by: unitId, post: postSchema, from: z.string(), blow },
  'check-systems': { unit: unitId, losesOn: z.int() },
  coast: { unit: unitId },
  jump: { unit: unitId },
  // A shot from the roadside, at a rider as it was when passing.
  snipe: { unit: unitId, weapon: listIndex, target: unitId, pose: poseSchema },
});

export type Task = z.infer<typeof taskSchema>;
export type TaskOf<Kind> = Omit<Extract<Task, { kind: Kind }>, 'kind'>;
export type ActionOf<Kind> = Omit<Extract<z.infer<typeof actionSchema>, { kind: Kind }>, 'kind'>;
export type TrackPlay = Play<Sheet, HouseRules, Task>;
export type TableView = View<Sheet, PublicSheet, HouseRules>;
export type SeenUnit = Unit<Sheet | PublicSheet>;
