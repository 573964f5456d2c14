import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GRID_KINDS, gridFor } from '../../src/geometry/grid';
import { rectangle } from '../../src/geometry/polygon';
import { advance, errorIn, mayStopAt, startingAt, walkingAutomaton } from '../../src/movement/automaton';
import { bestPath } from '../../src/movement/best-path';
import { contactsAlong, standsOn, touchedBy } from '../../src/movement/contact';
import { NO_CONSTRAINTS } from '../../src/movement/plan';
import { Planner } from '../../src/movement/planner';
import { stridesOf } from '../../src/movement/step';
import { countStops, problemOfCase, stopsOf, wholeReach } from '../support/reach-case';

const between = (min, max) => fc.integer({ min: min * 20, max: max * 20 }).map((twentieths) => twentieths / 20);

const boards = fc
  .record({
    grid: fc.constantFrom('square', ...GRID_KINDS),
    diagonal: fc.constantFrom(1, 1.5),
    unit: fc.constantFrom('m', 'dm'),
    size: fc.constantFrom(5, 6),
    movementModifier: fc.integer({ min: 0, max: 2 }),
    band: fc.constantFrom('slow', 'cruising'),
    heading: fc.integer({ min: 0, max: 5 }),
    run: fc.integer({ min: 0, max: 4 }),
    footprint: fc.record({ length: between(0.2, 3), width: between(0.1, 1.2) }),
    shapes: fc.array(fc.tuple(between(-5, 5), between(-5, 5), between(0.05, 3), between(0.05, 1), fc.nat(11)), {
      minLength: 2,
      maxLength: 7,
    }),
  })
  .map(({ footprint, shapes, ...spec }) => {
    const problem = problemOfCase({ ...spec, agilityBonus: 4 - spec.movementModifier }, footprint);
    const grid = gridFor(problem.grid, problem.diagonal);
    const obstacles = shapes
      .map(([x, y, length, width, angle], id) => ({
        id: `${id}`,
        outline: rectangle({ x, y }, length, width, angle * 15),
      }))
      .filter((obstacle) => !standsOn({ grid, footprint, obstacles: [obstacle] }, problem.start));
    return { problem: { ...problem, obstacles }, around: { grid, footprint, obstacles } };
  });

const count = (steps, kind) => steps.filter((step) => step.kind === kind).length;
const awkwardness = (steps) => count(steps, 'drift') * 100 + count(steps, 'turn');

/** Tries every path step by step with the contact test, with no bitboard or mask. */
function enumerate({ gaits: [gait], start }, around) {
  const stops = new Map();
  const rams = new Set();
  const seen = new Map();
  const nextSteps = (at) =>
    gait.automaton[at.phase].steps
      .map(({ step }) => [step, advance(around.grid, gait.automaton, at, step)])
      .filter(([, next]) => next.distance <= gait.max);
  const canEnd = (at) => mayStopAt(gait, at) || nextSteps(at).some(([, next]) => canEnd(next));
  const open = [{ at: startingAt(start), steps: [] }];
  for (const { at, steps } of open) {
    const stop = [at.stance.q, at.stance.r, at.stance.facing, at.distance].join();
    const cost = awkwardness(steps);
    if (seen.get(`${stop} ${at.phase}`) <= cost) continue;
    seen.set(`${stop} ${at.phase}`, cost);
    if (mayStopAt(gait, at)) stops.set(stop, Math.min(cost, stops.get(stop) ?? cost));
    for (const [step, next] of nextSteps(at)) {
      const [touched] = touchedBy(around, at.stance, step);
      if (!touched) open.push({ at: next, steps: [...steps, step] });
      else if (canEnd(next)) rams.add(touched.id);
    }
  }
  return { stops, rams };
}

test('on small random boards, the stops, the best paths and the rams equal a brute-force enumeration', () => {
  let ramsFound = 0;
  fc.assert(
    fc.property(boards, ({ problem, around }) => {
      const expected = enumerate(problem, around);
      const reach = wholeReach(problem);
      const found = new Map();
      for (const { cell, facing, ticks } of stopsOf(problem, reach)) {
        const { q, r } = reach.frame.cellOf(cell);
        found.set(
          [q, r, facing, ticks / 2].join(),
          awkwardness(bestPath(reach, ticks, cell, reach.stoppingStates(facing))),
        );
      }
      expect(found).toEqual(expected.stops);

      const [gait] = problem.gaits;
      const planner = new Planner(problem);
      for (const { id, outline } of problem.obstacles) {
        const { plan, miss } = planner.propose({ ...NO_CONSTRAINTS, gait: gait.id }, { point: outline[0], ram: id });
        expect(miss === null).toBe(expected.rams.has(id));
        if (miss) continue;
        ramsFound++;
        expect(errorIn(around.grid, gait, problem.start, plan.steps)).toBeNull();
        expect(contactsAlong(around, stridesOf(around.grid, problem.start, plan.steps))[0].obstacle.id).toBe(id);
      }
    }),
    { seed: 11, numRuns: 60 },
  );
  expect(ramsFound).toBeGreaterThan(50);
}, 60_000);

test('where a diagonal counts 1, a walker reaches a square, and round a wall just what a walk of neighbours does', () => {
  const spec = {
    grid: 'square',
    diagonal: 1,
    unit: 'm',
    size: 5,
    movementModifier: 0,
    agilityBonus: 4,
    band: 'slow',
    heading: 0,
  };
  const grid = gridFor('square', 1);
  const gaits = [{ id: 'walk', label: 'Walk', min: 0, max: 6, automaton: walkingAutomaton(grid) }];
  expect(countStops({ ...problemOfCase(spec), gaits }).cells).toBe(13 * 13);

  const walled = { ...problemOfCase({ ...spec, blocked: [-2, -1, 0, 1, 2].map((r) => [2, r]) }), gaits };
  const reach = wholeReach(walled);
  const found = [...stopsOf(walled, reach)].map(({ cell, facing, ticks }) => {
    const { q, r } = reach.frame.cellOf(cell);
    return [q, r, facing, ticks / 2].join();
  });
  const { stops } = enumerate(walled, { grid, footprint: walled.footprint, obstacles: walled.obstacles });
  expect(new Set(found)).toEqual(new Set(stops.keys()));
  expect(found.some((stop) => stop.startsWith('6,0,'))).toBe(false);
});
