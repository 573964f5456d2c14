import { expect, test } from 'vitest';
import { overlap } from '../../../src/geometry/polygon';
import { outlineAt } from '../../../src/geometry/pose';
import { isRubble, outlineOf } from '../../../src/world/feature';
import { prop } from '../../../src/world/scenery';
import { at, fight, wall } from '../../support/speed-bands';
import { ahead } from '../../support/table';

// A ready-made Size 8 tank, which coasts 15 m north at Fast. A wreck is Size 7, with Toughness Bonus 4 and 20 Integrity.
function coasting(kind, r, ...others) {
  const features = [{ id: 'prop', ...prop(kind, [100.5, r + 0.5], 2, 4) }, ...others];
  return fight({ scale: 'm', features, units: [{ id: 'tank', sheet: at('fast', 15) }] }).typeDice();
}
const propOf = (game) => game.state.get('feature', 'prop');
const motionOf = (game) => [game.stance('tank').r, game.unit('tank').sheet.motion.band];

test('a coasting battletank at Fast deals 3d10+9 at Pen 31, as its End turn says', () => {
  const game = coasting('wreck', 85);
  expect(game.offer('tank', 'end-turn').impacts[0].lines.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^3d10\+9, Pen 31/),
    'It is shoved aside',
  ]);
  expect(game.act('tank', 'end-turn').prompt.question.detail).toBe('3d10+9, Pen 31');
});

test('a smaller wreck is pushed a metre for each point of damage, and the tank keeps moving', () => {
  const game = coasting('wreck', 85).act('tank', 'end-turn').roll(1, 1, 1);
  expect(propOf(game)).toMatchObject({ centre: { x: 100.5, y: 85.5 - 8 }, material: { damage: 3 + 9 - 4 } });
  expect([motionOf(game), game.log().at(-1)]).toEqual([[85, 'fast'], 'tank hits Wreck: Pushed 8 m, 12 left']);
});

test('one that is still in the way goes aside, and is struck only once', () => {
  const game = coasting('wreck', 92).act('tank', 'end-turn').roll(1, 1, 1);
  const { footprint, pose } = game.unit('tank');
  expect([motionOf(game), game.prompt, isRubble(propOf(game))]).toEqual([[85, 'fast'], undefined, false]);
  expect(overlap(outlineAt(footprint, pose), outlineOf(propOf(game)))).toBe(false);
});

test('a push ends at a wall', () => {
  const game = coasting('wreck', 85, wall([90, 78], [110, 78]));
  expect(propOf(game.act('tank', 'end-turn').roll(1, 1, 1)).centre.y).toBe(80.25);
});

test('one with no room to either side is crushed', () => {
  const sides = [98, 103].map((x) => ({ ...wall([x, 70], [x, 95]), id: `wall ${x}` }));
  const game = coasting('wreck', 92, ...sides)
    .act('tank', 'end-turn')
    .roll(1, 1, 1);
  expect([motionOf(game), isRubble(propOf(game))]).toEqual([[85, 'fast'], true]);
});

test('a smaller tree is not pushed, and is driven through', () => {
  const game = coasting('tree', 90).act('tank', 'end-turn').roll(1, 1, 1);
  expect([motionOf(game), propOf(game).centre.y, isRubble(propOf(game))]).toEqual([[85, 'fast'], 90.5, true]);
});

test('a container of the tank’s own Size is pushed too, but hits back and ends the move', () => {
  const game = coasting('container', 85).act('tank', 'end-turn').roll(1, 1, 1).roll(1, 1, 1);
  expect([motionOf(game), propOf(game).centre.y]).toEqual([[91, 'cruising'], 85.5 - (3 + 9 - 6)]);
});

test('the preview of a Run Down goes on past a smaller wreck', () => {
  const game = coasting('wreck', 90);
  const { choice } = game.moveCommand('tank', 'run-down', 'fast', ahead(15));
  const preview = game.ruleset.previewMove(game.state, game.unit('tank'), game.offer('tank', 'run-down'), choice, null);
  expect([preview.impacts.length, preview.cutShort]).toEqual([1, null]);
});
