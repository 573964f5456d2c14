import type { Following } from '../../autopilot/following';
import { Game } from '../../autopilot/game';
import { whyNotSimulate } from '../../autopilot/simulation';
import { snapshotOf } from '../../engine/commands/encounters/rewind';
import type { Ruleset } from '../../engine/contract/ruleset';
import { seededStreams } from '../../engine/store/dice';
import { ONLY, type Put } from '../../engine/store/records';
import { type Refusal, refuse } from '../../engine/store/refusal';
import type { Sides } from '../../world/sides';
import type { Unit } from '../../world/unit';

export interface Trial {
  records: Put[];
  /** Those who would come along, if the encounter is backstage. */
  travellers: Unit[] | null;
  /** Those of the encounter that the travellers come from. */
  sides?: Sides;
  following?: Following;
  runs: number;
  seed: number;
}

/** What each run starts from. Backstage, that is the encounter as Show to players would leave it. */
export function openingOf(ruleset: Ruleset, trial: Trial): Put[] | Refusal {
  const { records, travellers } = trial;
  if (records.some(({ kind }) => kind === 'prompt')) return refuse('Answer the open question first.');
  const opening = travellers ? afterArrival(ruleset, trial, travellers) : records;
  const why = whyNotSimulate(opening);
  return why ? refuse(why) : opening;
}

function afterArrival(ruleset: Ruleset, { records, sides, seed }: Trial, travellers: Unit[]): Put[] {
  // The whole command, so that a fight which has lost or gained units is settled too.
  const game = new Game(ruleset, [...records, { kind: 'dice', id: ONLY, after: seededStreams(seed) }]);
  game.run({ type: 'arrive', encounter: game.table.state.game.encounter, travellers, sides });
  return snapshotOf(game.table.state);
}
