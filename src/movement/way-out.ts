import type { Gait } from './automaton';
import { Course } from './course';
import type { Settled } from './leg';
import { MAX_CELLS, type Problem } from './plan';
import { Stops } from './stops';

const LONGEST_STEP = 1.5;
const GRAIN = 0.5;

function goesAnywhere(problem: Problem, gait: Gait): boolean {
  const course = new Course({ ...problem, gaits: [gait] });
  const start = course.frame.indexOf(problem.start.q, problem.start.r);
  const leg = course.legFrom(gait, course.through(gait, []) as Settled);
  return new Stops(course, gait, leg, true, null).all.some((cell) => cell !== start);
}

/**
 * Ruling: slow ground never takes a gait's last move away. Where every step overshoots its range, as a double step
 * does a range of 1, its top rises by the least that gives it somewhere to go.
 */
export function withWayOut(problem: Problem, gait: Gait): Gait {
  const dearest = LONGEST_STEP * problem.patches.reduce((most, { cost }) => Math.max(most, cost), 1);
  const isNarrow = gait.max > 0 && gait.max - Math.max(gait.min, GRAIN) < dearest - GRAIN;
  if (dearest === LONGEST_STEP || !isNarrow || gait.max + dearest > MAX_CELLS) return gait;
  if (goesAnywhere(problem, gait)) return gait;
  if (!goesAnywhere({ ...problem, patches: problem.patches.filter(({ deep }) => deep) }, gait)) return gait;
  for (let max = gait.max + GRAIN; max < gait.max + dearest; max += GRAIN)
    if (goesAnywhere(problem, { ...gait, max })) return { ...gait, max };
  return gait;
}
