import { z } from 'zod';
import { MAX_DICE, sum } from '../../../engine/store/dice';
import type { DiceExpression, DiceGroup } from '../../../engine/store/notation/expression';
import { type Refusal, refuse } from '../../../engine/store/refusal';

// Dice that a GM types into a sheet, such as 1d20+Aim. The grammar is small, so that a phone can read it too.

const MAX_LETTERS = 60;
const MAX_SIDES = 100;
const MAX_NUMBER = 9999;

const DICE = /^(?:(\d*)|\((.+)\))\s*d(\d+|%)(!)?(?:k([hl])1?)?(?:\s*(>=|<=)\s*(\d+))?$/i;
const NAME = /^\p{L}[\p{L}\p{M}\p{N} '’._]*$/u;
const HOW = 'Write dice like 2d6+3 or 1d20+Aim';

export interface NamedValue {
  name: string;
  value: number;
}

/** Dice with their stats looked up. Each stat is a term of its own, so that the log can name it. */
export interface Formula extends DiceExpression {
  stats: { label: string; value: number }[];
}

/** The one with this name, in either case. */
export const named = <Each extends { name: string }>(list: readonly Each[], name = ''): Each | undefined =>
  list.find((each) => each.name.toLowerCase() === name.trim().toLowerCase());

function groupOf(match: RegExpExecArray, count: number, subtracted: boolean): DiceGroup | Refusal {
  const [, , , written, explodes, keeps, operator, needed] = match;
  const sides = written === '%' ? 100 : Number(written);
  if (sides < 2 || sides > MAX_SIDES) return refuse(`A die has from 2 to ${MAX_SIDES} sides`);
  return {
    count,
    sides,
    subtracted,
    // An ace adds to the same die, but among successes it is one more die.
    ...(explodes && { explode: { operator: '=', value: sides, compound: !operator || keeps !== undefined } }),
    ...(keeps && { select: [{ keeps: true, highest: keeps.toLowerCase() === 'h', count: 1 }] }),
    ...(operator && { success: { operator: operator as '>=' | '<=', value: Number(needed) } }),
  };
}

/** `statOf` gives the value of a name, or says why there is none. */
export function readFormula(written: string, statOf: (name: string) => number | Refusal): Formula | Refusal {
  const text = written.trim();
  const formula: Formula = { text, groups: [], bonus: 0, stats: [] };
  const plain = text.replaceAll(/[−–]/g, '-').replaceAll('≥', '>=').replaceAll('≤', '<=');
  for (const signed of plain.split(/(?=[+-])/)) {
    const sign = signed.startsWith('-') ? -1 : 1;
    const part = signed.replace(/^[+-]/, '').trim();
    const dice = DICE.exec(part);
    if (dice) {
      const count = dice[2] ? statOf(dice[2].trim()) : Number(dice[1] || 1);
      const group = typeof count === 'number' ? groupOf(dice, count, sign < 0) : count;
      if ('refused' in group) return group;
      if (group.count > 0) formula.groups.push(group);
    } else if (/^\d+$/.test(part)) formula.bonus += sign * Number(part);
    else if (NAME.test(part) && !/^d\d/i.test(part)) {
      const value = statOf(part);
      if (typeof value !== 'number') return value;
      formula.stats.push({ label: part, value: sign * value || 0 });
    } else return refuse(`“${text}” is not dice. ${HOW}`);
  }
  if (sum(formula.groups.map(({ count }) => count)) > MAX_DICE) return refuse(`Roll at most ${MAX_DICE} dice at once`);
  return Math.abs(formula.bonus) <= MAX_NUMBER ? formula : refuse(`Add or subtract at most ${MAX_NUMBER}`);
}

/** A formula with the stats of one unit, which is named if it lacks one. */
export const formulaFor = (text: string, who: string, stats: readonly NamedValue[]): Formula | Refusal =>
  readFormula(text, (name) => named(stats, name)?.value ?? refuse(`${who} has no stat called ${name}`));

/** A field for dice, which may be left empty. Unless it `rolls`, it takes only numbers and stats. */
export const diceField = (title: string, description: string, rolls = true): z.ZodOptional<z.ZodString> =>
  z
    .string()
    .trim()
    .max(MAX_LETTERS)
    .superRefine((text, context) => {
      const read = text === '' ? undefined : readFormula(text, () => 1);
      if (read && 'refused' in read)
        context.addIssue({ code: 'invalid_format', format: 'dice', input: text, message: read.refused });
      else if (read && !rolls && read.groups.length > 0)
        context.addIssue({
          code: 'invalid_format',
          format: 'dice',
          input: text,
          message: 'Give a number or the name of a stat, with no dice',
        });
    })
    .optional()
    .meta({ title, description, dice: rolls });
