import { expect, test } from 'vitest';
import { judge, withEdge } from '../../../src/rules/zones/d100';
import { foe, unit, ZoneTable } from '../../support/zones';

test.each([
  [45, 21, true, 2],
  [45, 45, true, 0],
  [45, 46, false, 0],
  [45, 78, false, -3],
  [-10, 5, true, 0],
  [120, 96, false, 0],
  [50, 100, false, -5],
])('against %i, a roll of %i passes: %s, with %i SL', (target, rolled, passed, sl) => {
  expect(judge(target, rolled)).toEqual({ passed, sl });
});

test.each([
  [72, 27, 72],
  [27, 27, 72],
  [10, 1, 10],
  [5, 5, 50],
  [100, 100, 100],
])('%i counts as %i with Advantage and %i with Disadvantage', (face, better, worse) => {
  expect([withEdge(face, 'advantage'), withEdge(face, 'disadvantage')]).toEqual([better, worse]);
});

test('initiative is the Perception Bonus plus the Agility Bonus, and the party wins a tie', () => {
  const people = (perception, agility) => ({ crew: [{ perception, agility }] });
  const game = new ZoneTable([
    foe('a', 'ganger', 5, people(3, 3)),
    unit('b', 'warden', 15, people(2, 4)),
    foe('c', 'gun-truck', 25, people(5, 2)),
  ]);
  game.run({ type: 'fight', on: false }).run({ type: 'fight', on: true });
  expect(game.state.fight.order).toEqual(['c', 'b', 'a']);
  expect(game.sheet('c').turn.initiative).toBe(7);
});

test('a called test takes its difficulty and the GM’s modifier, which is then spent', () => {
  const game = new ZoneTable([unit('car', 'gun-truck', 10)]);
  const call = (offer, values) =>
    game.act('car', offer, { kind: 'form', values: { ...game.offer('car', offer).input.initial, ...values } });
  call('add-modifier', { amount: -10 });
  call('call-test', { test: 'control', difficulty: 'routine' }).roll(56);
  expect(game.lastSum().total.value).toBe(45 + 20 - 10);
  expect(game.sheet('car')).toMatchObject({ modifiers: [], harm: { wild: true } });
});

test('a sheet with a weapon on a seat that the vehicle lacks is refused, naming the field', () => {
  const game = new ZoneTable([unit('car', 'gun-truck', 10)]);
  const edit = { type: 'edit', subject: { kind: 'sheet', id: 'car' }, path: ['mounts', 0, 'seat'], value: 3 };
  expect(game.attempt(edit)).toMatch(/Fired from seat.*no such seat/);
});
