import { describe, expect, test } from 'vitest';
import { RIFLE } from '../../../src/rules/damage-track/sheet';
import { totalOf } from '../../../src/rules/kit/modifiers';
import { building, wall } from '../../../src/world/scenery';
import { audienceOf } from '../../support/audience';
import { cardOf, deal, fight, fire, lose, previewOf, sheetOf, targetOf } from '../../support/damage-track';
import { ahead } from '../../support/table';

/** Someone who cannot miss, with a rifle changed as given, 10 m from a target. */
function duel(weapon, template, changes = {}) {
  const shooter = { guns: 20, weapons: [{ ...RIFLE, ...weapon }] };
  return fight([
    ['a', 'rifleman', 0, shooter],
    ['b', template, 10, changes],
  ]);
}

const hit = (game, face) => sheetOf(fire(game, 'a', 'b').roll(10).roll(face), 'b');

/** Soak 10, and so many boxes that no row is completed. */
const hull = (size, damage = 0) => ({ size, boxes: 90, toughness: 0.1, armour: 10 - Math.round(size / 10), damage });

describe('a creature’s weapon against a vehicle', () => {
  test('is halved: 31 against soak 10 is 15, for two Minor levels', () => {
    const game = duel({}, 'car');
    expect(hit(game, 11).damage).toBe(2);
    expect(game.log()).toContain('b is struck by the Rifle: 2 Minor: 2 of 5 marked');
  });

  test('rounds down: 29 is 14, for one level', () => {
    expect(hit(duel({}, 'car'), 9).damage).toBe(1);
  });

  test('does nothing below the soak', () => {
    expect(hit(duel({ damage: 10 }, 'car'), 9).damage).toBe(0);
  });

  test.each([
    [14, 'Minor and halved', 5],
    [15, 'Major and halved', 6],
    [19, 'Major and halved', 6],
    [20, 'Major and whole', 9],
  ])('of Size %i against Size 10 is %s', (size, _, marked) => {
    expect(hit(duel({ size }, 'car', hull(10, 4)), 11).damage).toBe(marked);
  });

  test('harms a vehicle 10 Sizes above it, and not one 11 above', () => {
    expect(hit(duel({}, 'car', hull(15)), 11).damage).toBe(2);
    expect(targetOf(duel({}, 'car', hull(16)), 'a', 'b').refusal).toBe('Too large to harm');
  });

  test('does nothing with stuns, however large', () => {
    expect(targetOf(duel({ deals: 'stuns', size: 30 }, 'car'), 'a', 'b').refusal).toBe('Vehicles ignore stuns');
  });
});

describe('a vehicle’s weapon', () => {
  test.each(['minor', 'major'])('ignores a creature’s soak and armour: 14 %s is three wounds, which add', (deals) => {
    expect(hit(duel({ deals, damage: 4 }, 'rifleman', { armour: 9, damage: 1 }), 10).damage).toBe(4);
  });

  test.each([
    [15, 'Major', 7],
    [16, 'Minor', 5],
    [20, 'Minor', 5],
  ])('of Size 5 against Size %i is %s, and never halved', (size, _, marked) => {
    expect(hit(duel({ deals: 'major', damage: 10 }, 'car', hull(size, 4)), 10).damage).toBe(marked);
  });

  test.each(['car', 'beast'])('cannot harm a %s 16 Sizes above it', (template) => {
    expect(targetOf(duel({ deals: 'major' }, template, { size: 21 }), 'a', 'b').refusal).toBe('Too large to harm');
  });
});

describe('between creatures', () => {
  test('soak counts, and wounds add: 24 against 12 and armour 2 is three', () => {
    expect(hit(duel({}, 'rifleman', { damage: 1 }), 4).damage).toBe(4);
  });

  test('stuns do not add up, and wear off when the fight ends', () => {
    const game = duel({ deals: 'stuns' }, 'rifleman', { stuns: 3 });
    expect(hit(game, 4)).toMatchObject({ damage: 0, stuns: 4 });
    expect(sheetOf(game.run({ type: 'fight', on: false }), 'b').stuns).toBe(0);
  });

  test('the penalties of wounds and stuns both count, and the last box puts one out', () => {
    const game = duel({}, 'rifleman', { damage: 2, stuns: 1 });
    expect(cardOf(game, 'b').diagram.effect).toBe('−15 to tests');
    expect(deal(game, 'b', 'wounds', 3).state.fight.order).toEqual(['a']);
  });

  test('a vehicle below Size 5 soaks and takes stuns as a creature does', () => {
    expect(hit(duel({ deals: 'stuns', damage: 0 }, 'drone'), 11).stuns).toBe(2);
  });
});

describe('to hit', () => {
  const shot = (template, north, changes = {}, scenery = []) =>
    fight(
      [
        ['a', 'rifleman'],
        ['b', template, north, changes],
      ],
      { scenery },
    );
  const needed = (game) => totalOf(targetOf(game, 'a', 'b').terms);

  test.each([
    ['a person in the first increment', 'rifleman', 30, {}, 15],
    ['a person in the second', 'rifleman', 32, {}, 20],
    ['a creature two Sizes smaller', 'rifleman', 20, { size: 3 }, 21],
    ['a parked car, five Sizes larger', 'car', 28, {}, 0],
    ['a moving car, twice as far', 'car', 28, { speed: 59 }, 5],
    ['a fast car, three times as far', 'car', 28, { speed: 60 }, 10],
  ])('%s', (_, template, north, changes, target) => {
    expect(needed(shot(template, north, changes))).toBe(target);
  });

  test('a low wall is 5 harder, and a house or too long a range refuses the shot', () => {
    expect(needed(shot('rifleman', 20, {}, wall('barrier', 'm', [198, 190], [203, 190])))).toBe(20);
    expect(targetOf(shot('rifleman', 20, {}, [building('tile', [195, 188, 10, 4])]), 'a', 'b').refusal).toBe(
      'Behind House',
    );
    expect(
      targetOf(shot('rifleman', -199, {}).edit('a', 'weapons', [{ ...RIFLE, range: 197 }]), 'a', 'b').refusal,
    ).toBe('Out of range');
  });

  test('a skill of 12 needs a 3 against 15, and a natural 1 fumbles against anything', () => {
    expect(targetOf(shot('rifleman', 20), 'a', 'b').note).toMatch(/^90%/);
    expect(fire(shot('rifleman', 20), 'a', 'b').roll(2).log().at(-1)).toMatch(/Miss$/);
    expect(fire(shot('rifleman', 20), 'a', 'b').roll(3).log().at(-1)).toMatch(/Hit$/);
    expect(fire(shot('car', 10), 'a', 'b').roll(1).log().at(-1)).toMatch(/Fumble$/);
  });

  test('a modifier for one roll counts once', () => {
    const game = shot('rifleman', 20).edit('a', 'modifiers', [
      { label: 'Glare', amount: -5, roll: 'attack', once: true },
    ]);
    expect(fire(game, 'a', 'b').roll(7).log().at(-1)).toMatch(/Miss$/);
    expect(sheetOf(game, 'a').modifiers).toEqual([]);
  });

  test('someone who walked counts as moving until their next turn, and a run takes the attack', () => {
    const game = shot('rifleman', 40).move('a', 'walk', 'run', ahead(20));
    expect(game.offer('a', 'attack').refusal).toBe('Action spent');
    expect(totalOf(targetOf(game.act('a', 'end-turn'), 'b', 'a').terms)).toBe(20);
    expect(totalOf(targetOf(game.act('b', 'end-turn').act('a', 'end-turn'), 'b', 'a').terms)).toBe(15);
  });
});

test('a lost turret is fixed forward, and a lost gun cannot fire', () => {
  const game = fight([
    ['a', 'tank'],
    ['behind', 'car', -20],
    ['ahead', 'car', 20],
  ]);
  expect(targetOf(game, 'a', 'behind').refusal).toBeUndefined();
  lose(game, 'a', 1);
  expect([targetOf(game, 'a', 'behind').refusal, targetOf(game, 'a', 'ahead').refusal]).toEqual([
    'Out of arc',
    undefined,
  ]);
  lose(game, 'a', 0, 'weapons');
  expect([0, 1].map((weapon) => targetOf(game, 'a', 'ahead', weapon).refusal)).toEqual(['Lost', undefined]);
});

test('players see their own damage roll, but not an enemy’s soak or boxes', () => {
  const game = duel({}, 'car', { size: 15, toughness: 0.5 });
  hit(game, 11);
  const line = audienceOf(game).view().all('log').at(-1);
  expect(line.verdict.text).toBe('Superficial damage');
  expect(line.sums.map(({ total }) => total)).toEqual([{ label: 'damage', value: 15 }]);
});

test('a plan names who could fire on its stop, and no facing, since armour is the same all round', () => {
  const game = duel({}, 'rifleman');
  const { id, input } = game.ruleset.offers(game.state, game.unit('a')).find((offer) => offer.input.kind === 'move');
  const { threats } = previewOf(game, 'a', id, input.gaits[0].id, ahead(1)).fire;
  expect(threats).toEqual([{ unit: 'b', worth: expect.any(Number) }]);
});
