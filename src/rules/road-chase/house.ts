import { z } from 'zod';
import { choice, extraField, flag, text, whole } from '../kit';
import { faultsSchema } from './sheet';

const criticalSchema = z.strictObject({
  from: whole('From a roll of', 1, 999),
  name: text('What the log says'),
  strain: whole('System strain', 0, 99),
  ends: choice('It is destroyed', ['no', 'next round', 'now'], { 'next round': 'After next round' }),
  shrapnel: flag('Shrapnel hits the rider'),
  losesWeapon: flag('Loses a fixed weapon'),
  ...faultsSchema.shape,
  extra: extraField('Also'),
});
export type Critical = z.infer<typeof criticalSchema>;

const NO_FAULTS = { armour: false, handling: false, engine: false, defence: false, brakes: false, fire: false };
const HARMLESS = { strain: 0, ends: 'no', shrapnel: false, losesWeapon: false, ...NO_FAULTS } as const;

// biome-ignore format: a table
const CRITICALS: [from: number, name: string, Partial<Critical>][] = [
  [1,   '3 system strain',               { strain: 3 }],
  [19,  'shrapnel hits the rider',       { shrapnel: true }],
  [37,  'armour is stripped',            { armour: true }],
  [55,  'handling is −3',                { handling: true }],
  [64,  'the engine is failing',         { engine: true }],
  [73,  'defence is gone',               { defence: true }],
  [82,  'a fixed weapon is lost',        { losesWeapon: true }],
  [109, 'the brakes are gone',           { brakes: true }],
  [127, 'every system fails',            { armour: true, handling: true, engine: true, defence: true, brakes: true, losesWeapon: true, strain: 3, shrapnel: true }],
  [139, 'it catches fire',               { fire: true }],
  [145, 'it breaks up after next round', { ends: 'next round' }],
  [154, 'it is destroyed',               { ends: 'now' }],
];

export const houseSchema = z.strictObject({
  dualWielding: whole('Mounted attack', 0, 3, 'Difficulty dice for dual wielding'),
  advances: whole('Advances', 1, 2, 'In one Activation'),
  collisionCheck: flag('Dangerous Driving can meet a collision'),
  criticals: z
    .array(
      criticalSchema.meta({ examples: [{ from: 10, name: 'the paint is scratched', ...HARMLESS }], brief: ['from'] }),
    )
    .min(1)
    .max(30)
    .meta({ title: 'Vehicle criticals, on a d100' }),
  onInjury: extraField('On a rider’s critical injury'),
});

export type HouseRules = z.infer<typeof houseSchema>;

export const DEFAULT_HOUSE: HouseRules = {
  dualWielding: 1,
  advances: 2,
  collisionCheck: true,
  criticals: CRITICALS.map(([from, name, effects]) => ({ from, name, ...HARMLESS, ...effects })),
};
