import { expect, test } from 'vitest';
import { keysOf } from '../../src/autopilot/results';
import { gameOf, simulate, whyNotSimulate } from '../../src/autopilot/simulation';
import { speedBands } from '../../src/rules/speed-bands';
import { DEFAULT_SIDES, withSide } from '../../src/world/sides';
import { fight } from '../support/speed-bands';

const PARKED = { characteristics: { agility: '0' }, hardpoints: [] };
const car = (id, r) => ({ id, template: 'car', q: 30, r, sheet: PARKED });
const scene = (...units) => fight({ size: 60, units });
const resultsOf = (game, runs = 1) => [...simulate(speedBands, game.state.dump(), runs, 1)].at(-1);
const script = (game, change) => game.run({ type: 'script', change });
const event = (game, when, ...effects) =>
  script(game, { kind: 'event', event: { id: 'e', when, effects, repeats: false } });
const REVEAL = { kind: 'reveal', what: { kind: 'unit', id: 'wave' } };
const survives = (round) => ({
  kind: 'goal',
  goal: {
    id: 'g',
    side: 'party',
    result: 'wins',
    who: { kind: 'unit', id: 'a' },
    all: false,
    feat: { kind: 'survives', round },
    secret: false,
    ending: 'Dawn comes',
  },
});

/** Nobody can move or fire, so only the script changes anything. */
function standOff() {
  const game = scene(car('a', 30), car('b', 20), car('wave', 10));
  game.run({ type: 'order', units: ['a', 'b', 'wave'], order: { kind: 'hold' } });
  return game.run({ type: 'hide-group', units: ['wave'], hidden: true });
}

/** The round in which the hidden unit first takes part, if it does by round 6. */
function roundOfWave({ state }) {
  const game = gameOf(speedBands, state.dump(), 1, 1);
  const now = game.table.state;
  while (now.get('unit', 'wave').hidden && now.fight.round <= 6 && !game.isOver) game.step();
  return now.get('unit', 'wave').hidden ? null : now.fight.round;
}

test('a hidden unit comes out in round 2, unless an event is to bring it out', () => {
  expect(roundOfWave(standOff())).toBe(2);
  expect(roundOfWave(event(standOff(), { kind: 'round', round: 4 }, REVEAL))).toBe(4);
});

test('the GM says yes, and presses no button', () => {
  expect(roundOfWave(event(standOff(), { kind: 'round', round: 3 }, { kind: 'ask', text: 'Now?' }, REVEAL))).toBe(3);
  expect(roundOfWave(event(standOff(), { kind: 'button', label: 'Now' }, REVEAL))).toBeNull();
});

test('a run waits for enemies that a later round brings on', () => {
  const game = event(standOff(), { kind: 'round', round: 4 }, REVEAL).run({ type: 'remove', unit: 'b' });
  expect(roundOfWave(game)).toBe(4);
});

test('what the first round’s event has done is not done again when initiative is rolled afresh', () => {
  const game = standOff().run({ type: 'fight', on: false });
  event(game, { kind: 'round', round: 1 }, { kind: 'say', text: 'Go!' }).run({ type: 'fight', on: true });
  expect(game.log()).toContain('Go!');
  const { state } = gameOf(speedBands, game.state.dump(), 1, 1).table;
  expect(state.all('log').filter(({ says }) => says[0] === 'Go!')).toEqual([]);
});

test('a run ends by a goal, and says so', () => {
  const results = resultsOf(script(standOff(), survives(3)), 2);
  expect(results).toMatchObject({ finished: 2, wins: { party: 2, foe: 0 }, draws: 0 });
  expect(results.endings).toEqual([{ winner: 'party', why: 'goal', text: 'Dawn comes', runs: 2 }]);
});

test('a goal is something to try, even with no foes', () => {
  expect(whyNotSimulate(script(scene(car('a', 30)), survives(3)).state.dump())).toBeNull();
});

test('a further side’s wins and losses go by its name', () => {
  const game = scene(car('a', 30), { id: 'b', q: 30, r: 24 });
  game.run({ type: 'sides', change: { kind: 'add', side: 'x1', name: 'Road Police', hostileTo: ['party'] } });
  game.run({ type: 'sides', change: { kind: 'join', side: 'x1', units: ['b'] } });
  const { wins, losses, endings } = resultsOf(game);
  expect(wins).toEqual({ party: 0, foe: 0, 'road-police': 1 });
  expect(losses.map(({ side }) => side)).toEqual(['party', 'road-police']);
  expect(endings).toEqual([{ winner: 'road-police', why: 'field', text: 'Road Police hold the field', runs: 1 }]);
});

test('no two sides have the same key, whatever they are called', () => {
  const names = ['Foe!', 'Милиция', '???', 'Red Team', 'red-team'];
  const sides = names.reduce((all, name, n) => withSide(all, { id: `s${n}`, name, hostileTo: [] }), DEFAULT_SIDES);
  expect([...keysOf(sides).values()].slice(3)).toEqual(['foe-2', 'милиция', 'side', 'red-team', 'red-team-2']);
});
