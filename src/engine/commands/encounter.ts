import { toward } from '../../geometry/angle';
import { tileId } from '../../road-tiles/lattice';
import { NO_FOG } from '../../world/fog';
import type { Scene } from '../../world/scene';
import { isRollingRoad } from '../../world/scene';
import { belongsToPlayers } from '../../world/sides';
import type { Unit } from '../../world/unit';
import { unitFrom } from '../contract/new-unit';
import { writeLog } from '../contract/play';
import type { Opening, Placement, Ruleset } from '../contract/ruleset';
import { putAtRest } from '../space/resting';
import type { Encounter, Shelf } from '../store/records';
import { type Kind, NO_FIGHT, type Put } from '../store/records';
import { refuse } from '../store/refusal';
import { schedule } from '../store/schedule';
import type { Transaction } from '../store/state';
import { fogOf } from '../visibility/fog';
import type { CommandOf } from './command';
import type { Handled, Sender } from './sender';

// A table has one encounter out, and the others on a shelf. The party goes with whichever is out.

const MAX_ENCOUNTERS = 100;

const OWN_KINDS = ['scene', 'feature', 'area', 'tile', 'fog', 'fogChunk', 'unit'] as const satisfies Kind[];

const WAITING = refuse('The table is waiting for an answer.');

export function layOut(
  transaction: Transaction,
  ruleset: Ruleset,
  { scene, features, tiles = [], units, fog }: Opening,
): void {
  transaction.put('scene', scene);
  if (fog) transaction.put('fog', { ...NO_FOG, mode: fog });
  for (const feature of features) transaction.put('feature', feature, feature.id);
  for (const tile of tiles) transaction.put('tile', tile, tileId(tile.at));
  for (const { order, ...placement } of units) {
    const unit = unitFrom(transaction, ruleset, placement);
    putAtRest(transaction, unit.side === 'foe' ? { ...unit, order: order ?? { kind: 'attack' } } : unit);
  }
}

/** Clears the table, which ends any fight, and gives the party. */
function shelve(transaction: Transaction): Unit[] {
  const { encounter: id } = transaction.game;
  const party = transaction.all('unit').filter(belongsToPlayers);
  const all = OWN_KINDS.flatMap((kind) =>
    [...transaction.entries(kind)].flatMap(([id, after]) => (after ? ({ kind, id, after } as Put) : [])),
  );
  const records = all.filter((put) => put.kind !== 'unit' || !put.after || !belongsToPlayers(put.after));
  const stood = Object.fromEntries(party.flatMap((unit) => (unit.present ? [[unit.id, unit.pose]] : [])));
  transaction.put(
    'encounter',
    { ...(transaction.get('encounter', id) as Encounter), name: transaction.scene.name },
    id,
  );
  transaction.put('shelf', { records, stood }, id);
  for (const put of all) transaction.put(put.kind, null, put.id);
  transaction.put('fight', NO_FIGHT);
  transaction.put('pack', null);
  transaction.put('watch', null);
  return party;
}

const entryOf = (scene: Scene): Placement['at'] =>
  isRollingRoad(scene) ? { x: 0, y: 0, heading: 90 } : { x: scene.width / 4, y: scene.height / 2, heading: 90 };

/** In two files behind the entry. One that finds no room waits off the map. */
function bringIn(
  transaction: Transaction,
  ruleset: Ruleset,
  party: readonly Unit[],
  stood: Shelf['stood'],
  entry = entryOf(transaction.scene),
): void {
  const units = party.map((unit) => ({ ...unit, footprint: ruleset.footprint(unit.sheet, transaction.scene) }));
  const most = (side: 'length' | 'width'): number => Math.max(1, ...units.map(({ footprint }) => footprint[side])) + 1;
  for (const [place, unit] of units.entries()) {
    const rank = toward(entry, entry.heading + 180, Math.floor(place / 2) * most('length'));
    const point = toward(rank, entry.heading + 90, ((place % 2) - 0.5) * most('width'));
    const pose = { ...(stood[unit.id] ?? { ...point, heading: entry.heading }), altitude: unit.pose.altitude };
    if (!putAtRest(transaction, { ...unit, present: true, pose }))
      transaction.put('unit', { ...unit, present: false, pose }, unit.id);
  }
  writeLog(transaction, { says: ['The scene changes to ', { name: transaction.scene.name }] });
  schedule(transaction, { kind: 'settle' }, 'last');
}

export function addEncounter(
  transaction: Transaction,
  { ruleset, id }: Sender,
  { opening, sightRange }: CommandOf<'new-encounter'>,
): Handled {
  const numbers = transaction.all('encounter').map(({ number }) => number);
  if (transaction.get('prompt')) return WAITING;
  if (numbers.length >= MAX_ENCOUNTERS) return refuse(`A table holds at most ${MAX_ENCOUNTERS} encounters.`);
  const party = shelve(transaction);
  const { name } = opening.scene;
  transaction.put('encounter', { id, number: Math.max(...numbers) + 1, name }, id);
  transaction.put('game', { ...transaction.game, encounter: id });
  layOut(transaction, ruleset, opening);
  if (sightRange) transaction.put('fog', { ...fogOf(transaction), range: sightRange });
  bringIn(transaction, ruleset, party, {}, opening.entry);
  return { label: `New encounter: ${name}` };
}

export function changeEncounter(
  transaction: Transaction,
  { ruleset }: Sender,
  { id, change }: CommandOf<'encounter'>,
): Handled {
  const [encounter, shelf] = [transaction.get('encounter', id), transaction.get('shelf', id)];
  if (!encounter) return refuse('This table has no such encounter.');
  if (!shelf) return refuse(`${transaction.scene.name} is on the table now.`);
  transaction.put('shelf', null, id);
  if (change === 'delete') {
    transaction.put('encounter', null, id);
    return { label: `Delete ${encounter.name}` };
  }
  if (transaction.get('prompt')) return WAITING;
  const party = shelve(transaction);
  transaction.put('game', { ...transaction.game, encounter: id });
  for (const put of shelf.records) transaction.put(put.kind, put.after, put.id);
  bringIn(transaction, ruleset, party, shelf.stood);
  return { label: `Go to ${encounter.name}` };
}
