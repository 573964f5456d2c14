import { describe, expect, test } from 'vitest';
import { diceExpressionSchema, rangeOf, rollExpression } from '../../../src/engine/store/notation/expression';
import { readDice } from '../../../src/engine/store/notation/read';
import { TO_FORMAT_2 } from '../../../src/formats/format-2';
import { speedBands } from '../../../src/rules/speed-bands';
import { TestTable } from '../../support/table';

/** With these faces, in the order that they are thrown. All of them must be used. */
function rolled(text, faces) {
  const left = [...faces];
  const expression = diceExpressionSchema.parse(readDice(text));
  const result = rollExpression(expression, (dice) => left.splice(0, dice.length));
  expect(left).toEqual([]);
  return result;
}

test.each([
  ['2d10 + 3', [4, 9], 16],
  ['D8+2d6−1', [8, 1, 2], 10],
  ['d%', [100], 100],
  ['d20-d4', [10, 3], 7],
  ['2d20kh1+5', [4, 17], 22],
  ['2d20kl1', [4, 17], 4],
  ['4d6dl1', [3, 1, 1, 6], 10],
  ['1d8!', [8, 8, 3], 19],
  ['2d6!>=5', [5, 2, 6, 1], 14],
  ['2d6!!kh1', [6, 5, 2], 8],
  ['2d6r', [1, 4, 1, 3], 7],
  ['2d6ro<3', [2, 5, 1], 6],
  ['4dF', [1, 2, 3, 3], 1],
  ['4df+2', [1, 1, 1, 2], -1],
  ['3d6>=5', [5, 4, 6], 2],
  ['3d6 ≥ 5', [1, 4, 4], 0],
  ['5d10>7f=1', [8, 1, 7, 10, 9], 2],
  ['21', [], 21],
])('%s with %j comes to %i', (text, faces, total) => {
  expect(rolled(text, faces).total).toBe(total);
});

test('the working shows every die, those dropped too', () => {
  const labelsOf = (text, faces) => rolled(text, faces).terms.map(({ label }) => label);
  expect(rolled('2d20kh1', [4, 17]).terms).toEqual([{ label: '2d20 (dropped 4)', value: 17, faces: [17] }]);
  expect([...labelsOf('3d6>=5', [5, 4, 6]), ...labelsOf('3dF', [1, 2, 3])]).toEqual([
    'successes on 3d6 (5 4 6)',
    '3dF (− 0 +)',
  ]);
});

test.each([
  ['2d6+1', 3, 13],
  ['4d6dl1', 3, 18],
  ['d6-d4', -3, 5],
  ['4dF', -4, 4],
  ['3d6>=5', 0, 3],
  ['2d6r', 4, 12],
])('%s ranges from %i to %i', (text, least, most) => {
  expect(rangeOf(readDice(text))).toEqual({ least, most, explodes: false });
});

test.each([
  ['', /is not dice/],
  ['two dice', /is not dice/],
  ['d6!p', /is not dice/],
  ['7%2', /is not dice/],
  ['51d6', /at most 50 dice/],
  ['30d6+30d6', /at most 50 dice/],
  ['99999999d6', /at most 50 dice/],
  ['d1', /from 2 to 9999 sides/],
  ['d99999999999', /from 2 to 9999 sides/],
  ['d6!>0', /never end/],
  ['d6r<7', /never end/],
  ['(9^9^9)d6', /added and subtracted/],
  ['d6+9999999999', /at most 999999/],
])('“%s” is refused with the cause', (text, cause) => {
  expect(readDice(text).refused).toMatch(cause);
});

test('dice that keep exploding are stopped', () => {
  let thrown = 0;
  rollExpression(readDice('50d6!'), (dice) => {
    thrown += dice.length;
    return dice;
  });
  expect(thrown).toBe(250);
});

describe('at a table', () => {
  const table = () => new TestTable(speedBands, speedBands.starters[0]);
  const roll = (dice, secret = false) => ({ type: 'roll', dice, secret });

  test('a player rolls in the open, under their name, even if the GM has real dice', () => {
    const game = table().typeDice();
    game.run(roll('2d20kh1+5'), game.seats[1]);
    expect([game.prompt, game.state.all('log').at(-1).says]).toEqual([
      undefined,
      [{ name: 'Player' }, ' rolls 2d20kh1+5'],
    ]);
    expect(game.attempt(roll('d6', true), game.seats[1])).toMatch(/Only the GM/);
    expect(game.attempt({ type: 'undo' }, game.seats[1])).toMatch(/A die has been rolled/);
  });

  test('a roll that 0.1.0 left waiting takes its answer', () => {
    const game = table().typeDice().run(roll('d8+2d6-1'));
    const job = { kind: 'roll', text: 'd8+2d6-1', dice: [8, 6, 6], bonus: -1, secret: false };
    const after = TO_FORMAT_2.record([{ job, answers: {} }], { kind: 'agenda', ruleset: speedBands.id });
    game.state.apply([{ kind: 'agenda', id: '', after }]);
    game.run({ type: 'answer', prompt: game.prompt.id, answer: { faces: [8, 1, 2] } });
    expect(game.state.all('log').at(-1).verdict.text).toBe('10');
  });

  test('a real die that explodes is asked for again, also after a restart', () => {
    const game = table().typeDice().run(roll('d8!+1'));
    for (const face of [8, 3]) game.reload().run({ type: 'answer', prompt: game.prompt.id, answer: { faces: [face] } });
    expect(game.state.all('log').at(-1).verdict.text).toBe('12');
  });
});
