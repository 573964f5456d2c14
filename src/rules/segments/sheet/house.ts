import { z } from 'zod';
import { choice, extraField, flag, whole } from '../../kit';
import { CONDITIONS } from './person';

const injuryRow = z.strictObject({
  effect: choice('They are', [...CONDITIONS, 'unharmed']),
  extra: extraField('Also'),
});
export type InjuryRow = z.infer<typeof injuryRow>;

export const houseSchema = z.strictObject({
  space: flag('This fight is in space'),
  oneSuccess: whole('One success from', 2, 6, 'The lowest face'),
  sixes: whole('Successes on a 6', 1, 3),
  difficulty: whole('Attack and pervade', 1, 15, 'Difficulty, before Defence'),
  increment: whole('Range penalty', 0, 5, 'Each further increment'),
  increments: whole('Longest range', 1, 10, 'In increments'),
  cover: whole('Cover', 0, 5, 'Adds to the Difficulty'),
  calledShot: whole('Called shot', 0, 9, 'Adds to the Difficulty'),
  coordinate: whole('Coordinate', 1, 5, 'Dice that it adds'),
  upkeep: whole('Maintenance', 0, 100, 'Per cent of the cost'),
  injuries: z.array(injuryRow).length(6).meta({ title: 'Hurt below 0 Vigour, on a d6', widget: 'table' }),
});

export type HouseRules = z.infer<typeof houseSchema>;

export const DEFAULT_HOUSE: HouseRules = {
  space: false,
  oneSuccess: 4,
  sixes: 2,
  difficulty: 3,
  increment: 1,
  increments: 4,
  cover: 1,
  calledShot: 2,
  coordinate: 2,
  upkeep: 10,
  injuries: CONDITIONS.flatMap((effect) => [{ effect }, { effect }]),
};
