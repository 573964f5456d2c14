import { expect, test } from 'vitest';
import { damageTrack } from '../../../src/rules/damage-track';
import { templateOf } from '../../../src/rules/damage-track/templates';
import { chase } from '../../support/chase';
import { ahead, turn } from '../../support/table';

// A family car with Drive 12, which is safe at 40 km/h in a street. A hex is 20 km/h, and tile 0 ends at hex 9 of row 0.
function race({ speed = 100, others = [], laid = 0, ...unit } = {}) {
  const car = { id: 'car', template: 'car', q: 7, sheet: { speed }, ...unit };
  return chase({ ruleset: damageTrack, templates: templateOf, laid, units: [car, ...others] }).typeDice();
}

const drive = (game, gait, steps) => game.move('car', 'drive', gait, steps);
const gaitsOf = (game) => game.offer('car', 'drive').input.gaits.filter(({ risky }) => !risky);

test('a bend of the road is safe at twice the speed of a corner', () => {
  expect(
    drive(race({ speed: 80, q: 0 }), 'safe', [turn(1), ...ahead(1), turn(-1), ...ahead(3)]).prompt,
  ).toBeUndefined();
  const fast = drive(race({ q: 0 }), 'fast', [turn(1), ...ahead(1), turn(-1), ...ahead(4)]);
  expect(fast.prompt.question.detail).toBe('12 is added, against 20.');
});

test('the terrain check is Drive against 10, with 1 for each 10 km/h and 2 for each enemy near', () => {
  const others = [{ id: 'foe', template: 'car', q: 0 }];
  expect(drive(race({ others }), 'fast', ahead(5)).prompt.question.detail).toBe('12 is added, against 22.');
});

test.each([
  [8, 'car', 0, false],
  [13, 'car', 1, false],
  [7, null, 0, false],
  [3, null, 1, false],
  [1, null, 1, true],
])('against 20, a roll of %i is picked by %s, with %i extras, and a blockage: %s', (face, picker, extras, blocked) => {
  const game = drive(race(), 'fast', ahead(5)).roll(face);
  expect(game.state.get('agenda')[0].job.task.kind).toBe('roll-tile');
  game.roll(6, 2);
  expect([game.prompt.unit, game.prompt.question.extras.length]).toEqual([picker, extras]);
  expect(game.state.get('agenda')[0].job.task.result.despair).toBe(blocked);
});

test('after a tile the rest goes back to the driver, at the same speed and with no second check for corners', () => {
  const game = drive(race(), 'fast', [turn(1), ...ahead(1), turn(-1), ...ahead(4)]);
  game.roll(20).roll(8).roll(6, 6).reload();
  const left = 5 - 1 - (game.stance('car').q - 7);
  expect(gaitsOf(game)).toMatchObject([{ id: 'fast', min: left, max: left }]);
  expect(damageTrack.card(game.state, game.unit('car')).gauge).toMatchObject({ distance: 5, driven: 5 - left });
  drive(game, 'fast', [turn(-1), ...ahead(left)]);
  expect([game.prompt, game.unit('car').sheet.speed]).toEqual([undefined, 100]);
  expect(game.offer('car', 'drive').refusal).toBe('Already moved');
});

test('a coast goes on by itself after the tile', () => {
  expect(race().act('car', 'end-turn').roll(8).roll(6, 6).stance('car').q).toBe(12);
});

test('a coast glances off a barrier, and contragravity passes over it', () => {
  const slanting = { q: 0, facing: 2, laid: 1 };
  const car = race(slanting).act('car', 'end-turn');
  expect([car.stance('car'), car.unit('car').sheet.damage]).toEqual([{ q: 2, r: 3, facing: 1 }, 0]);
  expect(
    race({ ...slanting, template: 'gunship' })
      .act('car', 'end-turn')
      .stance('car').r,
  ).toBe(5);
});

test.each([
  [8, false],
  [7, true],
])('a jump over a barrier is Drive against 20: on %i it is a fall: %s', (face, falls) => {
  const steps = [...ahead(3), { kind: 'forward', over: 'jump' }, ...ahead(1)];
  const game = drive(race({ q: 0, facing: 2, laid: 1 }), 'fast jump', steps).roll(face);
  if (falls) game.roll(1);
  expect([game.stance('car').r, game.unit('car').sheet.damage > 0]).toEqual([5, falls]);
});

test('from a standstill it may set off facing any way', () => {
  expect(drive(race({ speed: 0 }), 'safe', [turn(3), ...ahead(1)]).stance('car')).toEqual({ q: 6, r: 0, facing: 4 });
});

test('a roadside shot that destroys it leaves the wreck where it was hit', () => {
  const others = [{ id: 'gun', template: 'rocketeer', q: 1, r: 2 }];
  const game = drive(race({ q: 0, others }), 'fast', ahead(5))
    .roll(20)
    .roll(20);
  expect([game.stance('car').q, game.unit('car').sheet.damage]).toEqual([2, 5]);
});

test('a latecomer takes the speed of the rearmost rider, as far as it can', () => {
  const game = race({ speed: 140, q: 0 });
  game.seats[0].ownDice = false;
  game.run({ type: 'add', template: 'truck', side: 'foe', at: { x: -40, y: 0, heading: 90 } });
  const truck = game.state.all('unit').find(({ id }) => id !== 'car');
  expect([truck.sheet.speed, Math.abs(truck.pose.x) <= 2]).toEqual([80, true]);
});
