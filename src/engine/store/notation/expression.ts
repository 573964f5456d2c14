import { z } from 'zod';
import { diceOf, MAX_DICE, sum } from '../dice';
import type { Term } from '../log';

// Dice as someone wrote them, such as 2d20kh1+5, in a form that can be saved and rolled.

export const MAX_SIDES = 9999;
export const MAX_BONUS = 999_999;
/** A die is rolled again at most this often, and a whole roll has at most this many more dice. */
const MAX_REPEATS = 20;
const MAX_EXTRA_DICE = 200;

const comparison = z.strictObject({ operator: z.enum(['=', '!=', '<', '<=', '>', '>=']), value: z.number() });

const groupSchema = z.strictObject({
  count: z.int().min(1).max(MAX_DICE),
  /** A Fudge die shows −1, 0 or 1. */
  sides: z.union([z.int().min(2).max(MAX_SIDES), z.literal('F')]),
  subtracted: z.boolean().optional(),
  reroll: comparison.extend({ once: z.boolean() }).optional(),
  /** With `compound`, the further roll adds to the same die. */
  explode: comparison.extend({ compound: z.boolean() }).optional(),
  select: z
    .array(z.strictObject({ keeps: z.boolean(), highest: z.boolean(), count: z.int().min(1) }))
    .max(4)
    .optional(),
  /** With this, the dice are counted and not added. */
  success: comparison.optional(),
  failure: comparison.optional(),
});

export const diceExpressionSchema = z.strictObject({
  text: z.string().max(100),
  groups: z.array(groupSchema).max(MAX_DICE),
  bonus: z.int().min(-MAX_BONUS).max(MAX_BONUS),
});

export type Comparison = z.infer<typeof comparison>;
export type DiceGroup = z.infer<typeof groupSchema>;
export type DiceExpression = z.infer<typeof diceExpressionSchema>;

export function meets(value: number, test: Comparison | undefined): boolean {
  if (!test) return false;
  if (test.operator === '!=') return value !== test.value;
  return test.operator.includes(value === test.value ? '=' : value < test.value ? '<' : '>');
}

export const facesOf = ({ sides }: DiceGroup): number[] =>
  sides === 'F' ? [-1, 0, 1] : Array.from({ length: sides }, (_, index) => index + 1);

interface Die {
  group: DiceGroup;
  value: number;
  /** Its last roll calls for another, which replaces it or adds to it. */
  next?: 'reroll' | 'compound';
  wasRerolled?: boolean;
}

/** Gives a face from 1 up for each die. `repeat` is 0 for the first throw, and counts those that follow from it. */
export type Throw = (sides: number[], repeat: number) => number[];

function throwAll(groups: readonly DiceGroup[], roll: Throw): Die[] {
  const dice: Die[] = groups.flatMap((group) => diceOf(group.count, 0).map(() => ({ group, value: 0 })));
  let [inHand, extra] = [[...dice], 0];
  for (let repeat = 0; inHand.length > 0; repeat++) {
    const faces = roll(
      inHand.map(({ group }) => (group.sides === 'F' ? 3 : group.sides)),
      repeat,
    );
    inHand = inHand.flatMap((die, index): Die[] => {
      const { sides, reroll, explode } = die.group;
      const face = (faces[index] as number) - (sides === 'F' ? 2 : 0);
      die.value = die.next === 'compound' ? die.value + face : face;
      if (repeat === MAX_REPEATS || extra === MAX_EXTRA_DICE) return [];
      const rerolls = die.next !== 'compound' && meets(face, reroll) && !(reroll?.once && die.wasRerolled);
      if (!rerolls && !meets(face, explode)) return [];
      extra++;
      if (rerolls) return [Object.assign(die, { next: 'reroll', wasRerolled: true } as const)];
      if (explode?.compound) return [Object.assign(die, { next: 'compound' } as const)];
      dice.push({ group: die.group, value: 0 });
      return dice.slice(-1);
    });
  }
  return dice;
}

function keptOf<Each extends { value: number }>(dice: readonly Each[], { select = [] }: DiceGroup): Each[] {
  let kept = [...dice];
  for (const { keeps, highest, count } of select) {
    const picked = kept.toSorted((a, b) => (highest ? b.value - a.value : a.value - b.value)).slice(0, count);
    kept = kept.filter((die) => picked.includes(die) === keeps);
  }
  return kept;
}

const scoreOf = (value: number, { success, failure }: DiceGroup): number =>
  success ? (meets(value, success) ? 1 : -Number(meets(value, failure))) : value;

function termOf(group: DiceGroup, dice: readonly Die[]): Term {
  const kept = keptOf(dice, group);
  const shown = (some: readonly Die[]): string =>
    some.map(({ value }) => (group.sides === 'F' ? (['−', '0', '+'][value + 1] ?? value) : value)).join(' ');
  const dropped = dice.filter((die) => !kept.includes(die));
  const isSum = !group.success && group.sides !== 'F' && kept.length > 0;
  const notes = [...(isSum ? [] : [shown(kept)]), ...(dropped.length > 0 ? [`dropped ${shown(dropped)}`] : [])];
  const name = `${group.success ? 'successes on ' : ''}${group.count}d${group.sides}`;
  const score = sum(kept.map(({ value }) => scoreOf(value, group)));
  return {
    label: notes.length > 0 ? `${name} (${notes.filter(Boolean).join(', ')})` : name,
    value: group.subtracted ? 0 - score : score,
    ...(isSum && { faces: kept.map(({ value }) => value) }),
    ...(group.subtracted && score === 0 && { subtracted: true }),
  };
}

export interface Rolled {
  total: number;
  /** For the log. */
  terms: Term[];
}

export function rollExpression({ groups, bonus }: DiceExpression, roll: Throw): Rolled {
  const dice = throwAll(groups, roll);
  const terms = groups.map((group) =>
    termOf(
      group,
      dice.filter((die) => die.group === group),
    ),
  );
  if (bonus !== 0 || terms.length === 0) terms.push({ label: 'bonus', value: bonus });
  return { total: sum(terms.map(({ value }) => value)), terms };
}

/** What it can come to. With `explodes`, that is before any die explodes, and it may be more. */
export function rangeOf({ groups, bonus }: DiceExpression): { least: number; most: number; explodes: boolean } {
  const range = { least: bonus, most: bonus, explodes: groups.some(({ explode }) => explode) };
  for (const group of groups) {
    const stands = (face: number): boolean => !meets(face, group.reroll) || group.reroll?.once === true;
    const scores = facesOf(group).flatMap((face) => (stands(face) ? scoreOf(face, group) : []));
    const count =
      keptOf(
        diceOf(group.count, 0).map((value) => ({ value })),
        group,
      ).length * (group.subtracted ? -1 : 1);
    const ends = [Math.min(...scores) * count, Math.max(...scores) * count];
    range.least += Math.min(...ends);
    range.most += Math.max(...ends);
  }
  return range;
}
