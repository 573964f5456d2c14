import { runAgenda, schedule } from './agenda';
import { putAtRest, unitFrom } from './arrange';
import type { Streams } from './dice';
import { NO_FIGHT, type Put } from './records';
import type { Ruleset, Starter } from './ruleset';
import { Draft, State } from './state';

/** The records of a new table, with the fight begun and initiative rolled by the program. */
export function openStarter(ruleset: Ruleset, starter: Pick<Starter, 'build'>, dice: Streams): Put[] {
  const { scene, features, units } = starter.build();
  const draft = new Draft(new State());
  draft.put('game', { ruleset: ruleset.id, house: ruleset.defaultHouse });
  draft.put('scene', scene);
  draft.put('dice', dice);
  draft.put('fight', { ...NO_FIGHT, on: true });
  for (const feature of features) draft.put('feature', feature, feature.id);
  for (const placement of units) putAtRest(draft, unitFrom(draft, ruleset, placement));
  schedule(draft, { kind: 'settle' }, 'last');
  runAgenda(draft, { ruleset, seats: [] });
  return draft.changes().map(({ kind, id, after }) => ({ kind, id, after }) as Put);
}
