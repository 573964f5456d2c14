export interface Work {
  /** Untimed. Its result is given to `run`. */
  prepare?(): unknown;
  run(prepared: unknown): unknown;
  /** How many operations one run does. */
  count?: number;
}

/** A line of the report. Figures are milliseconds, unless `unit` says otherwise. */
export interface Row {
  name: string;
  ours: number;
  baseline: number;
  /** The most that the ratio may be. */
  target: number;
  unit?: string;
  /** The baseline is a fixed allowance, and not a measurement. */
  allowance?: true;
  note?: string;
}

const WARM_UPS = 15;
const SAMPLES = 41;
export const RUNS = WARM_UPS + SAMPLES;

async function time({ prepare, run, count = 1 }: Work) {
  const prepared = prepare?.();
  const start = performance.now();
  await run(prepared);
  return (performance.now() - start) / count;
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const median = (values: number[]) => percentile(values, 0.5);

/** Median milliseconds an operation. The two take turns, so that a busy moment slows both. */
export async function measure(ours: Work, baseline: Work, samples = SAMPLES) {
  const warmUps = Math.ceil((WARM_UPS * samples) / SAMPLES);
  const pairs = [];
  for (let run = 0; run < warmUps + samples; run++) pairs.push([await time(ours), await time(baseline)]);
  pairs.splice(0, warmUps);
  return { ours: median(pairs.map(([mine]) => mine)), baseline: median(pairs.map(([, theirs]) => theirs)) };
}

export const timed = async ({ ours, baseline, samples, ...row }): Promise<Row> => ({
  ...row,
  ...(await measure(ours, baseline, samples)),
});
