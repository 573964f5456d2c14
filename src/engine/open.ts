import { tileId } from '../road/lattice';
import { runAgenda, schedule } from './agenda';
import { putAtRest, unitFrom } from './arrange';
import { type Refusal, refuse } from './command';
import type { Streams } from './dice';
import { explainFault } from './fault';
import { NO_FIGHT, type Put } from './records';
import type { Opening, Ruleset, Starter } from './ruleset';
import { Draft, State } from './state';

/** What a starter opens with, given the values of its form if it has one. */
export function openingOf({ setup, build }: Starter, values: unknown): Opening | Refusal {
  if (!setup) return values === undefined ? build() : refuse('That starter has nothing to set up.');
  const given = values ?? setup.initial;
  const { data, error } = setup.schema.safeParse(given);
  return error ? refuse(explainFault(error, setup.schema, given)) : build(data);
}

/** The records of a new table, with the fight begun and initiative rolled by the program. */
export function openStarter(ruleset: Ruleset, opening: Opening, dice: Streams): Put[] {
  const { scene, features, tiles = [], units } = opening;
  const draft = new Draft(new State());
  draft.put('game', { ruleset: ruleset.id, house: ruleset.defaultHouse });
  draft.put('scene', scene);
  draft.put('dice', dice);
  draft.put('fight', { ...NO_FIGHT, on: true });
  for (const feature of features) draft.put('feature', feature, feature.id);
  for (const tile of tiles) draft.put('tile', tile, tileId(tile.at));
  for (const placement of units) putAtRest(draft, unitFrom(draft, ruleset, placement));
  schedule(draft, { kind: 'settle' }, 'last');
  runAgenda(draft, { ruleset, seats: [] });
  return draft.changes().map(({ kind, id, after }) => ({ kind, id, after }) as Put);
}
