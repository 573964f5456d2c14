import { z } from 'zod';

/** The icons on a token. */
// biome-ignore format: a list
export const BADGES = [
  'flag', 'fire', 'skid', 'dazed', 'blind', 'smoke', 'shock', 'stuck', 'fallen', 'falling', 'aloft', 'shield', 'crewless',
  'dark',
] as const;
export type Badge = (typeof BADGES)[number];

export const MAX_CONDITION_LETTERS = 24;
export const MAX_ROUNDS = 99;
export const MAX_CONDITION_MODIFIER = 100;
/** On one unit. */
export const MAX_CONDITIONS = 12;

/** One of a ruleset's own if it has that name, and otherwise any word. */
export const conditionSchema = z.strictObject({
  name: z.string().trim().min(1).max(MAX_CONDITION_LETTERS).meta({ title: 'Condition' }),
  icon: z.enum(BADGES).meta({ title: 'Icon' }),
  /** On each of the unit's tests, in the ruleset's own points or dice. */
  modifier: z.int().min(-MAX_CONDITION_MODIFIER).max(MAX_CONDITION_MODIFIER).optional().meta({ title: 'Modifier' }),
  /** Without it, it lasts until it is cleared. */
  rounds: z.int().min(1).max(MAX_ROUNDS).optional().meta({ title: 'Rounds' }),
});

export type Condition = z.infer<typeof conditionSchema>;

export const MAX_EXTRA_LETTERS = 200;

/** What the GM adds to a weapon's hit or a row of a table: words for the log, and a condition for whoever is struck. */
export const extraEffectSchema = z.strictObject({
  text: z.string().trim().max(MAX_EXTRA_LETTERS).meta({ title: 'Text' }),
  condition: conditionSchema.nullable().meta({ title: 'Condition' }),
});

export type ExtraEffect = z.infer<typeof extraEffectSchema>;
