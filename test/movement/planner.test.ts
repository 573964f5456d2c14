import { describe, expect, test } from 'vitest';
import { problemOf } from '../../src/engine/space/move';
import { GRIDS } from '../../src/geometry/grid';
import { forcedSteps } from '../../src/movement/automaton';
import { NO_CONSTRAINTS } from '../../src/movement/plan';
import { Planner } from '../../src/movement/planner';
import { stridesOf } from '../../src/movement/step';
import { at, fight, wall } from '../support/speed-bands';
import { ahead, turn } from '../support/table';

/** A battletank at (100, 100) facing north. Its bands top out at 10, 15, 20 and 30. */
function tank(band, { others = [], sheet = {}, offer = 'steer', ...options } = {}) {
  const game = fight({ ...options, units: [{ id: 'tank', sheet: { ...at(band, 0), ...sheet } }, ...others] });
  return new Planner(problemOf(game.state, game.unit('tank'), game.offer('tank', offer).input));
}

const cell = (right, up) => ({ point: GRIDS.square.centre({ q: 100 + right, r: 100 - up }) });
const holds = (cells, right, up) => cells.some(({ q, r }) => q === 100 + right && r === 100 - up);

describe('a plain drag', () => {
  test.each([
    [12, 'cruising'],
    [10, 'cruising'],
    [15, 'cruising'],
    [9, 'slow'],
    [16, 'fast'],
  ])('from Cruising, %i cells ahead is driven straight at %s', (cells, gait) => {
    expect(tank('cruising').propose(NO_CONSTRAINTS, cell(0, cells))).toMatchObject({
      miss: null,
      plan: { gait, steps: ahead(cells) },
    });
  });

  test('takes the shortest way, with the fewest turns', () => {
    const { plan } = tank('cruising').propose(NO_CONSTRAINTS, cell(4, 10));
    expect(plan.steps).toEqual([...ahead(6), turn(1), ...ahead(4)]);
    expect(plan.distance).toBe(12);
  });

  test('beyond the reach stays at the nearest stop, and says why', () => {
    expect(tank('cruising').propose(NO_CONSTRAINTS, cell(0, 26))).toMatchObject({
      miss: { why: 'too-far', gait: 'fast' },
      plan: { end: { q: 100, r: 80 } },
    });
  });

  test('never loops to a cell that is too near for every band', () => {
    const planner = tank('fast');
    const { plan, miss } = planner.propose(NO_CONSTRAINTS, cell(0, 7));
    expect(miss).toEqual({ why: 'needs-loop' });
    expect(plan.distance).toBe(GRIDS.square.span({ q: 100, r: 100 }, plan.end));
    expect(holds(planner.reachMap(NO_CONSTRAINTS).roundabout, 0, 7)).toBe(true);
  });

  test('onto a wall names it', () => {
    const planner = tank('slow', { features: [wall([98, 95.5], [103, 95.5], {}, 1)] });
    expect(planner.propose(NO_CONSTRAINTS, cell(0, 5)).miss).toEqual({ why: 'occupied', obstacle: 'wall' });
  });

  test('from Stationary reverses to whatever is nearer that way', () => {
    const gaitTo = (right, up) => tank('stationary').propose(NO_CONSTRAINTS, cell(right, up)).plan.gait;
    expect([gaitTo(0, -2), gaitTo(2, 0), gaitTo(0, 2)]).toEqual(['reverse', 'slow', 'slow']);
  });

  test('back onto its own cell stops a slow vehicle', () => {
    expect(tank('slow').propose(NO_CONSTRAINTS, cell(0, 0)).plan).toMatchObject({ gait: 'stationary', steps: [] });
  });
});

test('the gauge overrides the band and the distance', () => {
  const planner = tank('cruising');
  const inBand = planner.propose({ ...NO_CONSTRAINTS, gait: 'cruising' }, cell(0, 7));
  expect(inBand).toMatchObject({ miss: null, plan: { gait: 'cruising', distance: 10, end: { q: 100, r: 93 } } });
  expect(planner.propose({ ...NO_CONSTRAINTS, gait: 'cruising', distance: 14 }, cell(0, 7)).plan.distance).toBe(14);
});

test('waypoints are passed through in order', () => {
  const { plan } = tank('cruising').propose({ ...NO_CONSTRAINTS, waypoints: [cell(0, 4), cell(4, 4)] }, cell(4, 0));
  expect(plan).toMatchObject({ gait: 'cruising', distance: 12 });
  expect(plan.steps).toEqual([...ahead(4), turn(2), ...ahead(4), turn(2), ...ahead(4)]);
});

test('the handle offers only headings that can be turned to', () => {
  // Size 8 at Slow needs 6 m before it may turn.
  const planner = tank('slow', { scale: 'm' });
  expect(planner.propose(NO_CONSTRAINTS, cell(0, 5), 1).plan).toMatchObject({ facings: [0], end: { facing: 0 } });
  expect(planner.propose(NO_CONSTRAINTS, cell(0, 6), 1).plan).toMatchObject({
    facings: [0, 1, 2, 6, 7],
    steps: [...ahead(6), turn(1)],
  });
});

describe('next round', () => {
  test.each([
    [13.5, 1, 13],
    [13, 1.5, 9],
    [10, 1.5, 7],
    [15, 1.5, 10],
  ])('at Cruising, %d coasts in steps of %d as %i steps', (distance, length, steps) => {
    expect(forcedSteps(distance, { min: 10, max: 15 }, length)).toBe(steps);
  });

  test('a stop is hatched only if its coast crashes on every heading', () => {
    const planner = tank('slow', { scale: 'm', features: [wall([98, 88.2], [103, 88.2])] });
    const { doomed } = planner.reachMap(NO_CONSTRAINTS).direct.find(({ gait }) => gait === 'slow');
    // The nose is 3.25 m ahead of the centre, and so has 9 m of room.
    expect([4, 5, 6].map((up) => holds(doomed, 0, up))).toEqual([false, true, false]);
    expect(planner.propose(NO_CONSTRAINTS, cell(0, 5)).plan.forced).toMatchObject({
      distance: 5,
      crash: 'wall',
      steps: ahead(4),
    });
  });
});

test('with no safe move, the planner says so and offers a crash', () => {
  const alley = [wall([100, 96], [100, 102]), wall([101, 96], [101, 102]), wall([100, 96], [101, 96])];
  const planner = tank('fast', { features: alley.map((each, id) => ({ ...each, id: `wall ${id}` })) });
  expect(planner.hasSafeMove()).toBe(false);
  expect(planner.reachMap(NO_CONSTRAINTS).deadEnd).toHaveLength(5);
  expect(planner.propose(NO_CONSTRAINTS, cell(0, 6))).toMatchObject({
    miss: { why: 'dead-end' },
    plan: { steps: ahead(15) },
  });
});

test('after a ram the path goes straight on to the least that the band needs', () => {
  const planner = tank('cruising', { offer: 'run-down', others: [{ id: 'bike', template: 'bike', r: 96 }] });
  expect(planner.propose(NO_CONSTRAINTS, { ...cell(0, 4), ram: 'bike' }).plan).toMatchObject({
    gait: 'cruising',
    steps: ahead(10),
  });
});

test('a path does not leave the map to get round something', () => {
  const planner = tank('cruising', { size: 102, features: [wall([96, 96], [102, 96])] });
  const { plan } = planner.propose(NO_CONSTRAINTS, cell(1, 7));
  expect(plan.end).toMatchObject({ q: 101, r: 93 });
  expect(Math.max(...stridesOf(GRIDS.square, { q: 100, r: 100, facing: 0 }, plan.steps).map(({ to }) => to.q))).toBe(
    101,
  );
});

test('a band of more than 120 cells is refused', () => {
  const planner = tank('fast', { sheet: { bandTops: { slow: 2, cruising: 3, fast: 4, maximum: 121 } } });
  expect(planner.propose({ ...NO_CONSTRAINTS, gait: 'maximum' }, cell(0, 9))).toEqual({
    plan: null,
    miss: { why: 'over-limit', gait: 'maximum' },
  });
});
