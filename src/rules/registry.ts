import type { Rulesets } from '../engine/ruleset';
import { roadChase } from './road-chase';
import { speedBands } from './speed-bands';

/** The only place that names the rulesets. The entry points pass this to everything else. */
export const RULESETS: Rulesets = [speedBands, roadChase];
