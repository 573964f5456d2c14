import { stanceOf } from '../../geometry/pose';
import { FORWARD, type Step } from '../../movement/step';
import { gridOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import { obstacleName } from '../space/move';
import { reliefOf } from '../space/relief';
import type { Job, JobOf } from '../store/job';
import { nameOf } from '../store/log';
import type { Reader } from '../store/state';
import { nextLeg } from './hazards/leg';
import type { Play } from './play';
import { moveAlong, type Trace, trace } from './travel';
import { meetWater } from './water';

// The GM slides a unit in a straight line. It is the same under any rules: the unit keeps its heading, and is not hurt.

function stepsOf({ scene }: Reader, unit: Unit, way: number, count: number): Step[] {
  const grid = gridOf(scene);
  const toward = way - stanceOf(grid, unit.pose).facing;
  return Array.from({ length: count }, () => (toward === 0 ? FORWARD : { kind: 'drift', toward }));
}

/** `way` is the index of one of the grid's directions. Ruling: it stops at a barrier, at the brink of a cliff, and at deep water. */
export function traceShove(view: Reader, unit: Unit, way: number, steps: number): Trace {
  const relief = unit.pose.altitude === 0 ? reliefOf(view, 'driving') : null;
  return trace(view, unit, stepsOf(view, unit, way, steps), {
    through: [],
    terrain: relief && ((from, to) => (['level', 'unplaced', 'ramp'].includes(relief(from, to)) ? null : 'wall')),
  });
}

/** The name of whatever ends a shove early. */
export function stopperOf(view: Reader, { halt }: Trace): string | null {
  if (halt?.why === 'contact') return obstacleName(view, halt.obstacle);
  if (halt?.why === 'water') return obstacleName(view, halt.water);
  return halt && (halt.why === 'border' ? 'the end of the road' : 'a cliff or a barrier');
}

/** Goes as far as the first hazard or area that acts on it, and gives the job that is left. */
export function shove(play: Play, job: JobOf<'shove'>): Job[] {
  const unit = play.unit(job.unit);
  if (!unit.present) return [];
  const run = traceShove(play, unit, job.way, job.steps);
  if (!job.continued) {
    const stopper = stopperOf(play, run);
    // Players may not know of what stops it.
    const gmVerdict = stopper ? ({ text: `Stopped by ${stopper}`, tone: 'risk' } as const) : undefined;
    play.log({ says: [nameOf(unit), ' is shoved'], ...(gmVerdict && { gmVerdict }) });
  }
  const steps = run.driven.map(({ step }) => step);
  const [now, later] = nextLeg(play, unit.id, steps, { shoved: true });
  moveAlong(play, unit.id, run.driven.slice(0, now.length), true);
  if (later.length > 0) return [{ ...job, steps: job.steps - now.length, continued: true }];
  if (run.halt?.why === 'water') meetWater(play, unit.id, run.halt.water);
  return [];
}
