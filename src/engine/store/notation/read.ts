import { Dice, Modifiers, Parser } from '@dice-roller/rpg-dice-roller';
import { MAX_DICE, sum } from '../dice';
import { type Refusal, refuse } from '../refusal';
import {
  type Comparison,
  type DiceExpression,
  type DiceGroup,
  facesOf,
  MAX_BONUS,
  MAX_SIDES,
  meets,
} from './expression';

// The parser is large, so a phone must not import this. The dice that it reads are rolled by `expression.ts`.

export const MAX_NOTATION_LETTERS = 60;

const HOW = 'Write dice like 2d10+3, 2d20kh1, 1d8!, 4dF or 3d6>=5.';

/** The parser would work out brackets and powers as it read them, however long that took. */
const UNSUPPORTED = /[^\ddFfhklor%!<>=+-]/;

type ComparePoint = { operator: string; value: number };

const comparisonOf = ({ operator, value }: ComparePoint): Comparison =>
  ({ operator: operator === '<>' ? '!=' : operator, value }) as Comparison;

function groupOf(dice: Dice.StandardDice, subtracted: boolean): DiceGroup | Refusal {
  const sides = dice instanceof Dice.FudgeDice ? 'F' : dice.max;
  if (sides !== 'F' && (sides < 2 || sides > MAX_SIDES)) return refuse(`A die has from 2 to ${MAX_SIDES} sides.`);
  const group: DiceGroup = { count: dice.qty, sides, ...(subtracted && { subtracted }) };
  const testOf = ({ comparePoint }: { comparePoint?: ComparePoint }, value: number): Comparison =>
    comparisonOf(comparePoint ?? { operator: '=', value });
  for (const modifier of dice.modifiers?.values() ?? []) {
    if (modifier instanceof Modifiers.ExplodeModifier)
      group.explode = { ...testOf(modifier, dice.max), compound: modifier.compound };
    else if (modifier instanceof Modifiers.ReRollModifier)
      group.reroll = { ...testOf(modifier, dice.min), once: modifier.once };
    else if (modifier instanceof Modifiers.KeepModifier) {
      const keeps = !(modifier instanceof Modifiers.DropModifier);
      group.select = [
        ...(group.select ?? []),
        { keeps, highest: modifier.end === 'h', count: Math.min(modifier.qty, 1000) },
      ];
    } else if (modifier instanceof Modifiers.TargetModifier) {
      group.success = comparisonOf(modifier.successComparePoint);
      if (modifier.failureComparePoint) group.failure = comparisonOf(modifier.failureComparePoint);
    }
  }
  const isEndless = (test?: Comparison): boolean => facesOf(group).every((face) => meets(face, test));
  if (isEndless(group.explode) || (!group.reroll?.once && isEndless(group.reroll)))
    return refuse(`Every face of a d${sides} would be rolled again, so that would never end.`);
  return group;
}

function parsed(compact: string): unknown[] | null {
  try {
    return Parser.parse(compact);
  } catch {
    return null;
  }
}

/** Reads a sum of dice and whole numbers, as people write it. A number alone will do. */
export function readDice(written: string): DiceExpression | Refusal {
  const text = written.trim();
  const compact = text
    .replaceAll(/\s/g, '')
    .toLowerCase()
    .replaceAll('df', 'dF')
    .replaceAll(/[−–≥≤]/g, (sign) => ({ '≥': '>=', '≤': '<=' })[sign] ?? '-')
    .replace(/^\+/, '');
  if (text.length > MAX_NOTATION_LETTERS)
    return refuse(`Dice take at most ${MAX_NOTATION_LETTERS} characters to write.`);
  if (/[*/^()x×]/.test(compact)) return refuse(`Dice can only be added and subtracted. ${HOW}`);
  const tokens = UNSUPPORTED.test(compact) ? null : parsed(compact);
  if (!tokens)
    return refuse(/\d{4}d/.test(compact) ? `Roll at most ${MAX_DICE} dice at once.` : `“${text}” is not dice. ${HOW}`);

  const expression: DiceExpression = { text, groups: [], bonus: 0 };
  for (const [index, token] of tokens.entries()) {
    const subtracted = tokens[index - 1] === '-';
    if (typeof token === 'number') expression.bonus += subtracted ? -token : token;
    else if (token instanceof Dice.StandardDice) {
      const group = groupOf(token, subtracted);
      if ('refused' in group) return group;
      expression.groups.push(group);
    } else if (token !== '+' && token !== '-') return refuse(`“${text}” is not dice. ${HOW}`);
  }
  if (sum(expression.groups.map(({ count }) => count)) > MAX_DICE)
    return refuse(`Roll at most ${MAX_DICE} dice at once.`);
  return Math.abs(expression.bonus) > MAX_BONUS ? refuse(`Add or subtract at most ${MAX_BONUS}.`) : expression;
}
