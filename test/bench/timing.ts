export interface Work {
  /** Untimed. Its result is given to `run`. */
  prepare?(): unknown;
  run(prepared: unknown): unknown;
  /** How many operations one run does. */
  count?: number;
}

const WARM_UPS = 15;
const SAMPLES = 41;
export const RUNS = WARM_UPS + SAMPLES;

function time({ prepare, run, count = 1 }: Work) {
  const prepared = prepare?.();
  const start = performance.now();
  run(prepared);
  return (performance.now() - start) / count;
}

const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** Median milliseconds an operation. The two take turns, so that a busy moment slows both. */
export function measure(ours: Work, baseline: Work, samples = SAMPLES) {
  const warmUps = Math.ceil((WARM_UPS * samples) / SAMPLES);
  const pairs = Array.from({ length: warmUps + samples }, () => [time(ours), time(baseline)]).slice(warmUps);
  return { ours: median(pairs.map(([mine]) => mine)), baseline: median(pairs.map(([, theirs]) => theirs)) };
}
