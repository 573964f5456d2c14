import { describe, expect, test } from 'vitest';
import { answerTo, awaitedUnit, Pilot } from '../../../src/autopilot/pilot';
import { TABLE_SEAT } from '../../../src/engine/store/seat';
import { Feed } from '../../../src/engine/visibility/feed';
import { ARENAS, arena, play } from '../../support/autopilot';
import { band, field, goal, put, reaches, unit } from '../../support/goals';
import { ahead } from '../../support/table';

const END = { type: 'fight', on: false, ending: { winner: 'party', text: '' } };
const deedsOf = (game, id) => game.state.fight.deeds?.[id] ?? {};
const sent = (game) => new Feed(game.table, TABLE_SEAT).snapshot().puts.find(({ kind }) => kind === 'fight').after;
const eventsOf = (game, kind, unit) =>
  game.applied.flatMap(({ events }) => events).filter((event) => event.kind === kind && event.unit === unit);
const lostBy = (game, unit) => eventsOf(game, 'harm', unit).reduce((total, { amount = 0 }) => total + amount, 0);
const damage = (unit, amount) => ({
  type: 'verb',
  units: [unit],
  verb: { kind: 'damage', amount, facing: 'front', ignoresArmour: true, cause: 'a falling rock' },
});

const CRUISING = { motion: { band: 'cruising', distance: 9, run: 20 } };
const duel = (east = 30, mark = 'pickup') =>
  arena('speed bands')([
    { id: 'a', template: 'pickup', sheet: CRUISING },
    { id: 'b', template: mark, east },
  ]);

describe.each(ARENAS.filter(({ onRoad }) => !onRoad))('$title', ({ open, vehicle, mark, moving }) => {
  test('an attacker is credited with its shots and the harm that they do', () => {
    const game = open([
      { id: 'a', template: vehicle, sheet: moving },
      { id: 'b', template: mark, east: 6 },
    ]);
    game.edit('b', 'revealed', true, 'profile');
    play(game, { kind: 'attack' }, 2);
    const shots = eventsOf(game, 'shot', 'a');
    expect(shots.length).toBeGreaterThan(0);
    const { shots: fired, hits = 0, dealt = 0 } = deedsOf(game, 'a');
    expect([fired, hits, dealt]).toEqual([shots.length, shots.filter(({ hit }) => hit).length, lostBy(game, 'b')]);
    expect(deedsOf(game, 'b').taken ?? 0).toBe(dealt);
  });
});

test('a ram is the rammer’s, and what it costs the rammer is nobody’s blow', () => {
  const game = duel(7, 'rig').edit('b', 'revealed', true, 'profile');
  play(game, { kind: 'ram', holdsFire: true });
  expect(lostBy(game, 'a') + lostBy(game, 'b')).toBeGreaterThan(0);
  const [{ rams, dealt = 0, taken = 0 }, struck] = [deedsOf(game, 'a'), deedsOf(game, 'b')];
  expect([rams, dealt, taken]).toEqual([1, lostBy(game, 'b'), lostBy(game, 'a')]);
  expect([struck.rams, struck.dealt]).toEqual([undefined, undefined]);
});

test('a blow keeps its author while the table rolls its damage, and across a restart', () => {
  const game = duel(4, 'rifleman').edit('b', 'revealed', true, 'profile').typeDice();
  const pilot = new Pilot(game.ruleset);
  game.run({ type: 'order', units: ['a'], order: { kind: 'hold' } });
  for (let count = 0; game.ruleset.canAct(game.unit('b')) && count < 80; count++) {
    const { prompt } = game.reload();
    const dice = prompt?.question.dice;
    if (dice) game.roll(...dice.map((sides) => (sides === 100 ? 2 : sides - 1)));
    else if (prompt) game.run({ type: 'answer', prompt: prompt.id, answer: answerTo(prompt.question) });
    else if (awaitedUnit(game.state).id === 'b') game.act('b', 'end-turn');
    else game.run(pilot.next(game.state, game.unit('a'), { kind: 'attack' }).command);
  }
  expect(deedsOf(game, 'a')).toMatchObject({ putOut: 1, dealt: lostBy(game, 'b') });
});

test('the distance is undone with its move, outlasts playing on, and starts afresh with a new fight', () => {
  const game = duel();
  game.move('a', 'steer', 'cruising', ahead(10));
  expect(deedsOf(game, 'a')).toEqual({ driven: 10 });
  expect(deedsOf(game.run({ type: 'undo' }), 'a')).toEqual({});
  game.run({ type: 'redo' }).edit('b', 'harm.destroyed', true).run({ type: 'play-on' });
  game.run(damage('a', 15)).run({ type: 'fight', on: false }).reload();
  expect(sent(game)).toMatchObject({ lasted: 1, deeds: { a: { driven: 10, taken: lostBy(game, 'a') } } });
  expect(game.run({ type: 'fight', on: true }).state.fight.deeds).toBeUndefined();
});

test('the table is not told a foe’s hidden numbers', () => {
  const twins = [15, 16].map((amount) => duel().run(damage('b', amount)).run(END));
  expect(lostBy(twins[1], 'b') - lostBy(twins[0], 'b')).toBe(1);
  expect(sent(twins[0])).toEqual(sent(twins[1]));
  const revealed = duel().edit('b', 'revealed', true, 'profile').run(damage('b', 15)).run(END);
  expect(sent(revealed).deeds.b).toEqual({ taken: lostBy(twins[0], 'b') });
});

test.each([
  [false, { goals: 1 }],
  [true, undefined],
])('a goal is to the credit of whoever met it, unless it is secret (%s)', (secret, deeds) => {
  const game = field({ id: 'a' }, { id: 'b', east: -20 });
  goal(game, unit('a'), reaches(band(game, 'Gate', 70, 80)), { secret });
  expect(sent(put(game, 'a', 75.5).run(END)).deeds.a).toEqual(deeds);
});

test('what a unit did unseen is not counted, and a unit that is out of sight at the end is left out', () => {
  const hide = (game, hidden) => game.edit('b', 'hidden', hidden, 'profile');
  const revealed = () => duel().edit('b', 'revealed', true, 'profile');
  expect(sent(hide(hide(revealed(), true).run(damage('b', 15)), false).run(END)).deeds).toEqual({});
  expect(sent(hide(revealed().run(damage('b', 15)), true).run(END)).deeds).toEqual({});
});
