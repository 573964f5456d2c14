import { simulate } from '../../autopilot/simulation';
import { rulesetOf } from '../../engine/contract/ruleset';
import type { Put } from '../../engine/store/records';
import { State } from '../../engine/store/state';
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
