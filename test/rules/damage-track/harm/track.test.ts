import { describe, expect, test } from 'vitest';
import { damageTrack } from '../../../../src/rules/damage-track';
import { cardOf, deal, fight, sheetOf } from '../../../support/damage-track';

const lone = (changes = {}, template = 'car') => fight([['car', template, 0, changes]]);
const rowsOf = (game) => cardOf(game, 'car').diagram.rows;
const lostIn = (game) => cardOf(game, 'car').diagram.systems.flatMap(({ name, lost }) => (lost ? name : []));

describe('the track', () => {
  test.each([
    [5, [0, 1, 1]],
    [7, [1, 1, 1]],
    [10, [1, 2, 2]],
    [20, [6, 7, 7]],
    [30, [15, 15, 15]],
  ])('of Size %i has rows of %j', (size, rows) => {
    expect(rowsOf(lone({ size })).map(({ boxes }) => boxes.length)).toEqual(rows);
  });

  test('of a car reads 0, −10, −10, −25, −25', () => {
    const texts = rowsOf(lone()).flatMap(({ boxes }) => boxes.map(({ text }) => text));
    expect(texts).toEqual(['0', '−10', '−10', '−25', '−25']);
  });

  test.each([
    [1, 22],
    [2, 12],
    [3, 12],
    [4, -3],
  ])('with %i marked, takes the deepest box’s penalty off a Drive of 12 and a roll of 10', (damage, total) => {
    const game = lone({ damage });
    game.act('car', 'call-test', { kind: 'form', values: game.offer('car', 'call-test').input.initial }).roll(10);
    expect(game.lastSum().total.value).toBe(total);
  });

  test('may have fewer boxes than its Size gives, as a balloon does', () => {
    expect(rowsOf(lone({ size: 20, boxes: 4 })).map(({ boxes }) => boxes.length)).toEqual([1, 1, 2]);
  });

  test('is a creature’s below Size 5, unless the sheet says otherwise', () => {
    expect(rowsOf(lone({ size: 4 })).map(({ label }) => label)).toEqual(['Wounds', 'Stuns']);
    expect(rowsOf(lone({ size: 4, scale: 'vehicle' })).map(({ boxes }) => boxes.length)).toEqual([0, 0, 1]);
  });

  test.each([
    ['minor', 1, 4],
    ['minor', 2, 5],
    ['minor', 4, 5],
    ['minor', 6, 6],
    ['major', 1, 5],
    ['major', 6, 10],
  ])('with 4 marked, %s %i leaves %i', (type, levels, marked) => {
    expect(sheetOf(deal(lone({ size: 30, damage: 4 }), 'car', type, levels), 'car').damage).toBe(marked);
  });

  test('destroys the vehicle at its last box, with no checks', () => {
    const game = deal(lone({ speed: 40 }), 'car', 'major', 9);
    expect(game.prompt).toBeUndefined();
    expect(sheetOf(game, 'car')).toMatchObject({ damage: 5, speed: 0 });
    expect(damageTrack.canAct(game.unit('car'))).toBe(false);
  });
});

describe('system checks', () => {
  test('at the end of the first row, 14 holds and 15 is lost', () => {
    expect(lostIn(deal(lone(), 'car', 'major', 1).roll(14, 15, 1, 20))).toEqual(['Wheels', 'Fuel tank']);
  });

  test('at the end of the second row, 9 holds and 10 is lost', () => {
    expect(lostIn(deal(lone({ damage: 2 }), 'car', 'major', 1).roll(10, 9, 9, 9))).toEqual(['Engine']);
  });

  test('are not made in the middle of a row', () => {
    expect(deal(lone({ damage: 1 }), 'car', 'major', 1).prompt).toBeUndefined();
  });

  test('are made for each row that one hit completes, by the systems that still work', () => {
    const game = deal(lone(), 'car', 'major', 3).roll(15, 14, 14, 14).roll(9, 10, 9);
    expect(lostIn(game)).toEqual(['Engine', 'Controls']);
  });

  test('are not made for an empty row', () => {
    const game = deal(lone({ size: 5 }), 'car', 'major', 1).roll(10, 1, 1, 1);
    expect(game.prompt).toBeUndefined();
    expect(lostIn(game)).toEqual(['Engine']);
  });

  test('add protection to the number: 3 for the main gun and the turret, 2 for the other gun and the engine', () => {
    const game = deal(lone({}, 'tank'), 'car', 'major', 4).roll(17, 17, 15, 18, 16);
    expect(lostIn(game)).toEqual(['Machine gun', 'Tracks', 'Turret']);
  });
});

test.each([
  ['damage', 6, 'Damage: cannot be more than the number of boxes, which is 5.'],
  ['speed', 151, 'Speed: cannot be more than the top speed.'],
  ['size', 0, 'Size must be at least 1.'],
])('a car with %s %i is refused, naming the field', (field, value, refusal) => {
  expect(lone().attempt({ type: 'edit', subject: { kind: 'sheet', id: 'car' }, path: [field], value })).toBe(refusal);
});

test('an enemy’s track, soak and skills stay off its public sheet', () => {
  const sheet = sheetOf(lone({ damage: 2 }), 'car');
  const other = { ...sheet, damage: 3, toughness: 2, driver: { ...sheet.driver, drive: 9 } };
  expect(damageTrack.publicSheet(other)).toEqual(damageTrack.publicSheet(sheet));
  expect(damageTrack.publicSheet(sheet)).toMatchObject({ condition: 'Moderate damage' });
});

test('a row’s checks are logged together, with each system’s roll', () => {
  const game = deal(lone(), 'car', 'major', 1).roll(14, 15, 2, 3);
  expect(game.state.all('log').at(-2).sums).toMatchObject([
    { who: 'd20: Engine 14, Wheels 15, Controls 2, Fuel tank 3', total: { value: 15 } },
  ]);
});
