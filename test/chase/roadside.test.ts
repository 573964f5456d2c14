import { describe, expect, test } from 'vitest';
import { chase, shows } from '../support/chase';
import { ahead, turn } from '../support/table';

test('a roadside enemy takes no turn, and fires once at each player who passes in range', () => {
  const units = [
    { id: 'rider', speed: 2 },
    { id: 'second', r: 1, side: 'party', speed: 2 },
    { id: 'foe', r: -1, speed: 2 },
    { id: 'sniper', template: 'sniper', q: 5, r: 5 },
  ];
  const game = chase({ units });
  for (const id of ['rider', 'second', 'foe'])
    game.act(id, 'mandatory').move(id, 'advance', 'safe', ahead(1)).act(id, 'end-turn');
  expect(game.log().flatMap((line) => line.match(/^sniper attacks (\w+)/)?.[1] ?? [])).toEqual(['rider', 'second']);
  expect(game.state.fight.order).not.toContain('sniper');
});

test.each([
  ['holds its fire at a neutral', 'neutral', 'foe', null, false],
  ['holds its fire on Flee', 'party', 'foe', { kind: 'flee' }, false],
  ['that is neutral holds its fire', 'party', 'neutral', null, false],
  ['that is neutral fires once ordered to attack', 'party', 'neutral', { kind: 'attack' }, true],
])('a roadside shooter %s', (_, passer, side, order, fires) => {
  const units = [
    { id: 'rider', side: passer, speed: 2 },
    { id: 'sniper', template: 'sniper', side, q: 6, r: -4 },
  ];
  const game = chase({ units }).run({ type: 'order', units: ['sniper'], order });
  const log = game.act('rider', 'mandatory').log();
  expect(log.some((line) => line.startsWith('sniper attacks'))).toBe(fires);
});

test('a roadside enemy who is down does not fire', () => {
  const units = [
    { id: 'rider', speed: 2 },
    { id: 'sniper', template: 'sniper', q: 6, r: -4, sheet: { rider: { wounds: 5 } } },
  ];
  const game = chase({ units }).act('rider', 'mandatory');
  expect([game.stance('rider').q, game.log().some((line) => line.startsWith('sniper attacks'))]).toEqual([10, false]);
});

/** The sniper is at x = 4, and 4 rows from the rider's lane. */
function sniped({ others = [], laid = 5, ...rider }) {
  const sniper = { id: 'sniper', template: 'sniper', q: 6, r: -4 };
  return chase({ laid, units: [{ id: 'rider', ...rider }, sniper, ...others] })
    .typeDice()
    .act('rider', 'mandatory');
}

describe('its shot', () => {
  test('is held while the rider is still closing, and then taken from the nearest point', () => {
    const game = sniped({ q: -8, speed: 2 });
    expect([game.stance('rider').q, game.prompt]).toEqual([2, undefined]);
    game.move('rider', 'advance', 'safe', ahead(10));
    expect([game.stance('rider').q, game.prompt.question.detail]).toEqual([4, expect.stringContaining('Short range')]);
  });

  test('is taken as soon as a closing rider turns away', () => {
    const game = sniped({ q: -2, speed: 1 }).move('rider', 'advance', 'safe', [turn(1), ...ahead(3)]);
    expect([game.stance('rider'), game.prompt.question.title]).toEqual([
      { q: 3, r: 0, facing: 2 },
      'sniper: Rifle at rider',
    ]);
  });

  test('does not shorten a move that it misses', () => {
    expect(shows(sniped({ speed: 3 })).stance('rider').q).toBe(15);
    const game = shows(sniped({ q: -10, speed: 2 }).move('rider', 'advance', 'safe', [...ahead(10), turn(1)]));
    expect([game.stance('rider'), game.offer('rider', 'advance').note]).toEqual([
      { q: 10, r: 0, facing: 2 },
      'Second manoeuvre',
    ]);
  });
});

describe('a vehicle that it disables stops where it was shot', () => {
  const sheet = { vehicle: { trauma: 20, hullThreshold: 20 } };
  const ending = (game) => [game.stance('rider').q, game.prompt, game.log().at(-1)];
  const stoppedAt = (q) => [q, undefined, 'rider grinds to a halt: Disabled'];

  test('short of a crash', () => {
    expect(ending(shows(sniped({ speed: 3, sheet, others: [{ id: 'foe', q: 5 }] }), 'S'))).toEqual(stoppedAt(4));
  });

  test('short of a new tile, with no terrain check', () => {
    expect(ending(shows(sniped({ speed: 3, sheet, laid: 0 }), 'S'))).toEqual(stoppedAt(4));
  });

  test('in an Advance', () => {
    const game = sniped({ q: -10, speed: 2, sheet }).move('rider', 'advance', 'safe', ahead(10));
    expect(ending(shows(game, 'S'))).toEqual(stoppedAt(4));
  });

  test('by a critical', () => {
    const strained = { vehicle: { strain: 10, strainThreshold: 10 } };
    expect(ending(shows(sniped({ speed: 3, sheet: strained }), '!').roll(1))).toEqual(stoppedAt(4));
  });

  test('or a hex on, if it was passing through an ally', () => {
    const others = [{ id: 'ally', q: 4, side: 'party' }];
    expect(ending(shows(sniped({ speed: 3, sheet, others }), 'S'))).toEqual(stoppedAt(5));
  });
});
