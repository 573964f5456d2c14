import { describe, expect, test } from 'vitest';
import { errorInMove, problemOf, stridesFrom, surroundingsOf } from '../../src/engine/space/move';
import { GRIDS } from '../../src/geometry/grid';
import { contactsAlong } from '../../src/movement/contact';
import { NO_CONSTRAINTS } from '../../src/movement/plan';
import { Planner } from '../../src/movement/planner';
import { RULESETS } from '../../src/rules/registry';
import { numbered, traced } from '../../src/world/scenery';
import { SCREEN } from '../support/audience';
import { boardOn } from '../support/board';
import { randomSource } from '../support/random-play';
import { duel, north } from '../support/segments';
import { at, fight } from '../support/speed-bands';
import { ahead, TestTable, turn } from '../support/table';

const HOME = { q: 30, r: 30 };
const pivot = (by) => ({ ...turn(by), pivot: true });

/** For each ruleset that moves along cells, the units with no reverse gear and no forced move. */
const WALKERS = {
  'speed-bands': ({ kind }) => kind === 'figure',
  'damage-track': ({ kind }) => kind === 'figure',
  'road-chase': ({ vehicle, rider }) => !vehicle && !rider.roadside,
  segments: ({ type }) => type !== 'craft' && type !== 'base',
};

const CASES = RULESETS.filter(({ id }) => id in WALKERS).flatMap((ruleset) =>
  ruleset.grids.map((grid) => ({ ruleset, grid, title: ruleset.title })),
);

/** One walker, among short walls at any angle. */
function cluttered(random, ruleset, grid) {
  const template = random.pick(ruleset.templates.filter(({ sheet }) => WALKERS[ruleset.id](sheet)));
  const scale = ruleset.id === 'segments' ? 'dm' : 'm';
  const home = GRIDS[grid].centre(HOME);
  const within = (cells) => random.int(-cells * 20, cells * 20) / 20;
  const walls = Array.from({ length: 50 }, () => {
    const [x, y] = [home.x + within(6), home.y + within(6)];
    return traced([x, y], [x + within(1), y + 0.01 + within(1)]);
  });
  const units = [{ id: 'us', name: 'Us', side: 'party', colour: 'sky', template, at: { ...home, heading: 0 } }];
  const scene = { name: 'Yard', grid, scale, width: 100, height: 100, ground: 'grass', seed: 1 };
  // A vessel can move only in space.
  const defaultHouse = { ...ruleset.defaultHouse, ...(ruleset.id === 'segments' && { space: true }) };
  return new TestTable({ ...ruleset, defaultHouse }, { build: () => ({ scene, features: numbered(walls), units }) });
}

const walkOf = (game) =>
  game.ruleset.offers(game.state, game.unit('us')).find(({ input }) => input.kind === 'move' && !input.rams);

const plannerOf = (game, input) => new Planner(problemOf(game.state, game.unit('us'), input));

test.each(CASES)('in $title on a $grid grid, a unit can go back from wherever it walks to', ({ ruleset, grid }) => {
  const random = randomSource(7);
  let tightSpots = 0;
  for (let run = 0; run < 25; run++) {
    const game = cluttered(random, ruleset, grid);
    const { id, input } = walkOf(game);
    const [gait] = input.gaits;
    const constraints = { ...NO_CONSTRAINTS, gait: gait.id };
    const start = game.stance('us');
    const planner = plannerOf(game, input);
    const stop = random.pick(planner.reachMap(constraints).direct[0].cells);
    const out = planner.propose(constraints, { point: GRIDS[grid].centre(stop) }, random.int(0, 5)).plan;
    game.move('us', id, out.gait, out.steps);
    expect(game.stance('us')).toEqual(out.end);

    const unit = game.unit('us');
    const { plan } = plannerOf(game, input).propose(constraints, { point: GRIDS[grid].centre(start) }, start.facing);
    expect(plan.end).toEqual(start);
    expect(errorInMove(game.state, unit, input, game.moveCommand('us', id, plan.gait, plan.steps).choice)).toBeNull();

    const swinging = stridesFrom(
      game.state.scene,
      unit,
      plan.steps.map((step) => (step.kind === 'turn' ? turn(step.by) : step)),
    );
    if (contactsAlong(surroundingsOf(game.state, unit), swinging).length > 0) tightSpots++;
  }
  // The boards must be tight enough that a whole swing would sometimes not do.
  expect(tightSpots).toBeGreaterThan(0);
});

describe('a segments vehicle at the end of a blind alley', () => {
  // It is 0.5 wide and 0.8 long, and the alley is 0.7 wide.
  const { x, y } = north(0);
  const end = north(3).y - 0.6;
  const scenery = [
    traced([x - 0.35, y - 0.8], [x - 0.35, end]),
    traced([x + 0.35, y - 0.8], [x + 0.35, end]),
    traced([x - 0.35, end], [x + 0.35, end]),
  ];
  const drivenIn = () => duel('bombard', 'bombard', 20, { scenery }).move('us', 'move', 'move', ahead(3)).nextRound();

  test('faces about and drives out', () => {
    const game = drivenIn().move('us', 'move', 'move', [pivot(3), ...ahead(3)]);
    expect(game.stance('us')).toEqual({ q: 30, r: 40, facing: 3 });
  });

  test('is dragged out on the screen', async () => {
    const game = drivenIn();
    const { board, drag } = boardOn(game);
    drag(north(3), north(0));
    await board.plan.confirm();
    expect(game.stance('us')).toEqual({ q: 30, r: 40, facing: 3 });
  });

  test('cannot end a turn across it', () => {
    const game = drivenIn();
    expect(game.attempt(game.moveCommand('us', 'move', 'move', [pivot(1)]))).toMatch(/hits/);
  });

  test('faces about outside a fight too', () => {
    const game = drivenIn().run({ type: 'fight', on: false });
    const shut = { id: 'gate', ...traced([x - 0.35, y - 0.8], [x + 0.35, y - 0.8]) };
    game.run({ type: 'build', put: [shut], erase: [] });
    game.run({ type: 'place', unit: 'us', at: { ...north(2), heading: 180 } }, SCREEN);
    expect(game.stance('us')).toEqual({ q: 30, r: 38, facing: 3 });
  });
});

test('a vehicle that steers cannot pass a turn off as a pivot', () => {
  const game = fight({ units: [{ id: 'tank', sheet: at('slow', 2) }] });
  const steer = (step) => game.attempt(game.moveCommand('tank', 'steer', 'slow', [...ahead(1), step, ...ahead(1)]));
  expect(steer(pivot(1))).toMatch(/Step 2 .* not allowed/);
  expect(steer(turn(1))).toBeUndefined();
});
