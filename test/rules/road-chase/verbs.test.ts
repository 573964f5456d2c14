import { expect, test } from 'vitest';
import { rectangle } from '../../../src/geometry/polygon';
import { HEXES } from '../../../src/road-tiles/lattice';
import { roadChase } from '../../../src/rules/road-chase';
import { chase, letters, shows } from '../../support/chase';
import { deal, withTrap } from '../../support/script';

// A scout's bike has armour 2 and a hull threshold of 20. Its rider has soak 3 and a wound threshold of 12.

const table = (unit = {}) =>
  chase({
    units: [
      { id: 'us', ...unit },
      { id: 'them', q: -30 },
    ],
  });
const apply = (game, verb) => game.run({ type: 'verb', units: ['us'], verb });
const damage = (amount, ignoresArmour = false) => ({
  kind: 'damage',
  amount,
  facing: 'front',
  ignoresArmour,
  cause: 'a mine',
});
const harm = (game) => [game.unit('us').sheet.vehicle?.trauma, game.unit('us').sheet.rider?.wounds];

test.each([
  ['a bike, less its armour', {}, damage(7), [5, 0]],
  ['a bike, past its armour', {}, damage(7, true), [7, 0]],
  ['a vehicle on the vehicle scale, at 10 to a hull point', { template: 'hauler' }, damage(29), [2, 0]],
  ['the rider of a disabled bike, less soak', { sheet: { vehicle: { trauma: 21 } } }, damage(7), [21, 4]],
  ['a closed vehicle, even if disabled', { template: 'hauler', sheet: { vehicle: { trauma: 6 } } }, damage(10), [7, 0]],
  ['someone on foot', { template: 'walker' }, damage(7), [undefined, 4]],
  ['a bike with no rider', { template: 'spare' }, damage(7), [5, undefined]],
])('damage strikes %s', (_, unit, verb, expected) => {
  expect(harm(apply(table(unit), verb))).toEqual(expected);
});

test('healing mends the vehicle and the rider, and leaves the criticals', () => {
  const game = table({ sheet: { vehicle: { trauma: 9, criticals: 1 }, rider: { wounds: 2 } } });
  apply(game, { kind: 'heal', amount: 4 });
  expect([...harm(game), game.unit('us').sheet.vehicle.criticals]).toEqual([5, 0, 1]);
});

test('how hurt is the mean of the vehicle and its rider, and 1 once the rider is down', () => {
  const hurt = (sheet) => roadChase.howHurt(table({ sheet }).unit('us').sheet);
  expect(hurt({ vehicle: { trauma: 7 } })).toBeCloseTo(7 / 21 / 2);
  expect([hurt({ vehicle: { trauma: 21 } }), hurt({ rider: { wounds: 13 } })]).toEqual([0.5, 1]);
});

test('a speed in hexes becomes the nearest Speed, and only 0 stops the vehicle', () => {
  const game = table();
  const speeds = [1, 12, 13, 99, 0].map(
    (cells) => apply(game, { kind: 'set-speed', cells }).unit('us').sheet.vehicle.speed,
  );
  expect(speeds).toEqual([1, 2, 3, 3, 0]);
});

test('a control test is Dangerous Driving, and a failure is a critical with the bonus for Speed', () => {
  const game = apply(table({ speed: 3 }).typeDice(), { kind: 'test-control', cause: 'the ice' });
  expect(letters(game.prompt.question.pool)).toMatch(/\/DC$/);
  shows(game).roll(20);
  expect(game.unit('us').sheet.vehicle.faults.armour).toBe(true);
  expect(game.unit('us').sheet.turn.acted).toBe(false);
});

test('shrapnel on a bike with no rider still counts as a critical', () => {
  const game = chase({
    units: [
      { id: 'us', speed: 1, sheet: { turn: { driven: false } } },
      { id: 'spare', template: 'spare', q: 3 },
      { id: 'them', q: -30 },
    ],
  });
  game.typeDice().act('us', 'mandatory');
  game.run({ type: 'answer', prompt: game.prompt.id, answer: { option: 'take' } });
  game.roll(1).roll(20);
  expect(game.unit('spare').sheet.vehicle.criticals).toBe(1);
});

test('a mandatory move stops in an area, and goes no further if the area disables the vehicle', () => {
  const game = table({ speed: 2 });
  const outline = rectangle(HEXES.centre({ q: 4, r: 0 }), 0.9, 0.9, 0);
  withTrap(game, outline, [deal('30')]);
  expect(HEXES.cellAt(game.act('us', 'mandatory').unit('us').pose)).toMatchObject({ q: 4, r: 0 });
});
