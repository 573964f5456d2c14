import { simulate } from '../../autopilot/simulation';
import { rulesetOf } from '../../engine/contract/ruleset';
import { State } from '../../engine/store/state';
import { RULESETS } from '../../rules/registry';
import { openingOf, type Trial } from './trial';

// It runs in the GM's browser, so that no table waits for it.

addEventListener('message', ({ data: trial }: MessageEvent<Trial>) => {
  const ruleset = rulesetOf(RULESETS, new State(trial.records));
  const opening = openingOf(ruleset, trial);
  if ('refused' in opening) postMessage(opening);
  else for (const results of simulate(ruleset, opening, trial.runs, trial.seed, trial.following)) postMessage(results);
});
