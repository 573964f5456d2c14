import { tileId } from '../../../road-tiles/lattice';
import { NO_FOG } from '../../../world/fog';
import { measureOf } from '../../../world/scene';
import { belongsToPlayers } from '../../../world/sides';
import { unitFrom } from '../../contract/new-unit';
import type { Opening, Ruleset, Starter } from '../../contract/ruleset';
import { explainError } from '../../contract/schema-errors';
import { putAtRest } from '../../space/resting';
import { type Streams, seededStreams } from '../../store/dice';
import { gameInUse } from '../../store/named-game';
import { NO_FIGHT, type Put, TABLE_KINDS } from '../../store/records';
import { type Refusal, refuse } from '../../store/refusal';
import { schedule } from '../../store/schedule';
import { scriptOf } from '../../store/script/queries';
import { State, Transaction } from '../../store/state';
import { runAgenda } from '../agenda';
import { putLandscaped } from '../scenery/lands';

/** What a starter opens with, given the values of its form if it has one. */
export function openingOf({ setup, build }: Starter, values: unknown): Opening | Refusal {
  if (!setup) return values === undefined ? build() : refuse('That starter has nothing to set up.');
  const given = values ?? setup.initial;
  const { data, error } = setup.schema.safeParse(given);
  return error ? refuse(explainError(error, setup.schema, given)) : build(data);
}

export const FIRST_ENCOUNTER = 'first';

/** The id of a new table's encounter, counting from 1 along the links. */
const idAt = (number: number): string => (number === 1 ? FIRST_ENCOUNTER : `next-${number}`);

function layOut(transaction: Transaction, ruleset: Ruleset, opening: Opening): void {
  const { scene, tiles = [], units, sides, areas = [], script, fog, sightRange = NO_FOG.range } = opening;
  transaction.put('scene', ruleset.usualMap ? { ...scene, measure: measureOf(scene) } : scene);
  if (fog) transaction.put('fog', { ...NO_FOG, mode: fog, range: sightRange });
  if (sides) transaction.put('sides', sides);
  if (opening.roadRules && scene.route) transaction.put('roadRules', opening.roadRules);
  if (script) transaction.put('script', script);
  for (const area of areas) transaction.put('area', area, area.id);
  for (const tile of tiles) transaction.put('tile', tile, tileId(tile.at));
  for (const placement of units) {
    const order = placement.order ?? (placement.side === 'foe' ? ({ kind: 'attack' } as const) : undefined);
    putAtRest(transaction, { ...unitFrom(transaction, ruleset, placement), ...(order && { order }) });
  }
  for (const tile of tiles) putLandscaped(transaction, tile);
}

/** Once only, so that a newcomer's first sight is of their own turn. The order itself stands as it was rolled. */
function givePartyFirstTurn(transaction: Transaction, ruleset: Ruleset): void {
  const { fight } = transaction;
  const units = fight.order.flatMap((id) => transaction.get('unit', id) ?? []);
  const first = units.find((unit) => belongsToPlayers(unit) && !unit.order);
  if (!first || first.id === fight.active) return;
  // Whoever won the roll has done nothing yet, so there is no turn to come back to.
  transaction.put('fight', { ...fight, active: null });
  schedule(transaction, { kind: 'turn', change: { kind: 'act-now', unit: first.id } }, 'last');
  runAgenda(transaction, { ruleset, seats: [] });
}

/** The records of a new table. If it has units, the fight is begun and initiative is rolled by the program. A later `number` waits. */
export function openStarter(
  ruleset: Ruleset,
  opening: Opening,
  dice: Streams,
  { partyFirst = false, number = 1 } = {},
): Put[] {
  const scenery = opening.features.map((after): Put => ({ kind: 'feature', id: after.id, after }));
  // Scenery goes under the draft, which would otherwise compare each of an imported map's walls with nothing.
  // With no unit to meet it, it is not even indexed.
  const isMet = opening.units.length > 0;
  const state = new State(isMet ? scenery : []);
  const transaction = new Transaction(state);
  const { game } = opening;
  const house = game?.house ?? ruleset.houseOn?.(opening.scene) ?? ruleset.defaultHouse;
  transaction.put('game', {
    ruleset: ruleset.id,
    house,
    ...(game && { named: gameInUse(game) }),
    encounter: idAt(number),
  });
  transaction.put('listing', { number, notes: '', deleted: false });
  transaction.put('dice', dice);
  transaction.put('fight', { ...NO_FIGHT, on: isMet && number === 1 });
  layOut(transaction, ruleset, opening);
  const { next, exit } = opening;
  const onward = next && { to: idAt(number + 1), name: next.scene.name, ...(exit && { exit }) };
  if (onward) transaction.put('script', { ...scriptOf(transaction), onward });
  schedule(transaction, { kind: 'settle' }, 'last');
  runAgenda(transaction, { ruleset, seats: [] });
  if (partyFirst) givePartyFirstTurn(transaction, ruleset);
  state.apply(transaction.changes());
  return isMet ? state.dump() : scenery.concat(state.dump());
}

/** The encounters that follow an opening, by id, without the records that are the table's own. */
export function encountersAfter(ruleset: Ruleset, first: Opening): Record<string, Put[]> {
  const following: Record<string, Put[]> = {};
  for (let [next, number] = [first.next, 2]; next; [next, number] = [next.next, number + 1]) {
    const records = openStarter(ruleset, { ...next, game: first.game }, seededStreams(0), { number });
    following[idAt(number)] = records.filter(({ kind }) => !TABLE_KINDS.includes(kind));
  }
  return following;
}
