import { expect, test } from 'vitest';
import { foe, street, unit, ZoneTable } from '../../../support/zones';

const car = (more = {}) => unit('car', 'gun-truck', 10.5, more);
const thug = (id, x, more = {}) => foe(id, 'ganger', x, { crew: [{ wounds: 40 }], ...more });
const taken = (game, id) => game.sheet(id).crew[0].taken;

test.each([
  ['small', 1],
  ['medium', 5],
  ['large', 10],
  ['enormous', 15],
  ['monstrous', 20],
])('a %s vehicle deals %i + SL to someone on foot, who can only Dodge', (size, damage) => {
  const game = new ZoneTable([car({ size }), thug('thug', 30.5)]).ram('car', 'thug').roll(25);
  expect(game.asked).toBe('thug: oppose with dodge');
  expect(taken(game.roll(45), 'thug')).toBe(damage + 2 + 1);
  expect(game.log().join()).not.toContain('car is struck');
});

test('a ram that loses the opposed test harms nobody, and the Move and Action are spent', () => {
  const game = new ZoneTable([car(), foe('truck', 'gun-truck', 30.5)]).ram('car', 'truck').roll(35);
  expect(game.asked).toBe('truck: oppose with pilot');
  expect(game.roll(5).log().at(-1)).toBe('car rams truck: Miss');
  expect([game.offer('car', 'move').refusal, game.offer('car', 'evade').refusal]).toEqual([
    'Move spent',
    'Action spent',
  ]);
});

test('both vehicles take damage, the rammer always on its front armour', () => {
  const game = new ZoneTable([car({ heading: 270 }), foe('hauler', 'slag-hauler', 30.5, { heading: 0 })]);
  game.ram('car', 'hauler').roll(35).roll(45);
  expect([game.log().at(-1), game.lastSum().total.value]).toEqual([
    'hauler is struck on the left: Penetrated',
    10 + 1 - 8,
  ]);
  game.roll(7);
  expect([game.log().at(-1), game.lastSum().total.value]).toEqual(['car is struck on the front: Penetrated', 15 - 9]);
});

test.each([
  ['large', 6],
  ['medium', 0],
])('a %s rammer’s Spread does %i to a bystander who fails to Dodge', (size, damage) => {
  const near = [thug('slow', 30.5, { y: 12.5 }), thug('spry', 32.5), thug('far', 30.5, { y: 6.5 })];
  const game = new ZoneTable([car({ size }), thug('thug', 30.5), ...near]).ram('car', 'thug').roll(25).roll(35);
  if (damage > 0) game.roll(90).roll(10);
  expect(['slow', 'spry', 'far'].map((id) => taken(game, id))).toEqual([damage, 0, 0]);
  expect(game.prompt).toBeUndefined();
});

test('the driver must be able to enter the target’s zone, and reach it with the Move', () => {
  const foes = [thug('here', 17.5, { y: 3.5 }), thug('next', 30.5), thug('far', 70.5), thug('indoors', 90.5)];
  const game = new ZoneTable([car(), ...foes], street({ E: { vehicles: 'none' } }));
  const refusals = () => foes.map(({ id }) => game.target('car', 'ram', id).refusal);
  expect(refusals()).toEqual([undefined, undefined, 'Too far', 'Cannot enter its zone']);
  game.go('car', 5.5);
  expect(refusals().slice(0, 2)).toEqual([undefined, 'In another zone, and the Move is spent']);
});

test.each([
  [49, 30, 'Miss'],
  [45, 31, 'Hit, +0 SL'],
  [45, 30, 'Hit, +0 SL'],
])('at equal SL a pass beats a failure, and then skill decides: %i on 45 against %i on 30', (pilot, dodge, result) => {
  const game = new ZoneTable([car(), thug('thug', 30.5)]).ram('car', 'thug').roll(pilot).roll(dodge);
  expect(game.log()).toContain(`car rams thug: ${result}`);
});
