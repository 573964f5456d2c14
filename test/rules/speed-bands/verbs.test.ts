import { expect, test } from 'vitest';
import { rectangle } from '../../../src/geometry/polygon';
import { speedBands } from '../../../src/rules/speed-bands';
import { withVerbAt } from '../../support/script';
import { at, fight, person, sheetOf } from '../../support/speed-bands';
import { ahead } from '../../support/table';

// A battletank has 45 Integrity, a Toughness Bonus of 6, armour of 28, 18 and 12, and bands up to 10, 15, 20 and 30.
const lone = (sheet = {}, template = 'tank') => fight({ units: [{ id: 'us', template, sheet }] }).typeDice();
const apply = (game, verb) => game.run({ type: 'verb', units: ['us'], verb });
const mine = (amount, facing, ignoresArmour) => ({ kind: 'damage', amount, facing, ignoresArmour, cause: 'a mine' });
const DRIVER = { crew: [person('Driver', 'operator')] };

test.each([
  ['front', false, 30 - 30],
  ['left', false, 30 - 18 - 6],
  ['rear', false, 30 - 12 - 6],
  ['front', true, 30 - 6],
])('30 damage to the %s, ignoring armour: %s, costs %i Integrity', (facing, ignoresArmour, lost) => {
  expect(sheetOf(apply(lone(), mine(30, facing, ignoresArmour)), 'us').lost).toBe(lost);
});

test('damage beyond Integrity is Critical Damage, whose location is rolled', () => {
  const game = apply(lone({ lost: 45 }), mine(8, 'rear', true)).roll(30);
  expect(sheetOf(game, 'us')).toMatchObject({ critical: 2, harm: { leak: true } });
});

test('someone on foot loses Wounds, and is healed of them', () => {
  const game = apply(lone({ crew: [person('Scout')] }, 'rifleman'), mine(13, 'front', false));
  expect(speedBands.howHurt(sheetOf(game, 'us'))).toBe((13 - 4 - 3) / 12);
  expect(sheetOf(apply(game, { kind: 'heal', amount: 4 }), 'us').crew[0].lost).toBe(2);
});

test('healing takes off Critical Damage first, and leaves lasting harm and wrecks alone', () => {
  const healed = (harm) => sheetOf(apply(lone({ lost: 45, critical: 2, harm }), { kind: 'heal', amount: 5 }), 'us');
  expect(healed({ leak: true })).toMatchObject({ lost: 42, critical: 0, harm: { leak: true } });
  expect(healed({ destroyed: true })).toMatchObject({ lost: 45, critical: 2 });
});

test.each([
  [{ lost: 11 }, 11 / 55, 0.25],
  [{ lost: 33 }, 33 / 55, 0.6],
  [{ lost: 45, critical: 30 }, 54 / 55, 0.9],
  [{ harm: { flipped: true } }, 1, 1],
])('a tank with %o is hurt by %d, and looks hurt by %d', (changes, exact, rough) => {
  const sheet = sheetOf(lone(changes), 'us');
  expect([sheet, speedBands.publicSheet(sheet)].map(speedBands.howHurt)).toEqual([exact, rough]);
});

test.each([
  [10, 'working', 'slow', 10],
  [17, 'working', 'fast', 17],
  [99, 'working', 'maximum', 30],
  [17, 'impaired', 'cruising', 15],
  [17, 'destroyed', 'stationary', 0],
])('a speed of %i with Motive Systems %s is %s, at %i', (cells, motive, band, distance) => {
  const game = apply(lone({ harm: { motive } }), { kind: 'set-speed', cells });
  expect([sheetOf(game, 'us').motion.band, speedBands.speedOf(game.state, game.unit('us'))]).toEqual([band, distance]);
});

const ICE = { kind: 'test-control', cause: 'the ice' };

test.each([
  [30, 'kept'],
  [31, 'lost'],
])('a control test at Fast is Operate at −10: on %i, control is %s', (face, control) => {
  const game = apply(lone({ ...DRIVER, ...at('fast', 16) }), ICE).roll(face);
  expect(sheetOf(game, 'us').harm.control).toBe(control);
});

test('a Stationary tank has no control to lose, but a walker falls over', () => {
  const oil = { kind: 'lose-control', cause: 'the oil' };
  const tank = apply(apply(lone(), ICE), oil);
  expect([tank.prompt, sheetOf(tank, 'us').harm.control]).toEqual([undefined, 'kept']);
  // Scatter to the east, 1 for the fall, and a Toughness test that the Driver passes.
  const walker = apply(lone(DRIVER, 'walker'), oil).roll(5).roll(1).roll(1);
  expect(sheetOf(walker, 'us').harm.fallen).toBe('right');
});

test.each([
  [0, 96],
  [4, 94],
  [8, 92],
])('a speed of %i, set half way through a move of 8, shrinks the rest in proportion', (cells, row) => {
  const game = lone(at('slow', 8));
  const { x, y } = game.unit('us').pose;
  const outline = rectangle({ x, y: y - 4 }, 1, 1, 0);
  withVerbAt(game, outline, 'us', { kind: 'set-speed', cells });
  expect(game.move('us', 'steer', 'slow', ahead(8)).stance('us').r).toBe(row);
});
