import { expect, test } from 'vitest';
import { arithmeticOf } from '../../../src/client/planning/plan-words';
import { problemOf, stridesFrom } from '../../../src/engine/space/move';
import { GRID_KINDS, GRIDS } from '../../../src/geometry/grid';
import { NO_CONSTRAINTS } from '../../../src/movement/plan';
import { Planner } from '../../../src/movement/planner';
import { randomPlan, randomSource } from '../../support/random-play';
import { at, fight, wall } from '../../support/speed-bands';
import { ahead, turn } from '../../support/table';

/** A random vehicle among random walls, with a planner for its Steer. */
function randomTable(random) {
  const grid = random.pick(GRID_KINDS);
  const { x, y } = GRIDS[grid].centre({ q: 100, r: 100 });
  const features = Array.from({ length: 8 }, (_, id) => {
    const from = [x + random.int(-20, 20), y + random.int(-20, 20)];
    return { ...wall(from, [from[0] + random.int(1, 5), from[1] + random.int(-5, 5)]), id: `wall ${id}` };
  });
  const sheet = at(random.pick(['stationary', 'slow', 'cruising']), 0, random.int(0, 12));
  const units = [
    { id: 'car', template: random.pick(['bike', 'buggy', 'pickup', 'bus']), facing: random.int(0, 5), sheet },
  ];
  const game = fight({ grid, scale: random.pick(['m', 'dm']), features, units });
  const { input } = game.offer('car', 'steer');
  return { game, input, planner: new Planner(problemOf(game.state, game.unit('car'), input)) };
}

const TAMPERINGS = {
  'goes one cell past its band': ({ steps, distance }, { max }) => {
    const step = steps.find(({ kind }) => kind === 'reverse') ?? { kind: 'forward' };
    return [...steps, ...Array(Math.floor(max - distance) + 1).fill(step)];
  },
  'turns twice on one spot': ({ steps }) => [...steps, turn(1), turn(1)],
  'turns about': ({ steps }) => [turn(3), ...steps],
  'slides with no drift': ({ steps }) => [{ kind: 'slide', toward: 2 }, ...steps],
  'goes both ways': ({ steps }) => [{ kind: 'forward' }, { kind: 'reverse' }, ...steps.slice(2)],
};

test('1,000 random plans: the server accepts each, refuses it tampered, and commits the distance that was shown', () => {
  const random = randomSource(5);
  for (let plans = 0; plans < 1000; ) {
    const { game, input, planner } = randomTable(random);
    for (let tries = 0; tries < 25; tries++) {
      const unit = game.unit('car');
      const plan = randomPlan(random, game.state, unit, input, planner);
      if (!plan || !planner.hasSafeMove()) continue;
      plans++;
      const gait = input.gaits.find(({ id }) => id === plan.gait);
      const [tampering, tamper] = random.pick(Object.entries(TAMPERINGS));
      expect(game.attempt(game.moveCommand('car', 'steer', plan.gait, tamper(plan, gait))), tampering).toBeDefined();

      const shown = arithmeticOf(game.state, stridesFrom(game.state.scene, unit, plan.steps)).match(/[\d.]+/g) ?? [];
      expect(shown.reduce((sum, part) => sum + Number(part), 0)).toBe(plan.distance);
      game.move('car', 'steer', plan.gait, plan.steps);
      expect(game.stance('car')).toEqual(plan.end);
      expect(game.unit('car').sheet.motion.distance).toBe(plan.distance);
      game.run({ type: 'undo' });
    }
  }
}, 60_000);

test('every highlighted cell is reached by a drag there, in the gait that it is highlighted for', () => {
  const random = randomSource(6);
  for (let tables = 0; tables < 8; tables++) {
    const { game, planner } = randomTable(random);
    for (const { gait, cells } of planner.reachMap(NO_CONSTRAINTS).direct) {
      for (const cell of cells) {
        const proposal = planner.propose(NO_CONSTRAINTS, { point: GRIDS[game.state.scene.grid].centre(cell) });
        expect(proposal).toMatchObject({ miss: null, plan: { gait, end: cell } });
      }
    }
  }
}, 60_000);

test('a plan from another pose, in another band, or through a wall is refused with the reason', () => {
  const game = fight({ features: [wall([95, 96], [105, 96])], units: [{ id: 'tank', sheet: at('slow', 3) }] });
  const before = game.snapshot();
  const stale = game.moveCommand('tank', 'steer', 'slow', ahead(1));
  stale.choice.from.q++;
  expect(game.attempt(stale)).toBe('tank has moved since that plan.');
  expect(game.attempt(game.moveCommand('tank', 'steer', 'fast', ahead(15)))).toBe(
    'tank cannot move at that speed now.',
  );
  expect(game.attempt(game.moveCommand('tank', 'steer', 'cruising', ahead(2)))).toBe(
    'That path is 2 long, but Cruising needs 10 to 15.',
  );
  expect(game.attempt(game.moveCommand('tank', 'steer', 'slow', ahead(8)))).toBe(
    'That path hits Wall, and a safe move exists.',
  );
  expect(game.attempt(game.moveCommand('tank', 'run-down', 'slow', ahead(2)))).toBe('That path hits nothing.');
  expect(game.snapshot()).toEqual(before);
});

test('with no safe move, a Steer may crash', () => {
  const box = [
    [98, 98, 103, 98],
    [103, 98, 103, 103],
    [103, 103, 98, 103],
    [98, 103, 98, 98],
  ];
  const features = box.map(([a, b, c, d], id) => ({ ...wall([a, b], [c, d], { integrity: 999 }), id: `wall ${id}` }));
  const game = fight({ scale: 'm', features, units: [{ id: 'bike', template: 'bike', sheet: at('maximum', 30) }] });
  expect(game.move('bike', 'steer', 'fast', ahead(16)).stance('bike').r).toBe(99);
});
