import { expect, test } from 'vitest';
import { rectangle } from '../../../src/geometry/polygon';
import { segments } from '../../../src/rules/segments';
import { withVerbAt } from '../../support/script';
import { duel, north } from '../../support/segments';
import { ahead } from '../../support/table';

const opened = (template = 'warden') => duel(template, 'warden', -12);
const apply = (game, verb) => game.run({ type: 'verb', units: ['us'], verb });
const mine = (amount, ignoresArmour = false) => ({
  kind: 'damage',
  amount,
  facing: 'front',
  ignoresArmour,
  cause: 'a mine',
});

const withArea = (game, hexes, verb) => withVerbAt(game, rectangle(north(hexes), 0.5, 0.5, 0), 'us', verb);

test.each([
  [false, 6],
  [true, 18],
])('damage of 18 meets Resilience 12, unless it ignores armour: %s', (ignoresArmour, lost) => {
  const game = apply(opened(), mine(18, ignoresArmour)).roll(5).roll(2);
  expect([game.sheet('us').damage.s2, game.destroyed('us')]).toEqual([lost, []]);
  expect(segments.howHurt(game.sheet('us'))).toBeCloseTo(lost / 120);
});

test('a 6 on the chronicle die is a critical', () => {
  expect(apply(opened(), mine(13)).roll(6).roll(1).roll(4).destroyed('us')).toEqual(['Legs']);
});

test('someone on foot loses Vigour, and is down at twice what they had', () => {
  const game = apply(opened('trooper'), mine(5));
  expect([game.sheet('us').crew[0].lost, segments.howHurt(game.sheet('us'))]).toEqual([3, 0.25]);
});

test('healing mends the worst segment first, and not one that is lost', () => {
  const game = duel('warden', 'warden', -12, { us: { damage: { s1: 5, s2: 10, s3: 30 } } });
  expect(apply(game, { kind: 'heal', amount: 12 }).sheet('us').damage).toMatchObject({ s1: 3, s2: 0, s3: 30 });
});

test('a set speed limits the move until the turn ends', () => {
  const game = apply(opened(), { kind: 'set-speed', cells: 2 });
  const longest = () => game.offer('us', 'move').input.gaits[0].max;
  expect(longest()).toBe(2);
  game.nextRound();
  expect(longest()).toBe(6);
});

test.each([
  ['warden', { prone: true }],
  ['kestrel', { flight: 'falling' }],
  ['bombard', { slowedTo: 0 }],
])('a %s that fails Piloting 3 loses control', (template, state) => {
  const tested = (successes) => apply(opened(template), { kind: 'test-control', cause: 'the ice' }).score(successes);
  expect(tested(2).sheet('us').state).toMatchObject(state);
  expect(tested(3).sheet('us').state).not.toMatchObject(state);
});

test('a mech that falls in an area goes no further', () => {
  const game = withArea(opened(), 2, { kind: 'lose-control', cause: 'the oil' }).move('us', 'move', 'move', ahead(5));
  expect(game.unit('us').pose).toMatchObject(north(2));
});

test('a craft takes off only after the area on its runway', () => {
  const landed = duel('kestrel', 'warden', -12, { us: { state: { flight: 'landed' } } });
  const game = withArea(landed, 4, { kind: 'test-control', cause: 'the ice' }).move(
    'us',
    'take-off',
    'move',
    ahead(15),
  );
  expect(game.unit('us').pose).toMatchObject({ ...north(4), altitude: 0 });
  expect(game.reload().score(3).unit('us').pose).toMatchObject({ ...north(15), altitude: 1 });
});
