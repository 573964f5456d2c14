import { expect, test } from 'vitest';
import { foe, unit, ZoneTable } from '../../support/zones';

const carrier = (more = {}) => new ZoneTable([unit('car', 'riot-carrier', 10.5, more), foe('thug', 'ganger', 110.5)]);
const parked = (more = {}) => carrier(more).run({ type: 'fight', on: false });
const seats = (game) => Object.fromEntries(game.sheet('car').crew.map(({ name, seat }) => [name, seat]));

test('a gunner who gets out and in again has the gun back from whoever stood in, and keeps wounds and kit', () => {
  const game = parked({ crew: [{}, { taken: 4 }] });
  const { taken, weapons } = game.sheet('car').crew[1];
  expect(seats(game.act('car', 'get-out 1'))).toEqual({ Driver: 1, Trooper: 2 });
  expect(seats(game.act('car out 1', 'get-in car'))).toEqual({ Driver: 1, Gunner: 2, Trooper: 0 });
  expect(game.sheet('car').crew[2]).toMatchObject({ taken, weapons });
});

test.each([
  [1, 2, 3],
  [3, 2, 1],
  [2, 3, 1],
])('a whole crew comes back to its own seats, in the order %i, %i, %i', (...order) => {
  const game = parked();
  for (const _ of order) game.act('car', 'get-out 0');
  for (const each of order) game.act(`car out ${each}`, 'get-in car');
  expect(seats(game)).toEqual({ Driver: 1, Gunner: 2, Trooper: 0 });
});

test('a driver is offered the gun when its seat is empty', () => {
  const game = carrier({ passengersCrew: false });
  expect(game.offer('car', 'take-seat 0 2')).toBeUndefined();
  expect(game.fell('car', 1).offer('car', 'take-seat 0 2').label).toBe('Take the Chaingun');
  game.act('car', 'take-seat 0 2').end().end();
  expect(game.offer('car', 'attack').input.attackModes[0].refusal).toBeUndefined();
});

test('outside a fight, putting out a fire is free', () => {
  const game = parked({ harm: { burning: true } });
  expect(game.offer('car', 'douse 0').note).toBe('Free');
  expect(game.act('car', 'douse 0').sheet('car')).toMatchObject({
    harm: { burning: false },
    crew: [{ acted: false }, {}, {}],
  });
});

test('in a shared crew, only the last End turn promises the fire’s roll', () => {
  const game = carrier({ harm: { burning: true }, crew: [{ owner: 'ann' }, { owner: 'bo' }, { owner: 'bo' }] });
  expect(game.offer('car', 'end-turn ann').note).toBe('');
  expect(game.act('car', 'end-turn ann').offer('car', 'end-turn bo').note).toBe('The fire rolls a critical');
});

test('the summary counts those who are down', () => {
  expect(carrier().fell('car', 2).run({ type: 'fight', on: false }).log()).toContain('car: 1 down');
});
