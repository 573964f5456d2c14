import { describe, expect, test } from 'vitest';
import { commandSchema } from '../../../src/engine/commands/command';
import { MAX_WALLS } from '../../../src/engine/commands/scenery/build';
import { trace } from '../../../src/engine/contract/travel';
import { surroundingsOf } from '../../../src/engine/space/move';
import { featureOf } from '../../../src/engine/space/scenery';
import { sightLine } from '../../../src/engine/space/sight';
import { standsOn } from '../../../src/movement/contact';
import {
  building,
  cliff,
  door,
  glazing,
  numbered,
  prop,
  ramp,
  road,
  smoke,
  traced,
  xyOf,
  zone,
} from '../../../src/world/scenery';
import { chase } from '../../support/chase';
import { BARE_FIGHTS, build, warren } from '../../support/scenery';
import { at, fight } from '../../support/speed-bands';
import { ahead, PLAYER } from '../../support/table';

const PLAIN = { through: [], terrain: null };

describe.each(BARE_FIGHTS)('building in a fight of $title', ({ open }) => {
  test('moves a unit out from under a building, and one undo puts both back', () => {
    const game = open();
    const before = game.snapshot();
    const { x, y } = game.unit('mover').pose;
    game.run(build([{ id: 'house', ...building('tile', [x - 2, y - 2, 4, 4]) }]));
    expect(game.unit('mover').pose).not.toMatchObject({ x, y });
    expect(standsOn(surroundingsOf(game.state, game.unit('mover')), game.stance('mover'))).toBeUndefined();
    expect(game.state.fight).toEqual(before['fight ']);
    expect(game.table.undoSteps().undo.label).toBe('Draw House');
    expect(game.run({ type: 'undo' }).snapshot()).toEqual(before);
  });

  test('leaves a unit where it is under smoke', () => {
    const game = open();
    const { pose } = game.unit('mover');
    expect(game.run(build([{ id: 'smoke', ...smoke(xyOf(pose), 3) }])).unit('mover').pose).toEqual(pose);
  });

  test.each([
    ['the id of a unit', build([{ id: 'mover', ...prop('rock', [5, 5], 1) }]), 'That id is already in use.'],
    ['a place off the map', build([{ id: 'a', ...prop('rock', [500, 5], 1) }]), 'That is off the map.'],
    [
      'a road that runs far past the edge',
      build([{ id: 'a', ...road('street', 3, [5, 5], [9e5, 5]) }]),
      'That is off the map.',
    ],
    [
      'a wall of no length',
      build([{ id: 'a', ...traced([5, 5], [5, 5]) }]),
      'Two corners that are joined cannot be in the same place.',
    ],
    ['one id twice', build([{ id: 'a', ...prop('rock', [5, 5], 1) }], ['a']), 'That names the same thing twice.'],
    ['erasing what is not there', build([], ['mover']), 'That is no longer on the map.'],
    ['nothing', build([]), 'There is nothing to draw or erase.'],
  ])('refuses %s, and changes nothing', (_, command, refusal) => {
    const game = open();
    const before = game.snapshot();
    expect(game.attempt(command)).toBe(refusal);
    expect(game.snapshot()).toEqual(before);
  });

  test('is for the GM alone', () => {
    expect(open().attempt(build([{ id: 'a', ...prop('rock', [5, 5], 1) }]), PLAYER)).toBe('Only the GM can do that.');
  });

  test('the GM renames the map, and shrinking it brings units inside', () => {
    const change = (key, value) => ({ type: 'edit', subject: { kind: 'scene' }, path: [key], value });
    const game = open().run(change('name', 'Ford')).run(change('ground', 'scrub')).run(change('height', 15));
    expect(game.state.scene).toMatchObject({ name: 'Ford', ground: 'scrub', height: 15 });
    expect(game.unit('mover').pose.y).toBeLessThanOrEqual(15);
    expect(game.attempt(change('width', 5000))).toBe('Width must be at most 1000.');
  });
});

test.each([
  ['a coordinate without end', prop('rock', [1e9, 5], 1)],
  ['a prop of 1,000 cells', prop('rock', [5, 5], 1000)],
  ['501 corners', cliff(...Array.from({ length: 501 }, (_, i) => [i, 0]))],
])('a message with %s is not a command', (_, transaction) => {
  expect(commandSchema.safeParse(build([{ id: 'a', ...prop('rock', [5, 5], 1) }])).success).toBe(true);
  expect(commandSchema.safeParse(build([{ id: 'a', ...transaction }])).success).toBe(false);
});

test('a map takes its 50,000th wall and no more, and its walls can still be changed', () => {
  const features = numbered(warren(MAX_WALLS - 1));
  const game = fight({ features, size: 600, units: [{ id: 'tank', q: 105, r: 105 }] });
  game.run(build([{ id: 'last', ...traced([1, 1], [2, 1]) }]));
  expect(game.attempt(build([{ id: 'more', ...traced([1, 2], [2, 2]) }]))).toBe(
    'A map holds at most 50,000 wall segments.',
  );
  game.run(build([{ ...features[0], name: 'Gate' }]));
});

test('building over the whole map is refused, since a unit would have nowhere to go', () => {
  const game = fight({ size: 20, units: [{ id: 'tank', q: 10, r: 10 }] });
  expect(game.attempt(build([{ id: 'a', ...building('flat', [0, 0, 20, 20]) }]))).toBe(
    'That would leave no room for tank.',
  );
});

test('erasing a zone takes it out of the others’ links', () => {
  const square = (id, x) => ({ id, ...zone(id, [x, 0], [x + 5, 0], [x + 5, 5], [x, 5]) });
  const game = fight({
    features: [{ ...square('a', 0), linked: ['b', 'c'] }, square('b', 20), square('c', 40)],
    units: [{ id: 'tank' }],
  });
  expect(game.run(build([], ['b'])).state.get('feature', 'a').linked).toEqual(['c']);
});

describe('a wall across the way', () => {
  const across = (make, band = at('slow', 5)) =>
    fight({ features: [{ id: 'it', ...make([95, 97], [106, 97]) }], units: [{ id: 'tank', sheet: band }] });
  const blocks = (game) => ({
    movement: trace(game.state, game.unit('tank'), ahead(6), PLAIN).halt !== null,
    sight: sightLine(game.state, game.unit('tank'), { x: 100.5, y: 90.5 }).sight === 'blocked',
  });

  test('a door blocks movement and sight only while it is shut', () => {
    const game = across(door);
    expect(blocks(game)).toEqual({ movement: true, sight: true });
    game.run(build([{ ...game.state.get('feature', 'it'), open: true }]));
    expect(blocks(game)).toEqual({ movement: false, sight: false });
    expect(game.table.undoSteps().undo.label).toBe('Open Door');
  });

  test('a window blocks only movement, and a traced wall both', () => {
    expect(blocks(across(glazing))).toEqual({ movement: true, sight: false });
    expect(blocks(across(traced))).toEqual({ movement: true, sight: true });
  });

  test('a tank that coasts into a door goes through, and one that coasts into a traced wall does not', () => {
    const endsAt = (make) => across(make, at('cruising', 10)).act('tank', 'end-turn').unit('tank').pose.y;
    expect(endsAt(door)).toBeLessThan(97);
    expect(endsAt(traced)).toBeGreaterThan(97);
  });
});

describe('building on a rolling road', () => {
  const onRoad = () => chase({ units: [{ id: 'scout', speed: 1 }] });

  test('puts a thing in its tile, where it is in the way until it is erased', () => {
    const game = onRoad().run(build([{ id: '0,0/rock', ...prop('rock', [3, 0], 1) }]));
    const halt = () => trace(game.state, game.unit('scout'), ahead(5), PLAIN).halt;
    expect(game.state.all('feature')).toEqual([]);
    expect(halt()).toEqual({ why: 'contact', obstacle: '0,0/rock' });
    game.run(build([], ['0,0/rock']));
    expect([halt(), featureOf(game.state, '0,0/rock')]).toEqual([null, undefined]);
  });

  test.each([
    ['0,0/a', cliff([0, 0], [3, 3]), 'A rolling road lays its own ground, so cliffs cannot be drawn on it.'],
    ['0,0/a', ramp([20, 0], 1, 1, 90), 'Build on a tile that has been laid.'],
    ['50,0/a', ramp([1000, 0], 1, 1, 90), 'Build on a tile that has been laid.'],
    ['0,0/a', smoke([0, 0], 30), 'On this road, nothing can be more than 20 hexes across.'],
  ])('refuses what it cannot hold, as %s', (id, transaction, refusal) => {
    expect(onRoad().attempt(build([{ id, ...transaction }]))).toBe(refusal);
  });
});
