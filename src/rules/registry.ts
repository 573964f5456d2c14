import type { Rulesets } from '../engine/contract/ruleset';
import { anyGame } from './any-game';
import { damageTrack } from './damage-track';
import { roadChase } from './road-chase';
import { segments } from './segments';
import { speedBands } from './speed-bands';
import { zones } from './zones';

/** The only place that names the rulesets. The entry points pass this to everything else. */
export const RULESETS: Rulesets = [speedBands, roadChase, zones, damageTrack, segments, anyGame];
