import { z } from 'zod';
import { choice, extraField, text, whole } from '../../kit';

// biome-ignore format: a table
export const DIFFICULTIES = {
  'very easy': 60, easy: 40, routine: 20, challenging: 0, difficult: -10, hard: -20, 'very hard': -30,
} as const;
export type Difficulty = keyof typeof DIFFICULTIES;
export const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES) as Difficulty[];

const EFFECTS = ['none', 'shaken', 'crew hit', 'weapon lost', 'slowed', 'fire', 'wrecked', 'explodes'] as const;

const criticalSchema = z.strictObject({
  from: whole('From a roll of', 1, 200),
  name: text('Name'),
  effect: choice('Effect', EFFECTS),
  control: choice('Control Test', ['none', ...DIFFICULTY_NAMES]),
  extra: extraField('Also'),
});
export type Critical = z.infer<typeof criticalSchema>;

// biome-ignore format: a table
const CRITICALS: Critical[] = [
  { from: 1,  name: 'Jolted',         effect: 'none',        control: 'easy' },
  { from: 4,  name: 'Cabin rattled',  effect: 'shaken',      control: 'routine' },
  { from: 6,  name: 'Steering kicks', effect: 'none',        control: 'challenging' },
  { from: 8,  name: 'Spall',          effect: 'crew hit',    control: 'none' },
  { from: 10, name: 'Mount sheared',  effect: 'weapon lost', control: 'none' },
  { from: 11, name: 'Drive mauled',   effect: 'slowed',      control: 'difficult' },
  { from: 13, name: 'Fuel alight',    effect: 'fire',        control: 'hard' },
  { from: 15, name: 'Gutted',         effect: 'wrecked',     control: 'none' },
  { from: 19, name: 'Blown apart',    effect: 'explodes',    control: 'none' },
];

export const houseSchema = z.strictObject({
  evasive: z
    .strictObject({
      slow: whole('Slow', -60, 60),
      normal: whole('Normal', -60, 60),
      fast: whole('Fast', -60, 60),
      swift: whole('Swift', -60, 60),
    })
    .meta({ title: 'Evasive Manoeuvres, by speed' }),
  fireBonus: whole('A fire adds to its critical roll', 0, 30),
  criticals: z
    .array(criticalSchema.meta({ examples: [{ from: 25, name: 'Vaporised', effect: 'explodes', control: 'none' }] }))
    .min(1)
    .max(30)
    .meta({ title: 'Critical hits' }),
});

export type HouseRules = z.infer<typeof houseSchema>;

export const DEFAULT_HOUSE: HouseRules = {
  evasive: { slow: 0, normal: 0, fast: -10, swift: -20 },
  fireBonus: 5,
  criticals: CRITICALS,
};
