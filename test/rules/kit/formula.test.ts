import { expect, test } from 'vitest';
import { diceField, formulaFor, meanOver, spanOf } from '../../../src/rules/kit';

const STATS = [
  { name: 'Aim', value: 3 },
  { name: 'Drive skill', value: -1 },
  { name: 'Dodge', value: 0 },
];
const read = (text) => formulaFor(text, 'Cart', STATS);

test.each([
  ['1d20+Aim', 14, 10 / 20],
  [' D20 − drive skill ', 21, 1 / 20],
  ['2d6', 8, 15 / 36],
  ['d%', 41, 60 / 100],
  ['2d20kh1', 11, 3 / 4],
  ['2d20kl', 11, 1 / 4],
  ['1d6-1d6', 1, 15 / 36],
  // A 6, and then a 2 or more.
  ['1d6!', 8, (1 / 6) * (5 / 6)],
  ['2d6!kh', 8, 1 - (31 / 36) ** 2],
  ['(Aim)d6>=5', 1, 1 - (4 / 6) ** 3],
  ['4d6≥4', 4, 1 / 16],
  // A 6, and then a success on the further die.
  ['1d6!>=5', 2, (1 / 6) * (2 / 6)],
  ['(Dodge)d6>=5', 1, 0],
  ['7', 7, 1],
])('%s comes to %i or more as often as it should', (text, needed, chance) => {
  expect(meanOver(read(text), (total) => total >= needed)).toBeCloseTo(chance, 5);
});

test('a stat counts in the least and the most', () => {
  expect(spanOf(read('2d6+1+Aim'))).toEqual([6, 16]);
});

test('a missing stat is refused by name', () => {
  expect(read('1d20+Luck')).toEqual({ refused: 'Cart has no stat called Luck' });
  expect(read('(constructor)d6')).toEqual({ refused: 'Cart has no stat called constructor' });
});

test.each([
  ['2d', 'is not dice'],
  ['2d6+', 'is not dice'],
  ['2d6*2', 'is not dice'],
  ['d20 Aim', 'is not dice'],
  ['1d1', 'from 2 to 100 sides'],
  ['51d6', 'at most 50 dice'],
  ['1d6+99999', 'at most 9999'],
])('a field refuses %s', (text, words) => {
  expect(diceField('Dice', '').safeParse(text).error.issues[0].message).toContain(words);
});

test('a field may be empty, and one for a number takes no dice', () => {
  const number = diceField('Number', '', false);
  expect(['', undefined, '10+Dodge', '1d6'].map((text) => number.safeParse(text).success)).toEqual([
    true,
    true,
    true,
    false,
  ]);
});
