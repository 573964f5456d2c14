import { expect, test } from 'vitest';
import { audienceOf, fog } from '../../support/audience';
import { at, fight } from '../../support/speed-bands';
import { ahead } from '../../support/table';

const field = () => fight({ units: [{ id: 'tank', side: 'party', sheet: at('slow', 3) }] });

function add(game, id, x, hidden = false) {
  const { art, sheet } = game.ruleset.templates.find((each) => each.id === 'truck');
  const command = {
    type: 'add',
    template: { name: 'Hauler', art, sheet },
    side: 'foe',
    at: { x, y: 96.5, heading: 0 },
    hidden,
  };
  expect(game.attempt(command, undefined, id)).toBeUndefined();
  return game;
}

const namesOf = (game, ...ids) => ids.map((id) => game.unit(id).name);
const reveal = (game, id) => game.edit(id, 'hidden', false, 'profile');

test('hidden copies have letters, and are numbered in the order that they are revealed', () => {
  const game = add(add(add(field(), 'a', 10), 'b', 20, true), 'c', 30, true);
  expect(namesOf(game, 'a', 'b', 'c')).toEqual(['Hauler', 'Hauler B', 'Hauler C']);
  expect(namesOf(reveal(game, 'c'), 'b', 'c')).toEqual(['Hauler B', 'Hauler 2']);
  expect(namesOf(reveal(game, 'b'), 'b', 'c')).toEqual(['Hauler 3', 'Hauler 2']);
  expect(namesOf(game.run({ type: 'undo' }), 'b')).toEqual(['Hauler B']);
});

test('so do copies that are put down under the fog', () => {
  const game = add(add(fog(field(), { kind: 'mode', mode: 'painted' }), 'a', 10), 'b', 20);
  expect(namesOf(game, 'a', 'b')).toEqual(['Hauler', 'Hauler B']);
  fog(game, { kind: 'stroke', reveal: true, radius: 2, points: [{ x: 20, y: 96 }] });
  expect(namesOf(game, 'a', 'b')).toEqual(['Hauler B', 'Hauler']);
});

test('players are sent the same, whether or not there are other copies', () => {
  const [alone, among] = [field(), add(field(), 'other', 10, true)].map((game) => {
    const audience = audienceOf(add(game, 'met', 100.5, true));
    const command = game.moveCommand('tank', 'steer', 'slow', ahead(8));
    expect(game.attempt(command, undefined, 'drive')).toBeUndefined();
    return audience;
  });
  expect(alone.text()).toContain('was hidden in the way');
  expect(among.text()).toBe(alone.text());
});

test('a name that the GM has typed is kept', () => {
  const game = add(add(field(), 'a', 10), 'b', 20, true).edit('b', 'name', 'Plan B', 'profile');
  expect(namesOf(reveal(game, 'b'), 'b')).toEqual(['Plan B']);
});
