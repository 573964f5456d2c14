import { expect, test } from 'vitest';
import { UNHARMED } from '../../../src/rules/speed-bands/sheet';
import { fight, person, sheetOf } from '../../support/speed-bands';

const UNSKILLED = { engineering: -20, vehicles: -20, military: -20, techUse: -20, armourer: -20 };

/** Integrity 40, and a mechanic with Intelligence 40. */
function garage(sheet, skills = { vehicles: 0 }) {
  const crew = [
    person('Mechanic', 'operator', { characteristics: { intelligence: 40 }, skills: { ...UNSKILLED, ...skills } }),
  ];
  const game = fight({ units: [{ id: 'tank', sheet: { integrity: 40, crew, ...sheet } }] });
  return game.run({ type: 'fight', on: false }).typeDice();
}
const repair = (game, pace = 'normal') =>
  game.act('tank', 'repair', { kind: 'form', values: { mechanic: '0 tank', pace } });
const needs = (game, pace) => repair(game, pace).roll(1).lastSum().total.value;

test.each([
  ['party', undefined],
  ['neutral', 'Nobody has the skill'],
])('a mechanic of the %s side, for a party vehicle with no crew: %s', (side, refusal) => {
  const game = fight({
    units: [
      { id: 'tank', sheet: { lost: 5, crew: [] } },
      { id: 'car', template: 'car', q: 90, side },
    ],
  });
  expect(game.run({ type: 'fight', on: false }).offer('tank', 'repair').refusal).toBe(refusal);
});

test.each([
  ['normal', 20, '5 h'],
  ['normal', 40, '8 h 20 min'],
  ['normal', 41, '11 h 40 min'],
  ['normal', 100, '20 h'],
  ['rush', 10, '3 h 20 min'],
  ['careful', 50, '10 h'],
  ['careful', 100, '20 h'],
])('10 points at a %s pace, on a roll of %i, take %s', (pace, rolled, time) => {
  const game = repair(garage({ lost: 10 }), pace).roll(rolled);
  expect([game.log().at(-1).split(': ')[1], sheetOf(game, 'tank').lost]).toEqual([`10 points in ${time}`, 0]);
});

test('10 points as a Rush Job with 3 degrees of success meet the floor of 10 minutes each', () => {
  expect(
    repair(garage({ lost: 10 }, { vehicles: 20 }), 'rush')
      .roll(10)
      .log()
      .at(-1),
  ).toMatch(/in 1 h 40 min: Passed, 3 degrees$/);
});

test('a Rush Job is −30, and a Careful Repair +30', () => {
  expect(['normal', 'rush', 'careful'].map((pace) => needs(garage({ lost: 10 }), pace))).toEqual([40, 10, 70]);
});

test('heavy damage is −10, and critical damage −20', () => {
  expect([{ lost: 20 }, { lost: 21 }, { lost: 40, critical: 1 }].map((sheet) => needs(garage(sheet)))).toEqual([
    40, 30, 20,
  ]);
});

test('it uses the best essential skill, with +10 once for Tech Use or Trade', () => {
  const skills = [
    { engineering: 0, military: 20 },
    { vehicles: 0, techUse: 0 },
    { vehicles: 0, techUse: 0, armourer: 0 },
  ];
  expect(skills.map((each) => needs(garage({ lost: 1 }, each)))).toEqual([60, 50, 50]);
});

test('it says why it cannot be done', () => {
  const games = [
    garage({}),
    garage({ lost: 1 }, { techUse: 30 }),
    garage({ lost: 40, harm: { destroyed: true, beyondRepair: true } }),
  ];
  expect(games.map((game) => game.offer('tank', 'repair').refusal)).toEqual([
    'Undamaged',
    'Nobody has the skill',
    'Beyond repair',
  ]);
});

test('it mends every lasting harm, and counts Critical Damage as points', () => {
  const harm = { flipped: true, fireDamage: true, tornOpen: true, motive: 'locked', armourLost: { left: 4 } };
  const game = repair(garage({ lost: 40, critical: 7, harm, hardpoints: { 0: { state: 'destroyed' } } })).roll(20);
  const { harm: after, critical, hardpoints } = sheetOf(game, 'tank');
  expect([after, critical, hardpoints[0].state]).toEqual([UNHARMED, 0, 'working']);
  expect(game.log().at(-1)).toContain('47 points');
});
