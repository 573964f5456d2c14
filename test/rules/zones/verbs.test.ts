import { expect, test } from 'vitest';
import { rectangle } from '../../../src/geometry/polygon';
import { zones } from '../../../src/rules/zones';
import { withVerbAt } from '../../support/script';
import { foe, unit, ZoneTable } from '../../support/zones';

const opened = (template = 'gun-truck', more = {}) =>
  new ZoneTable([unit('us', template, 10.5, more), foe('them', 'gun-truck', 50.5)]);
const apply = (game, verb) => game.run({ type: 'verb', units: ['us'], verb });
const mine = (amount, facing = 'front') => ({ kind: 'damage', amount, facing, ignoresArmour: false, cause: 'a mine' });

const withArea = (game, verb) => withVerbAt(game, rectangle({ x: 30, y: 10 }, 20, 4, 0), 'us', verb);

test('damage meets the armour of its facing, and the excess is added to the critical', () => {
  expect(apply(opened(), mine(9)).log().at(-1)).toBe('us is struck on the front by a mine: Armour holds');
  const game = apply(opened(), mine(9, 'rear')).roll(8);
  expect(game.sheet('us').harm.criticals).toEqual(['Mount sheared']);
  expect(zones.howHurt(game.sheet('us'))).toBe(0.2);
});

test('someone on foot is hit in the body, and healed in Wounds', () => {
  const game = apply(opened('warden', { crew: [{ armour: { body: 2 } }] }), mine(8));
  expect(zones.howHurt(game.sheet('us'))).toBe(0.5);
  expect(apply(game, { kind: 'heal', amount: 4 }).sheet('us').crew[0].taken).toBe(2);
});

test('a repair puts out a fire before it restores Speed', () => {
  const game = apply(opened('gun-truck', { harm: { burning: true, slowed: 2 } }), { kind: 'heal', amount: 2 });
  expect(game.sheet('us').harm).toMatchObject({ burning: false, slowed: 1 });
});

test('a Fast vehicle is set to at most the 3 zones of a Run', () => {
  expect(apply(opened(), { kind: 'set-speed', cells: 9 }).sheet('us').turn.pace).toBe(3);
});

test.each([
  [45, false],
  [46, true],
])('a test of control is Pilot +0: with 45, a roll of %i', (roll, wild) => {
  expect(apply(opened(), { kind: 'test-control', cause: 'the ice' }).roll(roll).sheet('us').harm.wild).toBe(wild);
});

test('a vehicle that an area stops goes no further, and does not ram', () => {
  const game = withArea(opened(), { kind: 'set-speed', cells: 0 }).ram('us', 'them');
  expect(game.prompt).toBeUndefined();
  expect(Math.abs(game.unit('us').pose.x - 30)).toBeLessThan(3);
});

test('a ram goes on from an area, through a restart', () => {
  const game = withArea(opened(), { kind: 'test-control', cause: 'the ice' }).ram('us', 'them');
  expect([game.asked, game.unit('us').pose.x < 32]).toEqual(['us: Control Test', true]);
  expect([game.reload().roll(1).asked, game.unit('us').pose.x > 42]).toEqual(['us: Ram', true]);
});

test('someone on foot whom the GM marks as about to evade does not hold up the turn', () => {
  const game = opened('warden').go('us', 12.5).edit('us', 'turn.willEvade', true);
  expect(game.end().state.fight.active).toBe('them');
});
