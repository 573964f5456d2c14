import { expect, test } from 'vitest';
import { BOW, skirmish } from '../../support/any-game-combat';
import { audienceOf, fog } from '../../support/audience';
import { scarsOn, strike, told, toldToPlayers } from '../../support/harm';

const hull = { tracks: [{ name: 'Hull', max: 20, lost: 0 }], armour: 0 };
const pair = (at = [8, 0, 0]) =>
  skirmish({ against: '10' }, [
    ['us', 'vehicle', [0, 0, 0], hull],
    ['them', 'vehicle', at, { ...hull, weapons: [{ ...BOW, toHit: '1d20', damage: '1d6' }] }],
  ]);
const heal = (game, id, amount) => game.run({ type: 'verb', units: [id], verb: { kind: 'heal', amount } });
const setLost = (game, id, value) =>
  game.run({ type: 'edit', subject: { kind: 'sheet', id }, path: ['tracks', 0, 'lost'], value });

test('scars add up, outlast a partial repair, and go when the unit is whole', () => {
  const game = strike(strike(pair(), 'us', 3), 'us', 4, { facing: 'rear' });
  expect(scarsOn(heal(game, 'us', 5), 'us')).toEqual(['rear', 'left']);
  expect(heal(game, 'us', 5).unit('us').wear).toBeUndefined();
  expect(told(game).slice(2)).toEqual(
    [5, 2].map((amount) => ({ unit: 'us', amount, words: 'Repaired', healed: true })),
  );
});

test('an edit and an undo tell nothing, though a unit that an edit hurts is scarred', () => {
  const game = setLost(pair(), 'us', 20);
  expect(scarsOn(game, 'us')).toEqual(['front']);
  expect(scarsOn(game.run({ type: 'undo' }), 'us')).toEqual([]);
  expect(told(game)).toEqual([]);
});

test('a foe’s number is told to the players once the GM reveals its numbers', () => {
  const game = strike(pair(), 'them', 3).edit('them', 'revealed', true, 'profile');
  expect(toldToPlayers(strike(game, 'them', 4)).map(({ amount }) => amount)).toEqual([undefined, 4]);
});

test('nothing is told of a unit that is hidden, or under the fog', () => {
  for (const game of [pair().edit('them', 'hidden', true, 'profile'), fog(pair(), { kind: 'mode', mode: 'painted' })]) {
    const audience = audienceOf(game);
    audience.news();
    expect(told(strike(game, 'them', 3))).toHaveLength(1);
    expect(audience.news()).toEqual([[], []]);
  }
});

test('a hit from the fog is told, and looks the same from whichever side it came', () => {
  const [east, west] = [8, -8].map((cells) => {
    const game = fog(pair([cells, 0, 0]), { kind: 'mode', mode: 'painted' }).act('us', 'end-turn');
    const audience = audienceOf(game);
    game.act('them', 'attack', { kind: 'target', target: '0 us' }).roll(20).roll(5);
    expect(toldToPlayers(game)).toEqual([{ unit: 'us', amount: 5, words: 'Damaged' }]);
    expect(game.unit('them').wear).toBeUndefined();
    return audience.text();
  });
  expect(west).toEqual(east);
});
