import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellKey, GRID_KINDS, GRIDS, sameCell } from '../../src/geometry/grid';
import { slowedRun } from '../../src/movement/automaton';
import { bestPath } from '../../src/movement/best-path';
import { touchedBy } from '../../src/movement/contact';
import { NO_CONSTRAINTS } from '../../src/movement/plan';
import { Planner } from '../../src/movement/planner';
import { afterStep, FORWARD, lengthOf, stridesOf } from '../../src/movement/step';
import { flightOf } from '../../src/movement/terrain';
import { problemOfCase, stopsOf, wholeReach } from '../support/reach-case';

const axis = fc.integer({ min: -4, max: 4 });
const cells = (maxLength) => fc.array(fc.record({ q: axis, r: axis }), { maxLength, size: 'max' });

const boards = fc
  .record({
    grid: fc.constantFrom(...GRID_KINDS),
    unit: fc.constantFrom('m', 'dm'),
    movementModifier: fc.integer({ min: 0, max: 2 }),
    band: fc.constantFrom('slow', 'cruising'),
    heading: fc.integer({ min: 0, max: 5 }),
    run: fc.integer({ min: 0, max: 4 }),
    rocks: cells(8),
    water: cells(8),
    slow: fc.array(fc.record({ cost: fc.integer({ min: 2, max: 4 }), cells: cells(30) }), {
      minLength: 1,
      maxLength: 3,
    }),
  })
  .map(({ rocks, water, slow, ...spec }) => {
    const blocked = [...new Set(rocks.map(cellKey))]
      .filter((key) => key !== '0,0')
      .map((key) => key.split(',').map(Number));
    const problem = problemOfCase({ ...spec, size: 5, agilityBonus: 4 - spec.movementModifier, blocked });
    const patches = slow.map((patch, index) => ({ ...patch, id: `mud ${index}`, deep: false }));
    return { ...problem, patches: [...patches, { id: 'lake', cost: 1, deep: true, cells: water }] };
  });

/** The rule, one step at a time, with none of the planner's parts. */
function walkerOf({ grid: kind, patches, footprint, obstacles, gaits: [gait] }) {
  const grid = GRIDS[kind];
  const over = (cell) => patches.filter(({ cells }) => cells.some((each) => sameCell(each, cell)));
  const isDeep = (cell) => over(cell).some(({ deep }) => deep);
  return (at) =>
    gait.automaton[at.phase].steps.flatMap(({ step, to: phase }) => {
      const stance = afterStep(grid, at.stance, step);
      const times = Math.max(1, ...over(stance).map(({ cost }) => cost));
      const distance = at.distance + lengthOf(grid, at.stance.facing, step) * times;
      const sinks = isDeep(stance) && !isDeep(at.stance);
      const hits = touchedBy({ grid, footprint, obstacles }, at.stance, step)[0]?.id;
      return distance > gait.max ? [] : { step, stance, phase, distance, sinks, hits };
    });
}

const keyOf = ({ stance, distance }) => [stance.q, stance.r, stance.facing, distance].join();

test('on random boards of slow ground and deep water, the stops, paths and rams equal a plain walk', () => {
  let [stopsFound, ramsFound] = [0, 0];
  fc.assert(
    fc.property(boards, (problem) => {
      const [gait] = problem.gaits;
      const next = walkerOf(problem);
      const start = { stance: problem.start, phase: 0, distance: 0 };
      const mayStop = (at) => at.distance >= gait.min && gait.automaton[at.phase].mayStop;
      const canEnd = (at) => mayStop(at) || next(at).some(canEnd);
      const walk = (steps) => {
        const path = [start];
        for (const step of steps) path.push(next(path.at(-1)).find((each) => each.step === step));
        return path;
      };

      const open = new Map([['start', start]]);
      const rams = new Set();
      for (const at of open.values()) {
        for (const to of next(at).filter(({ sinks }) => !sinks)) {
          if (!to.hits) open.set(`${keyOf(to)} ${to.phase}`, to);
          else if (canEnd(to)) rams.add(to.hits);
        }
      }
      const expected = new Set([...open.values()].filter(mayStop).map(keyOf));

      const reach = wholeReach(problem);
      const found = new Set();
      for (const { cell, facing, ticks } of stopsOf(problem, reach)) {
        const stop = keyOf({ stance: { ...reach.frame.cellOf(cell), facing }, distance: ticks / 2 });
        const path = walk(bestPath(reach, ticks, cell, reach.stoppingStates(facing)));
        expect(keyOf(path.at(-1))).toBe(stop);
        expect(path.some(({ sinks, hits }) => sinks || hits)).toBe(false);
        found.add(stop);
      }
      expect(found).toEqual(expected);
      stopsFound += found.size;
      // With no stop, the range is stretched.
      if (![...found].some((stop) => !stop.startsWith('0,0,'))) return;

      const planner = new Planner(problem);
      for (const { id, outline } of problem.obstacles) {
        const { plan, miss } = planner.propose({ ...NO_CONSTRAINTS, gait: gait.id }, { point: outline[0], ram: id });
        expect(miss === null).toBe(rams.has(id));
        if (miss) continue;
        ramsFound++;
        const path = walk(plan.steps);
        expect(path.find(({ hits }) => hits).hits).toBe(id);
        expect([path.at(-1).distance, mayStop(path.at(-1))]).toEqual([plan.distance, true]);
      }
    }),
    { seed: 18, numRuns: 40 },
  );
  expect(stopsFound).toBeGreaterThan(1000);
  expect(ramsFound).toBeGreaterThan(20);
}, 60_000);

const HEXES = GRIDS['flat-hex'];
const AXIS = Array.from({ length: 25 }, (_, i) => i - 12);
const EVERYWHERE = AXIS.flatMap((q) => AXIS.map((r) => [q, r]));
const north = (count) => ({ point: HEXES.centre({ q: 0, r: -count }) });
/** Its Slow is 1 to `n`. */
const driver = (n, spec) =>
  problemOfCase({
    grid: 'hex',
    unit: 'dm',
    size: 5,
    agilityBonus: n,
    movementModifier: 0,
    band: 'slow',
    heading: 0,
    ...spec,
  });

describe('a range that every step overshoots', () => {
  test('rises by enough for one step', () => {
    const { plan, miss } = new Planner(driver(1, { slow: EVERYWHERE })).propose(NO_CONSTRAINTS, north(1));
    expect([miss, plan.steps, plan.distance]).toEqual([null, [FORWARD], 2]);
  });

  test('rises to the next whole step, where it is one odd distance', () => {
    const problem = driver(5, { slow: EVERYWHERE });
    problem.gaits[0].min = 5;
    const { plan, miss } = new Planner(problem).propose(NO_CONSTRAINTS, north(3));
    expect([miss, plan.distance]).toEqual([null, 6]);
  });

  test('stays as it is while there is any other move', () => {
    const { miss } = new Planner(driver(1, { slow: [[0, -1]] })).propose(NO_CONSTRAINTS, north(1));
    expect(miss).toEqual({ why: 'slow', patch: 'mud', cost: 2 });
  });
});

test('next round’s run is shortened by slow ground, and crashes at deep water', () => {
  const slow = [-5, -6].map((r) => [0, r]);
  const forcedWith = (r) => {
    const problem = driver(4, { slow });
    problem.patches.push({ id: 'lake', cost: 1, deep: true, cells: [{ q: 0, r }] });
    return new Planner(problem).propose(NO_CONSTRAINTS, north(4)).plan.forced;
  };
  expect(forcedWith(-7)).toMatchObject({ steps: [FORWARD, FORWARD], distance: 4, crash: null });
  expect(forcedWith(-6)).toMatchObject({ steps: [FORWARD], crash: 'lake' });
});

describe('a forced run', () => {
  const run = (steps, slowAt, range?) =>
    slowedRun(
      stridesOf(HEXES, { q: 0, r: 0, facing: 0 }, steps).map((stride, index) =>
        slowAt.includes(index) ? { ...stride, slow: { id: 'mud', cost: 2 } } : stride,
      ),
      range,
    ).length;
  const five = Array(5).fill(FORWARD);

  test('with no range goes on until its distance is used up', () => expect(run(five, [0, 1, 2, 3, 4])).toBe(3));
  test('with a range stays in it, and ties go down', () => {
    expect(run(five, [0, 1, 2, 3, 4], { min: 4, max: 6 })).toBe(2);
    expect(run(five, [0, 1, 2, 3, 4], { min: 5, max: 7 })).toBe(3);
  });
  test('always goes one step', () => expect(run([FORWARD], [0], { min: 1, max: 1 })).toBe(1));
  test('finishes a flight', () => expect(run([FORWARD, FORWARD, ...flightOf(4), FORWARD], [0, 1])).toBe(6));
});
