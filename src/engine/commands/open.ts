import type { Opening, Ruleset, Starter } from '../contract/ruleset';
import { explainError } from '../contract/schema-errors';
import type { Streams } from '../store/dice';
import { NO_FIGHT, type Put } from '../store/records';
import { type Refusal, refuse } from '../store/refusal';
import { schedule } from '../store/schedule';
import { State, Transaction } from '../store/state';
import { runAgenda } from './agenda';
import { layOut } from './encounter';

/** What a starter opens with, given the values of its form if it has one. */
export function openingOf({ setup, build }: Starter, values: unknown): Opening | Refusal {
  if (!setup) return values === undefined ? build() : refuse('That starter has nothing to set up.');
  const given = values ?? setup.initial;
  const { data, error } = setup.schema.safeParse(given);
  return error ? refuse(explainError(error, setup.schema, given)) : build(data);
}

const FIRST = 'first';

/** The records of a new table. If it has units, the fight is begun and initiative is rolled by the program. */
export function openStarter(ruleset: Ruleset, opening: Opening, dice: Streams): Put[] {
  // Scenery goes under the draft, which would otherwise compare each of an imported map's walls with nothing.
  const state = new State(opening.features.map((after) => ({ kind: 'feature', id: after.id, after })));
  const transaction = new Transaction(state);
  transaction.put('game', { ruleset: ruleset.id, house: ruleset.defaultHouse, encounter: FIRST });
  transaction.put('encounter', { id: FIRST, number: 1, name: opening.scene.name }, FIRST);
  transaction.put('dice', dice);
  transaction.put('fight', { ...NO_FIGHT, on: opening.units.length > 0 });
  layOut(transaction, ruleset, { ...opening, features: [] });
  schedule(transaction, { kind: 'settle' }, 'last');
  runAgenda(transaction, { ruleset, seats: [] });
  state.apply(transaction.changes());
  return state.dump();
}
