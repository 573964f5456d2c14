import { z } from 'zod';
import { CHASE_TASKS } from '../../chase/tasks';
import { taskSchemaOf, unitId } from '../../engine/contract/job-schema';
import type { Play as EnginePlay } from '../../engine/contract/play';
import type { Reader } from '../../engine/store/state';
import { verbSchema } from '../../engine/store/verb';
import { extraEffectSchema } from '../../world/condition';
import { poseSchema, type Unit } from '../../world/unit';
import type { Conditioned } from './conditions/held';

/** All that the kit reads of a sheet. */
export interface BasicSheet extends Conditioned {
  turn: { initiative: number | null };
}

export const kitTaskSchema = taskSchemaOf({
  settle: {},
  'after-free-move': {},
  'end-turn': { unit: unitId },
  'thin-smoke': { clears: z.boolean() },
  explode: { fuel: z.array(z.string()) },
  verb: { unit: unitId, verb: verbSchema },
  'count-down': { unit: unitId, at: z.enum(['round', 'turn', 'end']) },
  extra: { unit: unitId, extra: extraEffectSchema },
  'roadside-shot': { unit: unitId, shooter: unitId, pose: poseSchema },
  // A game that 0.1.0 saved in the middle of a move may hold this: the shots at a rider who has driven through `poses`.
  gauntlet: { unit: unitId, poses: z.array(poseSchema), closing: z.boolean() },
  ...CHASE_TASKS,
});

/** Tasks that the kit runs, and that any ruleset may queue. */
export type KitTask = z.infer<typeof kitTaskSchema>;

/** The whole table, for a task to change. Every sheet in it is whole. */
export type Play<Sheet, House, Task> = EnginePlay<Sheet, House, Task | KitTask>;

/** The table as one seat knows it. A unit whose numbers are hidden has its public sheet. */
export type View<Sheet, PublicSheet, House> = Reader<Sheet | PublicSheet, House>;

/** The whole sheet, if the view holds it. In its place is the ruleset's `publicSheet`, whose `kind` is 'public'. */
export const sheetIfKnown = <Sheet>({ sheet }: Unit<Sheet>): Exclude<Sheet, { kind: 'public' }> | null =>
  (sheet as { kind?: string }).kind === 'public' ? null : (sheet as Exclude<Sheet, { kind: 'public' }>);

export function updateAll<Sheet>(play: EnginePlay<Sheet>, change: (unit: Unit<Sheet>) => void): void {
  for (const { id } of play.units()) play.update(id, change);
}
