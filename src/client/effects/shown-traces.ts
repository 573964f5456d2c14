import { distance } from '../../geometry/point';
import type { Pose } from '../../geometry/pose';
import type { Trace } from '../../world/traces/trace';

/** In cells. At speed, a unit goes this far between two frames. */
const PASSING = 1.5;

/** The state is ahead of the animation. A new skid grows behind its vehicle, and a new crater waits for the blow. */
export class ShownTraces {
  private settled = new Set<Trace>();
  /** How many of each new skid's poses its vehicle has reached. */
  private readonly reached = new WeakMap<Trace, number>();

  of(traces: readonly Trace[], moving: ReadonlyMap<string, Pose>, blowAhead: boolean): readonly Trace[] {
    const isAhead = (trace: Trace): boolean =>
      !this.settled.has(trace) && (trace.kind === 'skid' ? moving.has(trace.by) : blowAhead || moving.size > 0);
    this.settled = new Set(traces.filter((trace) => !isAhead(trace)));
    if (this.settled.size === traces.length) return traces;
    return traces.flatMap((trace) => {
      if (this.settled.has(trace)) return trace;
      if (trace.kind !== 'skid') return [];
      const gaps = trace.poses.map((pose) => distance(pose, moving.get(trace.by) as Pose));
      const nearest = Math.min(...gaps);
      const reached = Math.max(this.reached.get(trace) ?? 0, nearest <= PASSING ? gaps.indexOf(nearest) + 1 : 0);
      this.reached.set(trace, reached);
      return reached > 1 ? { ...trace, poses: trace.poses.slice(0, reached) } : [];
    });
  }
}
