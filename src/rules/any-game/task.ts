import { z } from 'zod';
import * as kit from '../kit';
import type { House } from './house';
import { modifierSchema, type PublicSheet, type Sheet } from './sheet';

export const callSchema = z.strictObject({
  roll: kit.diceField('Roll', 'Such as 1d20+Handling'),
  against: kit.diceField('Number', 'A number, or one of its stats', false),
  label: kit.REASON,
  secret: kit.IN_SECRET,
});

export const actionSchema = kit.actionSchemaOf({
  move: kit.MOVE,
  ram: kit.MOVE,
  speed: { band: z.int().min(0).max(kit.MAX_CELLS) },
  attack: { weapon: kit.listIndex, target: kit.unitId },
  'call-test': { values: callSchema },
  'add-modifier': { values: modifierSchema },
});

/** What is left of a path. In cells, `from` is the speed before a steered move forwards, and `backing` that of one in reverse. */
const journey = {
  unit: kit.unitId,
  steps: kit.stepsSchema,
  from: z.number().optional(),
  backing: z.number().optional(),
  skids: z.boolean().optional(),
};

export const taskSchema = kit.taskSchemaOf({
  travel: journey,
  crash: journey,
  // A shot from the roadside, at a rider as it was when passing.
  snipe: { unit: kit.unitId, weapon: kit.listIndex, target: kit.unitId, pose: kit.poseSchema },
  coast: { unit: kit.unitId },
  hit: { unit: kit.unitId, by: kit.unitId, weapon: kit.listIndex, facing: z.enum(kit.FACINGS) },
});

export type Task = z.infer<typeof taskSchema>;
export type TaskOf<Kind> = Omit<Extract<Task, { kind: Kind }>, 'kind'>;
export type ActionOf<Kind> = Omit<Extract<z.infer<typeof actionSchema>, { kind: Kind }>, 'kind'>;
export type Play = kit.Play<Sheet, House, Task>;
export type View = kit.View<Sheet, PublicSheet, House>;
export type Unit = kit.Unit<Sheet>;
/** As a view holds it, perhaps with only its public sheet. */
export type Seen = kit.Unit<Sheet | PublicSheet>;
