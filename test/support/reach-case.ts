import { ONLY } from '../../src/engine/store/records';
import { State } from '../../src/engine/store/state';
import { cellOutline, GRIDS, gridFor } from '../../src/geometry/grid';
import { poseOf } from '../../src/geometry/pose';
import { indexesIn } from '../../src/movement/bitboards/bitboard';
import { Course } from '../../src/movement/course';
import { ticksIn } from '../../src/movement/leg';
import type { Problem } from '../../src/movement/plan';
import { gaitFor } from '../../src/rules/speed-bands/motion';
import { DEFAULT_HOUSE } from '../../src/rules/speed-bands/sheet/house';
import { templateOf } from '../../src/rules/speed-bands/templates';

/** The vehicle in a reference case is much smaller than a cell, whatever its Size. */
const SPECK = { length: 0.1, width: 0.05 };

/** A reference case as the planner's problem, with its one gait made by the ruleset. */
export function problemOfCase(spec, footprint = SPECK): Problem {
  const grid = gridFor(spec.grid === 'hex' ? 'flat-hex' : spec.grid, spec.diagonal);
  const start = { q: 0, r: 0, facing: spec.heading };
  const view = new State([
    { kind: 'game', id: ONLY, after: { ruleset: 'speed-bands', house: DEFAULT_HOUSE } },
    {
      kind: 'scene',
      id: ONLY,
      after: { grid: grid.kind, scale: spec.unit, measure: spec.diagonal && { diagonal: spec.diagonal } },
    },
  ]);
  const { sheet } = templateOf('tank');
  Object.assign(sheet, { size: spec.size, movementModifier: spec.movementModifier });
  sheet.characteristics.agility = String(spec.agilityBonus * 10);
  sheet.motion.run = spec.run ?? 0;
  return {
    grid: grid.kind,
    diagonal: spec.diagonal,
    bounds: null,
    footprint,
    start,
    obstacles: (spec.blocked ?? []).map(([q, r]) => ({ id: `${q},${r}`, outline: cellOutline(grid, { q, r }) })),
    passing: [],
    hindrances: [],
    patches: spec.slow?.length
      ? [{ id: 'mud', cost: 2, deep: false, cells: spec.slow.map(([q, r]) => ({ q, r })) }]
      : [],
    occupied: [],
    gaits: [gaitFor(view, { sheet, pose: poseOf(grid, start) }, spec.band)],
  };
}

export function wholeReach(problem: Problem) {
  const course = new Course(problem);
  const [gait] = course.gaits;
  if (!gait) throw new Error('That move is longer than the planner’s limit.');
  return course.legFrom(gait, course.through(gait, [])).whole;
}

/** Every (cell, facing, distance) at which the problem's first gait may end. */
export function* stopsOf(problem: Problem, reach = wholeReach(problem)) {
  const [{ min, max }] = problem.gaits;
  for (let ticks = ticksIn(min); ticks <= ticksIn(max); ticks++) {
    for (const facing of GRIDS[problem.grid].directions.keys()) {
      for (const cell of indexesIn(reach.stops(ticks, ticks, facing))) yield { cell, facing, ticks };
    }
  }
}

export function countStops(problem: Problem) {
  const cells = new Set();
  const poses = new Set();
  let stops = 0;
  for (const { cell, facing } of stopsOf(problem)) {
    cells.add(cell);
    poses.add(cell * 8 + facing);
    stops++;
  }
  return { cells: cells.size, poses: poses.size, stops };
}
