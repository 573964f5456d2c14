import fc from 'fast-check';
import { expect, test } from 'vitest';
import { problemOf } from '../../src/engine/space/move';
import { wrap } from '../../src/geometry/angle';
import { cellOutline, GRID_KINDS, GRIDS, notch, sameCell } from '../../src/geometry/grid';
import { rotate } from '../../src/geometry/viewport';
import { walkingAutomaton } from '../../src/movement/automaton';
import { NO_CONSTRAINTS } from '../../src/movement/plan';
import { Planner } from '../../src/movement/planner';
import { stridesOf } from '../../src/movement/step';
import { problemOfCase } from '../support/reach-case';
import { at, fight } from '../support/speed-bands';

const ORIGIN = { q: 0, r: 0 };

/** Every way to mirror and turn a grid about the cell at its origin, as a change of cells and of facings. */
function symmetriesOf(grid) {
  const centre = grid.centre(ORIGIN);
  const turns = grid.sides.map((_, i) => (360 * i) / grid.sides.length);
  return [1, -1].flatMap((mirror) =>
    turns.map((degrees) => {
      const cell = (from) => {
        const { x, y } = grid.offset(from);
        const moved = rotate({ x: mirror * x, y }, degrees);
        return grid.cellAt({ x: centre.x + moved.x, y: centre.y + moved.y });
      };
      const facing = (way) => grid.directions.findIndex((each) => sameCell(each, cell(grid.directions[way])));
      return { cell, facing, stance: (from) => ({ ...cell(from), facing: facing(from.facing) }) };
    }),
  );
}

const cells = (max) => fc.record({ q: fc.integer({ min: -max, max }), r: fc.integer({ min: -max, max }) });

const moves = fc.record({
  mover: fc.constantFrom('dm slow', 'dm cruising', 'm cruising', 'on foot'),
  heading: fc.nat(5),
  blocked: fc.uniqueArray(
    cells(5).filter((cell) => !sameCell(cell, ORIGIN)),
    { minLength: 3, maxLength: 9, selector: ({ q, r }) => `${q} ${r}` },
  ),
  loops: fc.boolean(),
  waypoints: fc.array(cells(3), { maxLength: 1 }),
  aims: fc.array(fc.record({ cell: cells(9), facing: fc.option(fc.nat(5), { freq: 2, nil: undefined }) }), {
    minLength: 10,
    maxLength: 10,
  }),
});

/** The stances along the plan for each aim, and for a ram on the first obstacle, with the whole move mirrored or turned. */
function plansOf(grid, { mover, heading, blocked, loops, waypoints, aims }, change, backwards) {
  const [unit, band] = mover === 'on foot' ? ['dm', 'slow'] : mover.split(' ');
  const tank = { size: 4, agilityBonus: 3, movementModifier: 4, run: 9 };
  const problem = problemOfCase({ ...tank, grid: grid.kind, unit, band, heading: change.facing(heading) });
  if (mover === 'on foot') problem.gaits = [{ id: band, label: '', min: 0, max: 7, automaton: walkingAutomaton(grid) }];
  problem.obstacles = blocked.map((cell, id) => ({ id: `${id}`, outline: cellOutline(grid, change.cell(cell)) }));
  const aimAt = (cell) => ({ point: grid.centre(change.cell(cell)) });
  const constraints = { ...NO_CONSTRAINTS, gait: loops ? band : null, waypoints: waypoints.map(aimAt) };
  const planner = new Planner(problem);
  const queries = [
    ...aims.map(({ cell, facing }) => [aimAt(cell), facing === undefined ? facing : change.facing(facing)]),
    [{ ...aimAt(blocked[0]), ram: '0' }],
  ];
  // What was asked before must not matter either.
  const plans = (backwards ? queries.toReversed() : queries).map(([aim, facing]) => {
    const { plan } = planner.propose(constraints, aim, facing);
    return stridesOf(grid, problem.start, plan?.steps ?? []).map(({ to }) => to);
  });
  return backwards ? plans.toReversed() : plans;
}

test.each(GRID_KINDS)(
  'on a %s grid, a move that is mirrored or turned gets the same path, mirrored or turned',
  (kind) => {
    const grid = GRIDS[kind];
    const [same, ...others] = symmetriesOf(grid);
    let steps = 0;
    const holds = fc.property(moves, (move) => {
      const plans = plansOf(grid, move, same, false);
      steps += plans.flat().length;
      for (const change of others)
        expect(plansOf(grid, move, change, true)).toEqual(plans.map((stances) => stances.map(change.stance)));
    });
    fc.assert(holds, { seed: 5, numRuns: 12, endOnFailure: true });
    expect(steps).toBeGreaterThan(300);
  },
);

test.each([
  [8, 90],
  [-8, 270],
])('a tank that faces north, dragged %i across and 4 up, ends at %i°', (across, degrees) => {
  const game = fight({ units: [{ id: 'tank', sheet: at('cruising', 10, 10) }] });
  const planner = new Planner(problemOf(game.state, game.unit('tank'), game.offer('tank', 'steer').input));
  const { plan } = planner.propose(NO_CONSTRAINTS, { point: GRIDS.square.centre({ q: 100 + across, r: 96 }) });
  expect(wrap(plan.end.facing * notch(GRIDS.square), 360)).toBe(degrees);
});
