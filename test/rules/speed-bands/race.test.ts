import { expect, test } from 'vitest';
import { speedBands } from '../../../src/rules/speed-bands';
import { templateOf } from '../../../src/rules/speed-bands/templates';
import { chase } from '../../support/chase';
import { at, person } from '../../support/speed-bands';
import { ahead, turn } from '../../support/table';

// A battletank with Agility 40 and no skill. Tile 0 ends at hex 9 of row 0.
function race({ band = 'cruising', others = [], laid = 0, ...unit } = {}) {
  const tank = {
    id: 'tank',
    template: 'tank',
    q: 2,
    sheet: { ...at(band, 12), crew: [person('Driver', 'operator')] },
    ...unit,
  };
  return chase({ ruleset: speedBands, templates: templateOf, laid, units: [tank, ...others] }).typeDice();
}

test('the terrain check is Operate with the speed modifier, at −10 for each enemy within 10 hexes', () => {
  const others = [4, 10, 11].map((hexes) => ({
    id: `foe ${hexes}`,
    template: 'bike',
    q: 9 - hexes - Number(hexes === 4),
    r: hexes === 4 ? 1 : 0,
  }));
  const game = race({ band: 'fast', others }).move('tank', 'steer', 'fast', ahead(15)).roll(50).roll(6, 2);
  expect(game.lastSum().total.value).toBe(40 - 10 - 20);
});

test('a racer that lay hidden stays where it was when it is revealed', () => {
  const others = [
    { id: 'lurker', template: 'bike', q: 8 },
    { id: 'last', template: 'bike', q: -6, side: 'party' },
  ];
  const game = race({ others });
  game.seats[0].ownDice = false;
  game.run({ type: 'fight', on: false }).edit('lurker', 'hidden', true, 'profile');
  game.run({ type: 'fight', on: true }).edit('lurker', 'hidden', false, 'profile');
  expect([game.stance('lurker').q, game.state.fight.order.includes('lurker')]).toEqual([8, true]);
});

test.each([
  [30, 'tank', 0, false],
  [20, 'tank', 1, false],
  [1, 'tank', 2, false],
  [59, null, 0, false],
  [60, null, 1, false],
  [79, null, 1, false],
  [80, null, 2, true],
])(
  'against 40, a roll of %i is picked by %s, with %i extras, and a blockage: %s',
  (rolled, picker, extras, blocked) => {
    const { prompt } = race().move('tank', 'steer', 'cruising', ahead(12)).roll(rolled).roll(6, 2);
    expect([prompt.unit, prompt.question.extras.length]).toEqual([picker, extras]);
    expect(prompt.question.extras.every((kinds) => kinds.includes(picker ? 'ramp' : 'rubble'))).toBe(true);
    expect(prompt.question.options[0].tile.features.length > 0).toBe(blocked);
  },
);

test('after a tile, a Steer goes back to its driver with what is left of its band', () => {
  const game = race().move('tank', 'steer', 'cruising', ahead(12)).roll(40).roll(6, 6);
  expect(game.offer('tank', 'steer').input.gaits[0]).toMatchObject({ id: 'cruising', min: 3, max: 8 });
  game.move('tank', 'steer', 'cruising', [turn(1), ...ahead(3)]);
  expect(game.unit('tank').sheet).toMatchObject({
    motion: { distance: 10 },
    crew: [{ turn: { halfActions: 1 } }],
    turn: { rest: null },
  });
});

test('after a tile, a coast goes on by itself', () => {
  expect(race().act('tank', 'end-turn').roll(40).roll(6, 6).stance('tank').q).toBe(14);
});

test('a coast glances off a barrier, and leaving the road is an Operate test', () => {
  expect(race({ facing: 2, laid: 3 }).act('tank', 'end-turn').stance('tank')).toEqual({ q: 11, r: 3, facing: 1 });
  const leaving = [...ahead(3), { kind: 'forward', over: 'jump' }, ...ahead(1)];
  const game = race({ facing: 2, laid: 3 }).move('tank', 'steer', 'slow jump', leaving).roll(51).roll(10, 10, 10);
  // 30 + 3 for Slow, less rear armour 12 and Toughness Bonus 6.
  expect([game.stance('tank').r, game.unit('tank').sheet.lost]).toEqual([5, 15]);
});

test('the rearmost acts, and moves each time', () => {
  const game = race({ laid: 5, others: [{ id: 'foe', template: 'bike', q: 60, r: 2 }] })
    .act('tank', 'end-turn')
    .act('foe', 'end-turn');
  expect(game.act('tank', 'end-turn').act('tank', 'end-turn').stance('tank').q).toBe(2 + 3 * 12);
  expect(game.prompt.question.title).toBe('tank is left behind');
});

test.each([
  // Slow tops out at 10 for this tank, so the 9 hexes left of 12 shrink to 7.5.
  ['locked', 7],
  ['destroyed', 0],
])('a vehicle whose running gear is %s as it is fired at from the roadside drives %i hexes more', (motive, more) => {
  const others = [{ id: 'gun', template: 'tank-hunter', q: 4, r: 2 }];
  const game = race({ laid: 2, others }).move('tank', 'steer', 'cruising', ahead(12));
  expect([game.prompt.question.title, game.stance('tank').q]).toEqual([expect.stringContaining('gun'), 5]);
  game.edit('tank', 'harm.motive', motive).roll(90);
  expect(game.stance('tank').q).toBe(5 + more);
});
