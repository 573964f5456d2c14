import { describe, expect, test } from 'vitest';
import { viewOf } from '../../../src/engine/visibility/projection';
import { boxAround } from '../../../src/geometry/polygon';
import { at, fight, person, targetIn, wall } from '../../support/speed-bands';
import { ahead, PLAYER } from '../../support/table';

test.each([
  ['in the open is caught', [], true],
  ['behind a wall is spared', [wall([101.5, 70], [101.5, 95])], false],
])('someone inside a blast and %s', (_, features, caught) => {
  const units = [
    { id: 'truck', template: 'truck' },
    { id: 'target', template: 'rifleman', r: 85 },
    { id: 'bystander', template: 'rifleman', q: 102, r: 85 },
  ];
  const game = fight({ scale: 'm', features, units });
  for (const unit of ['target', 'bystander']) game.run({ type: 'reactions', unit, reactions: 'never' });
  game.typeDice().act('truck', 'attack', { kind: 'target', target: '1.mount0:standard - target' }).roll(5);
  while (game.prompt) game.roll(...game.prompt.question.dice.map(() => 2));
  expect(game.unit('bystander').sheet.crew[0].lost > 0).toBe(caught);
});

// The hauler is 10 m long and the car 4.2 m, so their centres are 7.1 m further apart than they are.
test.each([
  [22, undefined],
  [23, 'Out of range'],
])('a 15 m cone, at a car %i m from centre to centre: %s', (metres, refusal) => {
  const units = [
    { id: 'rig', template: 'rig' },
    { id: 'car', template: 'car', r: 100 - metres },
  ];
  const { attackModes, targets } = fight({ scale: 'm', units }).offer('rig', 'attack').input;
  expect(targets.find(({ id }) => id === '1.mount1:standard - car').refusal).toBe(refusal);
  expect(attackModes.find(({ id }) => id === '1.mount1:standard').arc.range).toBe(5 + 15);
});

test('the rest of a burst is not rolled once its target is a wreck', () => {
  const sheet = { lost: 12, critical: 8, crew: [] };
  const game = fight({
    units: [
      { id: 'carrier', template: 'carrier' },
      { id: 'bike', template: 'bike', r: 97, sheet },
    ],
  });
  game.typeDice().act('carrier', 'attack', { kind: 'target', target: '1.mount0:semi - bike' }).roll(1);
  while (game.prompt) game.roll(...game.prompt.question.dice.map((sides) => (sides === 100 ? 70 : 2)));
  expect(game.log()).toContainEqual(expect.stringContaining('3 hits'));
  expect(game.log().filter((line) => line.startsWith('Autocannon strikes'))).toHaveLength(1);
});

test('before a ram, each player of a shared crew is asked about their own people only', () => {
  const crew = [person('Driver', 'operator', { owner: PLAYER.id }), person('Gunner', 'gunner')];
  const units = [
    { id: 'truck', template: 'truck', sheet: at('slow', 6) },
    { id: 'victim', template: 'carrier', r: 96, sheet: { ...at('slow', 2), crew } },
  ];
  const game = fight({ units }).move('truck', 'run-down', 'slow', ahead(6));
  const asked = () => [game.prompt.question.owner, ...game.prompt.question.options.map(({ id }) => id)];
  expect(asked()).toEqual([PLAYER.id, 'dodge', 'none']);
  game.choose('none');
  expect(asked()).toEqual([null, '1.mount0', 'none']);
});

describe('the card of a rocket', () => {
  const ROCKET = '1.mount0:standard';
  const scene = (r, ...others) =>
    fight({
      scale: 'm',
      units: [{ id: 'truck', template: 'truck' }, { id: 'target', template: 'rifleman', r }, ...others],
    });
  const beside = (side) => ({ id: 'other', template: 'rifleman', q: 102, r: 85, side });
  const shot = (game) => targetIn(game, 'truck', ROCKET, 'target');

  test('outlines 3 m round the target’s footprint', () => {
    const { left, right } = boxAround(shot(scene(85)).area.outline);
    expect(right - left).toBeCloseTo(3 + 0.6 + 3);
  });

  test.each([
    ['a friend', () => scene(85, beside('party')), 'other'],
    ['a neutral', () => scene(85, beside('neutral')), 'other'],
    ['the shooter', () => scene(95), 'truck'],
  ])('names %s in the blast, and is then worth less than holding fire', (_, game, id) => {
    const { area, worth } = shot(game());
    expect(area.caught).toEqual(['target', id]);
    expect(worth).toBeLessThan(0);
  });

  test('is worth more for a second enemy', () => {
    expect(shot(scene(85, beside('foe'))).worth).toBeGreaterThan(shot(scene(85)).worth);
  });

  test('tells a player nothing of a hidden unit in the blast', () => {
    const seen = ({ state, ruleset }) => {
      const view = viewOf({ seat: PLAYER, ruleset, state });
      return ruleset.offers(view, view.get('unit', 'truck')).find(({ id }) => id === 'attack');
    };
    expect(seen(scene(85, beside('foe')).edit('other', 'hidden', true, 'profile'))).toEqual(seen(scene(85)));
  });

  test('counts the rounds left', () => {
    const game = scene(85).typeDice();
    const left = () => game.offer('truck', 'attack').input.attackModes[0].ammunition;
    expect(left()).toBe('4 of 4 rounds');
    game.act('truck', 'attack', { kind: 'target', target: `${ROCKET} - target` }).roll(100);
    expect(left()).toBe('3 of 4 rounds');
  });
});

test('a cone is outlined from the shooter to 15 m past its nose, and a harpoon has no area', () => {
  const units = [
    { id: 'rig', template: 'rig' },
    { id: 'car', template: 'car', r: 85 },
  ];
  const game = fight({ scale: 'm', units });
  const { top, bottom } = boxAround(targetIn(game, 'rig', '1.mount1:standard', 'car').area.outline);
  expect(bottom - top).toBeCloseTo(5 + 15, 1);
  expect(targetIn(game, 'rig', '1.mount0:standard', 'car').area).toBeUndefined();
});
