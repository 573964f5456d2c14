import type { Play } from '../../../engine/contract/play';
import { rollDice } from '../../../engine/contract/roll-dice';
import { MAX_DICE, sum } from '../../../engine/store/dice';
import type { Term } from '../../../engine/store/log';
import { rangeOf } from '../../../engine/store/notation/expression';
import type { RollQuestion } from '../../../engine/store/prompt';
import { totalOf } from '../modifiers';
import type { Formula } from './read';

/** What a formula comes to besides its dice. */
export const fixedTerms = ({ bonus, stats }: Formula, label = 'bonus'): Term[] => [
  ...(bonus === 0 ? [] : [{ label, value: bonus }]),
  ...stats,
];

/** The terms of one roll, by the program or with real dice. */
export function rollFormula(play: Play, question: Omit<RollQuestion, 'dice' | 'detail'>, formula: Formula): Term[] {
  if (formula.groups.length === 0) return fixedTerms(formula, 'fixed');
  const detail = `Of ${formula.text}, type only the dice.`;
  return [...rollDice(play, { ...question, detail }, formula).terms, ...formula.stats];
}

/** The least and the most that it can come to, before any ace. */
export function spanOf(formula: Formula): [least: number, most: number] {
  const { least, most } = rangeOf(formula);
  return [least + totalOf(formula.stats), most + totalOf(formula.stats)];
}

/** The same dice several times over, as one roll, or as many times as one roll has dice for. */
export function repeatFormula({ text, groups, bonus, stats }: Formula, wanted: number): Formula {
  const times = Math.min(wanted, Math.floor(MAX_DICE / sum(groups.map(({ count }) => count))));
  const [first] = groups;
  const plain = first && /^\d*d\d+$/i.test(text) && `${first.count * times}d${first.sides}`;
  return {
    text: plain || (times > 1 ? `${times} lots of ${text}` : text),
    // A group that keeps its best die must do so each time.
    groups: groups.flatMap((group) =>
      group.select ? Array.from({ length: times }, () => group) : { ...group, count: group.count * times },
    ),
    bonus: bonus * times,
    stats: stats.map(({ label, value }) => ({ label, value: value * times })),
  };
}
