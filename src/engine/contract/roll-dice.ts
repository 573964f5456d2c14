import { type DiceExpression, type Rolled, rollExpression } from '../store/notation/expression';
import type { RollQuestion } from '../store/prompt';
import type { Play } from './play';

/** Rolls written dice from the table's streams. With real dice, those that explode or are rerolled are asked for in turn. */
export function rollDice(play: Play, question: Omit<RollQuestion, 'dice'>, expression: DiceExpression): Rolled {
  const fudge = expression.groups.some(({ sides }) => sides === 'F')
    ? 'For a Fudge die, type 1 for −, 2 for blank and 3 for +.'
    : '';
  const { key, title, detail } = question;
  return rollExpression(expression, (dice, repeat) =>
    play.roll({
      ...question,
      ...(repeat > 0 && { key: `${key} again ${repeat}`, title: `${title}: roll again` }),
      detail: [detail, fudge].filter(Boolean).join(' '),
      dice,
    }),
  );
}
