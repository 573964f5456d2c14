import { describe, expect, test } from 'vitest';
import { toward } from '../../../src/geometry/angle';
import { GRIDS } from '../../../src/geometry/grid';
import { NO_CONSTRAINTS } from '../../../src/movement/plan';
import { REVERSE } from '../../../src/movement/step';
import { anyGame } from '../../../src/rules/any-game';
import { gaitsOf } from '../../../src/rules/any-game/handling';
import { building } from '../../../src/world/scenery';
import { randomSource } from '../../support/random-play';
import { ahead, turn } from '../../support/table';
import { FIVE_FEET, MIDDLE, nextTurn, plannerFor, previewOf, reachOf, wagon, wagons } from '../../support/wagon';

const rangesOf = (game) => game.offer('us', 'move').input.gaits.map(({ id, min, max }) => [id, min, max]);
const speedOf = (game) => game.unit('us').sheet.speed;
const refusalOf = (game, gait, steps) => game.attempt(game.moveCommand('us', 'move', gait, steps));
const north = (game) => MIDDLE - game.stance('us').r;

describe('a wagon that goes 60 feet, gains 20 and needs 15 before it turns, on 5-foot squares', () => {
  test('from rest it reaches four squares, and only the last can be off the straight', () => {
    expect(reachOf(wagons([['us']]), 'us')).toEqual(['-1,4', '0,1', '0,2', '0,3', '0,4', '1,4']);
  });

  test('where a diagonal counts 1.5, that last step is too long', () => {
    const game = wagons([['us']], { measure: { ...FIVE_FEET, diagonal: 1.5 } });
    expect(reachOf(game, 'us')).toEqual(['0,1', '0,2', '0,3', '0,4']);
  });

  test('the distance driven is its speed, which reaches 60 feet in three turns and goes no higher', () => {
    const game = wagons([['us']]);
    const seen = [4, 8, 12, 12].map((cells) => {
      nextTurn(game.move('us', 'move', 'go 0', ahead(cells)), 'us');
      return [speedOf(game), ...rangesOf(game)];
    });
    expect(seen).toEqual([
      [20, ['go 0', 2, 8]],
      [40, ['go 0', 6, 12]],
      [60, ['go 0', 10, 12]],
      [60, ['go 0', 10, 12]],
    ]);
  });

  test('its straight run is carried into the next turn', () => {
    const game = nextTurn(wagons([['us']]).move('us', 'move', 'go 0', [...ahead(3), turn(1), ...ahead(1)]), 'us');
    expect(refusalOf(game, 'go 0', [...ahead(1), turn(1), ...ahead(3)])).toMatch(/Step 2 .* not allowed/);
    expect(refusalOf(game, 'go 0', [...ahead(2), turn(1), ...ahead(3)])).toBeUndefined();
  });

  test('at 20 feet it can turn at once, and again after each three squares', () => {
    const reach = reachOf(wagons([['us', { speed: 20 }]]), 'us');
    // Three north-east, three east and two south-east make 8,1.
    expect(reach).toEqual(expect.arrayContaining(['0,2', '0,8', '8,8', '8,3', '8,1', '-8,1']));
    for (const cell of ['0,1', '0,9', '3,2', '7,1', '8,0']) expect(reach).not.toContain(cell);
  });
});

describe('handling', () => {
  test('a vehicle that must keep moving coasts when its turn ends, and End turn says so', () => {
    const game = wagons([['us', { speed: 30 }]]);
    expect(game.offer('us', 'end-turn').note).toBe('Coasts 30 ft');
    game.act('us', 'end-turn');
    expect([north(game), speedOf(game)]).toEqual([6, 30]);
  });

  test('any other stops where it likes, and starts again from rest', () => {
    const game = wagons([['us', { speed: 60, keepsMoving: false }]]);
    expect(rangesOf(game)).toEqual([
      ['stop', 0, 0],
      ['go 0', 1, 12],
    ]);
    nextTurn(game, 'us');
    expect([north(game), rangesOf(game)]).toEqual([0, [['go 0', 1, 4]]]);
  });

  test('the run is that of the distance driven', () => {
    const game = wagons([['us', { speed: 40, straight: 0, run: 5, runs: [{ over: 40, run: 25 }] }]]);
    expect(rangesOf(game)).toEqual([
      ['go 0', 6, 8],
      ['go 1', 9, 12],
    ]);
    expect(refusalOf(game, 'go 0', [...ahead(1), turn(1), ...ahead(8)])).toMatch(/needs/);
    expect(refusalOf(game, 'go 1', [...ahead(4), turn(1), ...ahead(5)])).toMatch(/not allowed/);
    expect(refusalOf(game, 'go 1', [...ahead(5), turn(1), ...ahead(4)])).toBeUndefined();
  });

  test.each([
    ['square', 45, 1],
    ['square', 100, 2],
    ['square', 180, 4],
    ['flat-hex', 45, 1],
    ['flat-hex', 120, 2],
  ])('on a %s grid, a sharpest turn of %i° is %i notches', (grid, sharpestTurn, notches) => {
    const [gait] = gaitsOf(wagon({ sharpestTurn, run: 0, speed: 20 }).sheet, { grid, scale: 'm', measure: FIVE_FEET });
    expect(Math.max(...gait.automaton[0].steps.map(({ step }) => step.by ?? 0))).toBe(notches);
  });

  test('a drift is one cell sideways in place of a turn', () => {
    const drift = { kind: 'drift', toward: 2 };
    expect(refusalOf(wagons([['us', { speed: 20 }]]), 'go 0', [drift, ...ahead(3)])).toMatch(/not allowed/);
    const game = wagons([['us', { speed: 20, drifts: true }]]);
    expect(refusalOf(game, 'go 0', [drift, ...ahead(2), drift])).toMatch(/Step 4/);
    expect(game.move('us', 'move', 'go 0', [drift, ...ahead(3)]).stance('us')).toEqual({ q: 201, r: 197, facing: 0 });
  });

  test('it reverses only from rest, and ends at rest', () => {
    expect(rangesOf(wagons([['us', { speed: 5, reverse: 10 }]])).flat()).not.toContain('reverse');
    const game = nextTurn(wagons([['us', { reverse: 10 }]]).move('us', 'move', 'reverse', [REVERSE, REVERSE]), 'us');
    expect([north(game), speedOf(game)]).toEqual([-2, 0]);
  });

  test('a sheet in feet is right on a map in metres: distances round down, and the run up', () => {
    // 20 feet is 3.05 cells of 2 m, and 15 feet is 2.29.
    const game = wagons([['us']], { measure: { length: 2, unit: 'metres', diagonal: 1 } });
    expect(reachOf(game, 'us')).toEqual(['0,1', '0,2', '0,3']);
  });

  test('a move stops at 120 cells, and the offer says why', () => {
    const game = wagons([['us', { topSpeed: 1000, acceleration: 1000 }]]);
    expect(game.offer('us', 'move').note).toBe('Up to 600 ft, the most on cells this small');
  });

  test('a free move sets the speed, and leaves the turn’s own move', () => {
    const game = wagons([['us']]).run({ type: 'turn', change: { kind: 'free-move', unit: 'us' } });
    game.move('us', 'move', 'go 0', ahead(4));
    expect([north(game), game.offer('us', 'move').refusal, rangesOf(game)]).toEqual([4, undefined, [['go 0', 2, 8]]]);
  });

  test('a coast off the map is warned of, and Undo brings the vehicle back', () => {
    const game = wagons([['us', { speed: 30 }, 197]]);
    const before = game.snapshot();
    expect(game.offer('us', 'end-turn').warning).toBe('us will coast off the map.');
    expect(game.act('us', 'end-turn').unit('us').present).toBe(false);
    expect(game.run({ type: 'undo' }).snapshot()).toEqual(before);
  });

  test('a figure has only a distance', () => {
    const figure = { ...anyGame.templates[1].sheet, move: 32 };
    expect(gaitsOf(figure, { grid: 'square', scale: 'm', measure: FIVE_FEET })).toMatchObject([{ min: 0, max: 6 }]);
  });

  test('the card has a gauge, and the plan says what a move does to the speed', () => {
    const game = wagons([['us', { speed: 20 }]]);
    expect(anyGame.card(game.state, game.unit('us')).gauge).toMatchObject({ distance: 4, current: 'go 0' });
    const changes = [2, 4, 8].map((cells) => previewOf(game, 'us', 'move', 'go 0', ahead(cells)).change);
    expect(changes).toEqual(['Down to 10 ft', 'Stays at 20 ft', 'Up to 40 ft']);
  });
});

describe('nothing is stuck for good', () => {
  const MAPS = [
    ['square', 1, 0],
    ['square', 1.5, 0],
    ['square', 1.5, 1],
    ['flat-hex', 1, 0],
  ];

  test.each(MAPS)(
    'under a cell of acceleration and no brakes, on %s, diagonal %d, facing %i',
    (grid, diagonal, facing) => {
      const changes = { topSpeed: 15, acceleration: 1, braking: 0 };
      const game = wagons([['us', changes, 0, facing]], { grid, measure: { ...FIVE_FEET, diagonal } });
      const step = facing === 1 ? diagonal : 1;
      const drive = (pick) => {
        const { gaits } = game.offer('us', 'move').input;
        const [id, steps] = pick(gaits);
        nextTurn(game.move('us', 'move', id, ahead(steps)), 'us');
      };
      for (let turns = 0; turns < 3; turns++) drive((gaits) => ['go 0', Math.floor(gaits.at(-1).max / step)]);
      expect(speedOf(game)).toBe(15);
      for (let turns = 0; turns < 3 / step; turns++) drive(([{ id, min }]) => [id, Math.ceil(min / step)]);
      expect(speedOf(game)).toBe(0);
    },
  );

  test('whatever its numbers, its speed and its heading, on open ground it has a move that the server takes', () => {
    const random = randomSource(19);
    const pick = (...choices) => random.pick(choices);
    for (let round = 0; round < 150; round++) {
      const [grid, diagonal] = pick(...MAPS);
      const [topSpeed, acceleration, braking] = [pick(2, 7, 10, 23, 60), pick(1, 5, 12), pick(0, 3, 5, 20)];
      const changes = { topSpeed, acceleration, braking, speed: Math.min(topSpeed, pick(0, 2, 7.5, 20, 60)) };
      const steering = {
        run: pick(0, 4, 15),
        runs: [{ over: pick(3, 5, 12), run: 25 }],
        keepsMoving: pick(true, false),
      };
      const game = wagons([['us', { ...changes, ...steering }, 0, pick(0, 1)]], {
        grid,
        measure: { ...FIVE_FEET, diagonal },
      });
      const { plan } = plannerFor(game, 'us').propose(NO_CONSTRAINTS, {
        point: toward(game.unit('us').pose, game.unit('us').pose.heading, 20),
      });
      expect(plan?.distance, JSON.stringify([grid, diagonal, changes, steering])).toBeGreaterThan(0);
      game.move('us', 'move', plan.gait, plan.steps);
    }
  });

  test('a wagon with no reverse, against a wall, turns round as its move', () => {
    const game = wagons([['us']], { scenery: [building('tile', [190, 194, 20, 5])] });
    const behind = GRIDS.square.centre({ q: MIDDLE, r: MIDDLE + 1 });
    const { plan } = plannerFor(game, 'us').propose(NO_CONSTRAINTS, { point: behind });
    expect(game.move('us', 'move', plan.gait, plan.steps).stance('us')).toEqual({ q: 200, r: 201, facing: 4 });
    expect(rangesOf(nextTurn(game, 'us')).flat()).not.toContain('about');
  });

  test('it cannot turn round in the move after it has lost control', () => {
    const game = wagons([['us']], { scenery: [building('tile', [190, 194, 20, 5])] });
    game.run({ type: 'verb', units: ['us'], verb: { kind: 'lose-control', cause: 'a crash' } });
    expect(rangesOf(game).flat()).not.toContain('about');
    expect(rangesOf(nextTurn(game, 'us')).flat()).toContain('about');
  });
});
