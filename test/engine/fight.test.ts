import { expect, test } from 'vitest';
import { endingOf } from '../../src/engine/commands/fight';
import { fight } from '../support/speed-bands';

function scene(order, ...more) {
  const game = fight({ units: [{ id: 'a' }, { id: 'n', side: 'neutral', r: 80 }, ...more] });
  return game.run({ type: 'order', units: ['n'], order });
}

const ending = (game) => endingOf(game.state, game.ruleset);

test.each([null, { kind: 'flee' }, { kind: 'hold' }])('a neutral with the order %o keeps no fight going', (order) => {
  expect(ending(scene(order))).toEqual({ winner: 'party', text: 'The party holds the field', why: 'field' });
});

test.each([{ kind: 'attack' }, { kind: 'ram', target: 'a' }])('a neutral with the order %o must be beaten', (order) => {
  const game = scene(order);
  expect(ending(game)).toBeNull();
  expect(ending(game.edit('n', 'present', false, 'profile')).winner).toBe('party');
});

test('a neutral is out of the fight once its one target is', () => {
  const game = scene({ kind: 'attack', target: 'b' }, { id: 'b', r: 60 });
  expect(ending(game.edit('b', 'present', false, 'profile')).winner).toBe('party');
});

test('the GM is reminded of a hostile neutral that is still hidden', () => {
  const game = scene({ kind: 'attack' }).edit('n', 'hidden', true, 'profile');
  expect(ending(game).text).toBe('The party holds the field, with 1 unit still hidden');
});
