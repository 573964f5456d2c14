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
  attack: { weapon: kit.listIndex, target: kit.unitId },
  'call-test': { values: callSchema },
  'add-modifier': { values: modifierSchema },
});

export const taskSchema = kit.taskSchemaOf({
  travel: { unit: kit.unitId, steps: kit.stepsSchema },
  hit: { unit: kit.unitId, by: kit.unitId, weapon: kit.listIndex, facing: z.enum(kit.FACINGS) },
});

export type Task = z.infer<typeof taskSchema>;
export type TaskOf<Kind> = Omit<Extract<Task, { kind: Kind }>, 'kind'>;
export type ActionOf<Kind> = Omit<Extract<z.infer<typeof actionSchema>, { kind: Kind }>, 'kind'>;
export type Play = kit.Play<Sheet, House, Task>;
export type View = kit.View<Sheet, PublicSheet, House>;
export type Seen = kit.Unit<Sheet | PublicSheet>;
