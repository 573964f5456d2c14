import { toward } from '../../geometry/angle';
import { tileId } from '../../road-tiles/lattice';
import { NO_FOG } from '../../world/fog';
import type { Scene } from '../../world/scene';
import type { Unit } from '../../world/unit';
import { unitFrom } from '../contract/new-unit';
import { writeLog } from '../contract/play';
import type { Opening, Placement, Ruleset } from '../contract/ruleset';
import { putAtRest } from '../space/resting';
import type { Encounter, Shelf } from '../store/records';
import { type Kind, NO_FIGHT, type Put } from '../store/records';
import { refuse } from '../store/refusal';
import { schedule } from '../store/schedule';
import type { Draft } from '../store/state';
import { fogOf } from '../visibility/fog';
import type { CommandOf } from './command';
import type { Handled, Sender } from './sender';

// A table has one encounter out, and the others on a shelf. The party goes with whichever is out.

const MOST_ENCOUNTERS = 100;

const OWN_KINDS = ['scene', 'feature', 'tile', 'fog', 'fogChunk', 'unit'] as const satisfies Kind[];

const WAITING = refuse('The table is waiting for an answer.');

export function layOut(draft: Draft, ruleset: Ruleset, { scene, features, tiles = [], units, fog }: Opening): void {
  draft.put('scene', scene);
  if (fog) draft.put('fog', { ...NO_FOG, mode: fog });
  for (const feature of features) draft.put('feature', feature, feature.id);
  for (const tile of tiles) draft.put('tile', tile, tileId(tile.at));
  for (const { order, ...placement } of units) {
    const unit = unitFrom(draft, ruleset, placement);
    putAtRest(draft, unit.side === 'foe' ? { ...unit, order: order ?? { kind: 'attack' } } : unit);
  }
}

/** Clears the table, which ends any fight, and gives the party. */
function shelve(draft: Draft): Unit[] {
  const { encounter: id } = draft.game;
  const party = draft.all('unit').filter(({ side }) => side === 'party');
  const all = OWN_KINDS.flatMap((kind) =>
    [...draft.entries(kind)].flatMap(([id, after]) => (after ? ({ kind, id, after } as Put) : [])),
  );
  const records = all.filter((put) => put.kind !== 'unit' || put.after?.side !== 'party');
  const stood = Object.fromEntries(party.flatMap((unit) => (unit.present ? [[unit.id, unit.pose]] : [])));
  draft.put('encounter', { ...(draft.get('encounter', id) as Encounter), name: draft.scene.name }, id);
  draft.put('shelf', { records, stood }, id);
  for (const put of all) draft.put(put.kind, null, put.id);
  draft.put('fight', NO_FIGHT);
  draft.put('pack', null);
  draft.put('watch', null);
  return party;
}

const entryOf = ({ route, width, height }: Scene): Placement['at'] =>
  route ? { x: 0, y: 0, heading: 90 } : { x: width / 4, y: height / 2, heading: 90 };

/** In two files behind the entry. One that finds no room waits off the map. */
function bringIn(
  draft: Draft,
  ruleset: Ruleset,
  party: readonly Unit[],
  stood: Shelf['stood'],
  entry = entryOf(draft.scene),
): void {
  const units = party.map((unit) => ({ ...unit, footprint: ruleset.footprint(unit.sheet, draft.scene) }));
  const most = (side: 'length' | 'width'): number => Math.max(1, ...units.map(({ footprint }) => footprint[side])) + 1;
  for (const [place, unit] of units.entries()) {
    const rank = toward(entry, entry.heading + 180, Math.floor(place / 2) * most('length'));
    const point = toward(rank, entry.heading + 90, ((place % 2) - 0.5) * most('width'));
    const pose = { ...(stood[unit.id] ?? { ...point, heading: entry.heading }), altitude: unit.pose.altitude };
    if (!putAtRest(draft, { ...unit, present: true, pose }))
      draft.put('unit', { ...unit, present: false, pose }, unit.id);
  }
  writeLog(draft, { says: ['The scene changes to ', { name: draft.scene.name }] });
  schedule(draft, { kind: 'settle' }, 'last');
}

export function addEncounter(
  draft: Draft,
  { ruleset, id }: Sender,
  { opening, sightRange }: CommandOf<'new-encounter'>,
): Handled {
  const numbers = draft.all('encounter').map(({ number }) => number);
  if (draft.get('prompt')) return WAITING;
  if (numbers.length >= MOST_ENCOUNTERS) return refuse(`A table holds at most ${MOST_ENCOUNTERS} encounters.`);
  const party = shelve(draft);
  const { name } = opening.scene;
  draft.put('encounter', { id, number: Math.max(...numbers) + 1, name }, id);
  draft.put('game', { ...draft.game, encounter: id });
  layOut(draft, ruleset, opening);
  if (sightRange) draft.put('fog', { ...fogOf(draft), range: sightRange });
  bringIn(draft, ruleset, party, {}, opening.entry);
  return { label: `New encounter: ${name}` };
}

export function changeEncounter(draft: Draft, { ruleset }: Sender, { id, change }: CommandOf<'encounter'>): Handled {
  const [encounter, shelf] = [draft.get('encounter', id), draft.get('shelf', id)];
  if (!encounter) return refuse('This table has no such encounter.');
  if (!shelf) return refuse(`${draft.scene.name} is on the table now.`);
  draft.put('shelf', null, id);
  if (change === 'delete') {
    draft.put('encounter', null, id);
    return { label: `Delete ${encounter.name}` };
  }
  if (draft.get('prompt')) return WAITING;
  const party = shelve(draft);
  draft.put('game', { ...draft.game, encounter: id });
  for (const put of shelf.records) draft.put(put.kind, put.after, put.id);
  bringIn(draft, ruleset, party, shelf.stood);
  return { label: `Go to ${encounter.name}` };
}
