import { expect, test } from 'vitest';
import { rollFrom, seededStreams } from '../../../src/engine/store/dice';
import { SYMBOL_DICE } from '../../../src/engine/store/symbol-dice';
import { chanceOf, poolOf, tallyOf, upgraded } from '../../../src/rules/road-chase/pool';
import { letters } from '../../support/chase';

test.each([
  ['boost', '- - S SA AA A'],
  ['setback', '- - F F T T'],
  ['ability', '- S S SS A A SA AA'],
  ['difficulty', '- F FF T T T TT FT'],
  ['proficiency', '- S S SS SS A SA SA SA AA AA !'],
  ['challenge', '- F F FF FF T T FT FT TT TT X'],
])('the faces of the %s die', (die, faces) => {
  expect(SYMBOL_DICE[die].map((face) => face || '-').join(' ')).toBe(faces);
});

test.each([6, 8, 12])('each face of a d%i comes up as often as any other', (sides) => {
  const { faces } = rollFrom(seededStreams(9).road, Array(sides * 2000).fill(sides));
  for (let face = 1; face <= sides; face++)
    expect(Math.abs(faces.filter((each) => each === face).length - 2000)).toBeLessThan(150);
});

test.each([
  [3, 1, 'ddc'],
  [1, 3, 'ddc'],
  [2, 2, 'cc'],
  [2, 0, 'dd'],
])('characteristic %i and skill %i are %s', (value, rank, pool) => {
  expect(letters(poolOf({ skill: 'driving', basis: { label: 'Agility', value }, rank, influences: [] }))).toBe(pool);
});

test('an upgrade turns a d8 into a d12, or adds a d8 when none is left', () => {
  expect([1, 2, 3].map((times) => upgraded(1, 0, times))).toEqual([
    [0, 1],
    [1, 1],
    [0, 2],
  ]);
});

test('Triumph and Despair count as a success and a failure, and are never cancelled', () => {
  expect(tallyOf([...'!XFSSAATTT'])).toEqual({ successes: 1, advantages: -1, triumphs: 1, despairs: 1 });
});

test('the chance of success is exact', () => {
  // Ability is 0, 1 or 2 successes in 4, 3 and 1 of 8; Difficulty 0, 1 or 2 failures in 5, 2 and 1.
  expect(chanceOf(['ability'])).toBe(50);
  expect(chanceOf(['ability', 'difficulty'])).toBe(Math.round((100 * (3 * 5 + 1 * 7)) / 64));
  expect(chanceOf(['difficulty'])).toBe(0);
});
