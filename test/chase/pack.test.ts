import { describe, expect, test } from 'vitest';
import { onLastChance, packOf, standingsOf } from '../../src/chase/standings';
import { outcomeOf } from '../../src/engine/commands/fight';
import { roadChase } from '../../src/rules/road-chase';
import { chase } from '../support/chase';

/** Riders at a standstill, after a first round in which nobody moved. */
function inRoundTwo(places, options = {}) {
  const units = Object.entries(places).map(([id, [q, r = 0]]) => ({ id, q, r, side: 'party' }));
  const game = chase({ ...options, units });
  for (const { id } of units) game.act(id, 'end-turn');
  return game;
}

const put = (game, unit, q) => game.run({ type: 'place', unit, at: { x: q, y: 0, heading: 90 } });
const pass = (game) => game.act(game.state.fight.active, 'end-turn');

test('the first round is in order of a Cool or Vigilance check', () => {
  const game = chase({ units: [{ id: 'a' }, { id: 'b', q: 3 }, { id: 'c', q: 6 }] }).typeDice();
  game.run({ type: 'fight', on: false }).run({ type: 'fight', on: true });
  // Each rolls a Proficiency die and an Ability die: one success; two; one with an advantage.
  game.rollEach([2, 1], [4, 1], [7, 1]);
  expect(game.state.fight.order).toEqual(['b', 'c', 'a']);
});

test('from round 2, whoever is the most hexes from the head acts next', () => {
  const game = inRoundTwo({ head: [30], middle: [20], rear: [10] });
  expect(standingsOf(game.state, packOf(game.state)).map(({ unit, behind }) => [unit.id, behind])).toEqual([
    ['rear', 20],
    ['middle', 10],
    ['head', 0],
  ]);
  expect(game.state.fight).toMatchObject({ round: 2, active: 'rear' });
  expect(pass(put(game, 'rear', 40)).state.fight.active).toBe('middle');
});

test('a tie goes to the longest wait', () => {
  // Both are 20 hexes from the head.
  expect(inRoundTwo({ head: [30], left: [11, -1], right: [10, 1] }).state.fight.active).toBe('left');
  expect(inRoundTwo({ head: [30], right: [10, 1], left: [11, -1] }).state.fight.active).toBe('right');
});

test('two that stand level at the back are left behind in turn, and do not keep the others waiting', () => {
  const game = inRoundTwo({ head: [30], middle: [20], left: [11, -1], right: [10, 1] });
  for (const id of ['left', 'right']) {
    expect(game.state.fight.active).toBe(id);
    expect(pass(game).offer(id, 'end-turn').warning).toBe(`${id} is still rearmost, and will be left behind.`);
    expect(pass(game).prompt.question.title).toBe(`${id} is left behind`);
    game.choose('confirm');
  }
  expect(game.state.fight.active).toBe('middle');
});

test('one that draws level at the back while under way lets the other go next', () => {
  const game = pass(inRoundTwo({ head: [30], left: [11, -1], rear: [5] }));
  put(game, 'rear', 10).edit('rear', 'vehicle.speed', 1);
  expect(game.offer('rear', 'end-turn').warning).toBeUndefined();
  expect(pass(game).state.fight.active).toBe('left');
});

test('a round is as many Activations as there are participants', () => {
  const game = inRoundTwo({ a: [0], b: [2], c: [4] });
  const rounds = [6, 8, 10].map((q) => pass(put(game, game.state.fight.active, q)).state.fight.round);
  expect(rounds).toEqual([2, 2, 3]);
});

describe('one who would act a third time running', () => {
  const straggling = () => pass(inRoundTwo({ head: [30], middle: [20], rear: [10] }));

  test('is warned during its second', () => {
    expect(onLastChance(inRoundTwo({ head: [30], rear: [10] }).state)).toBeNull();
    const game = straggling();
    expect([onLastChance(game.state), game.offer('rear', 'end-turn').warning]).toEqual([
      'rear',
      'rear is still rearmost, and will be left behind.',
    ]);
    expect(put(game, 'rear', 21).offer('rear', 'end-turn').warning).toBeUndefined();
  });

  test('is a casualty once the GM confirms it', () => {
    const game = pass(straggling());
    expect(game.prompt).toMatchObject({ unit: null, question: { title: 'rear is left behind' } });
    expect(game.choose('confirm').state.fight).toMatchObject({ order: ['middle', 'head'], active: 'middle' });
  });

  test('acts again if the GM spares it', () => {
    expect(pass(straggling()).choose('spare').state.fight.active).toBe('rear');
  });
});

test('with one participant left, the rule is off', () => {
  const game = inRoundTwo({ alone: [0] });
  expect([pass(pass(pass(game))).prompt, game.state.fight.active]).toEqual([undefined, 'alone']);
});

test('a latecomer enters beside the rearmost rider, at that rider’s Speed', () => {
  const game = inRoundTwo({ head: [30], rear: [10] }).edit('rear', 'vehicle.speed', 2);
  game.run({ type: 'add', template: 'raider', side: 'foe', at: { x: 60, y: 0, heading: 0 } });
  const { pose, sheet } = game.state.all('unit').find(({ name }) => name === 'Raider');
  expect([Math.hypot(pose.x - 10, pose.y), pose.heading, sheet.vehicle.speed]).toEqual([expect.closeTo(1), 90, 2]);
});

test.each([
  ['disabled', { sheet: { vehicle: { trauma: 99 } } }],
  ['on foot', { template: 'walker' }],
])('a latecomer passes over a rider who is %s', (_, stranded) => {
  const game = chase({
    units: [
      { id: 'head', q: 40, speed: 3 },
      { id: 'rear', side: 'party', ...stranded },
    ],
  });
  game.run({ type: 'add', template: 'raider', side: 'foe', at: { x: 60, y: 0, heading: 0 } });
  const { pose, sheet } = game.state.all('unit').find(({ name }) => name === 'Raider');
  expect([Math.hypot(pose.x - 40, pose.y), sheet.vehicle.speed]).toEqual([expect.closeTo(1), 3]);
});

describe('one who was on the road already is no latecomer', () => {
  const ambush = () =>
    chase({
      units: [
        { id: 'rider', speed: 3 },
        { id: 'rear', side: 'party', q: -30, speed: 2 },
        { id: 'foe', q: 10, speed: 0 },
      ],
    });
  const hidden = (game, on) => game.edit('foe', 'hidden', on, 'profile');
  const whereabouts = (game) => [
    game.state.fight.order.includes('foe'),
    game.stance('foe').q,
    game.unit('foe').sheet.vehicle.speed,
  ];

  test('when it is struck while hidden', () => {
    const game = hidden(ambush(), true).typeDice().act('rider', 'mandatory');
    expect(whereabouts(game.choose('take').roll(20).roll(20).choose('0'))).toEqual([true, 10, 0]);
  });

  test('when the GM reveals it, even if it was hidden before the chase began', () => {
    const game = hidden(ambush().run({ type: 'fight', on: false }), true).run({ type: 'fight', on: true });
    expect(whereabouts(hidden(game, false))).toEqual([true, 10, 0]);
  });

  test('when its rider recovers', () => {
    expect(whereabouts(ambush().edit('foe', 'rider.wounds', 99).edit('foe', 'rider.wounds', 0))).toEqual([true, 10, 0]);
  });
});

test('the chase ends when a player reaches the destination row, or none is left, and the GM may play on', () => {
  const game = chase({ route: { length: 2 }, units: [{ id: 'rider' }, { id: 'foe', q: 45 }] });
  expect(outcomeOf(put(game, 'rider', 29).state, roadChase)).toBeNull();
  expect(outcomeOf(put(game, 'rider', 30).state, roadChase)).toBe('rider reaches the destination');
  expect(pass(game).state.fight.active).toBe('foe');
  const lost = chase({ units: [{ id: 'rider' }] });
  expect(outcomeOf(lost.edit('rider', 'rider.wounds', 99).state, roadChase)).toBe('No rider is left in the chase');
});
