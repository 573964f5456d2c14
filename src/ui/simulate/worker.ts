import { simulate } from '../../autopilot/simulation';
import type { Put } from '../../engine/records';
import { rulesetOf } from '../../engine/ruleset';
import { State } from '../../engine/state';
import { RULESETS } from '../../rules/registry';

// It runs in the GM's browser, so that no table waits for it.

export interface Trial {
  records: Put[];
  runs: number;
  seed: number;
}

addEventListener('message', ({ data: { records, runs, seed } }: MessageEvent<Trial>) => {
  for (const results of simulate(rulesetOf(RULESETS, new State(records)), records, runs, seed)) postMessage(results);
});
