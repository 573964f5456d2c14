import { snapshotOf } from '../../engine/commands/encounters/rewind';
import type { ChangesByHolder } from '../../engine/store/journal';
import { type Listing, ONLY, type Put, TABLE_KINDS } from '../../engine/store/records';
import { type Refusal, refuse } from '../../engine/store/refusal';
import type { Reader } from '../../engine/store/state';
import { numbered } from '../../engine/visibility/names';
import { MAX_ENCOUNTERS, MAX_TITLE_LETTERS } from '../../formats/save';
import { yieldToEventLoop } from '../../formats/yield';
import type { EncounterChange, EncounterSummary } from '../../protocol/encounters';
import { belongsToPlayers } from '../../world/sides';
import { newId } from '../keys';
import { writeInBatches } from '../storage/batches';
import type { Database } from '../storage/database';
import { listEncounters, putListing } from '../storage/encounters';
import { discardEncounter } from '../storage/leftovers';
import { type Address, putRecords } from '../storage/records';

// The GM's list of encounters. It is outside undo, so that work on it never comes between a player and their last move.

export const NO_ENCOUNTER = refuse('This table has no such encounter.');

const FULL = refuse(`A table holds at most ${MAX_ENCOUNTERS} encounters. Delete one first.`);

const RECORDS_A_WRITE = 200;

const isFull = (all: readonly EncounterSummary[]): boolean =>
  all.filter(({ deleted }) => !deleted).length >= MAX_ENCOUNTERS;

export interface NewEncounterRecords {
  /** Any of the table's own kinds are left out. */
  records: readonly Put[];
  notes?: string;
  /** Called in the last transaction, to keep its pictures. */
  onStored?(): void;
}

function* writesOf(database: Database, address: Address, records: readonly Put[]): Generator<() => void> {
  const isOwn = ({ kind }: Put): boolean => !TABLE_KINDS.includes(kind) && kind !== 'listing' && kind !== 'revision';
  for (let from = 0; from < records.length; from += RECORDS_A_WRITE)
    yield () => putRecords(database, address, records.slice(from, from + RECORDS_A_WRITE).filter(isOwn));
}

/** Adds an encounter to the end of the list, and gives its id. After a refusal or a failure, nothing is left of it. */
export async function addEncounter(
  database: Database,
  table: string,
  { records, notes = '', onStored }: NewEncounterRecords,
): Promise<{ added: string } | Refusal> {
  if (isFull(listEncounters(database, table))) return FULL;
  const address = { table, holder: newId() };
  let isListed = false;
  try {
    await yieldToEventLoop();
    await writeInBatches(database, writesOf(database, address, records));
    const all = listEncounters(database, table);
    if (isFull(all)) return FULL;
    database.write(() => {
      onStored?.();
      putListing(database, address, { number: (all.at(-1)?.number ?? 0) + 1, notes, deleted: false });
    });
    isListed = true;
    return { added: address.holder };
  } finally {
    if (!isListed) void discardEncounter(database, address);
  }
}

/** The party is not copied: it only has its places kept. */
export function copyOf(state: Reader, all: readonly EncounterSummary[]): NewEncounterRecords {
  const { scene } = state;
  // A copy of "Bridge 2" is "Bridge 3", but "Route 66" keeps its number.
  const [stem, taken] = [scene.name.replace(/ \d+$/, ''), new Set(all.map((each) => each.name))];
  const name = numbered(taken.has(stem) ? stem : scene.name, taken, MAX_TITLE_LETTERS);
  const records = snapshotOf(state).map((put): Put => {
    if (put.kind === 'scene') return { ...put, after: { ...scene, name } };
    return put.kind === 'unit' && put.after && belongsToPlayers(put.after)
      ? { ...put, after: { ...put.after, away: true } }
      : put;
  });
  return { records, notes: state.get('listing')?.notes };
}

/** What a change does to the listings. */
export function listingChanges(all: readonly EncounterSummary[], change: EncounterChange): ChangesByHolder | Refusal {
  const own = all.find(({ id }) => id === change.id);
  if (!own || (change.before && !all.some(({ id }) => id === change.before))) return NO_ENCOUNTER;
  if (change.deleted && own.onTable) return refuse(`${own.name} is on the table now. Show another encounter first.`);
  if (change.deleted === false && own.deleted && isFull(all)) return FULL;
  const moves = change.before !== undefined && change.before !== own.id;
  const others = all.filter((each) => each !== own);
  const place = change.before ? others.findIndex(({ id }) => id === change.before) : others.length;
  const changes: ChangesByHolder = new Map();
  for (const [index, { id, number, notes, deleted }] of (moves ? others.toSpliced(place, 0, own) : all).entries()) {
    const before: Listing = { number, notes, deleted };
    const edited = id === own.id && { notes: change.notes ?? notes, deleted: change.deleted ?? deleted };
    const after = { ...before, ...edited, number: moves ? index + 1 : number };
    if (JSON.stringify(after) !== JSON.stringify(before))
      changes.set(id, [{ kind: 'listing', id: ONLY, before, after }]);
  }
  return changes;
}
