import { revised } from '../../engine/commands/encounters/revision';
import { type ChangesByHolder, type Entry, entriesOver } from '../../engine/store/journal';
import { type Change, type Revision, TABLE } from '../../engine/store/records';
import type { SavedRecord, SavePart } from '../save';
import {
  asDeleted,
  holdersIn,
  isSame,
  keyOf,
  mapOf,
  type OldPut,
  onTableIn,
  type RecordMap,
  recordsOf,
} from './shelves';
import type { Old } from './upgrade';

/** The long lists are read an item at a time, and the history twice. */
export interface Format1Game {
  stepsDone: number;
  records: OldPut[];
  history: Iterable<Entry>;
  checkpoints: Iterable<{ name: string; savedAt: number; records: OldPut[] }>;
}

/** The same game with each record filed under its encounter. What is inside the records is left for `TO_FORMAT_2`. */
export function* partsOfFormat1(game: Format1Game): Generator<SavePart> {
  const history = new HistoryWalk(startOf(game));
  let atPresent: OffTheList | undefined;
  for (const old of game.history) {
    if (old.step > game.stepsDone) atPresent ??= history.offTheList();
    for (const entry of history.convert(old)) yield { entry };
  }
  const { deleted, revisions } = atPresent ?? history.offTheList();

  const versions = new Versions();
  let number = 1;
  for (const { name, savedAt, records } of game.checkpoints) {
    yield* versions.advance(number, byHolder(mapOf(records)));
    yield { checkpoint: { number: number++, name, savedAt } };
  }
  // An encounter whose making was undone must be there for the redo.
  const present = new Map([...history.unmade, ...deleted, ...byHolder(mapOf(game.records))]);
  for (const [holder, after] of revisions) present.get(holder)?.set('revision ', { kind: 'revision', id: '', after });
  yield* versions.advance(number, present);
  yield* versions.standing();
}

const byHolder = (table: RecordMap): Map<string, RecordMap> =>
  new Map(holdersIn(table).map((holder) => [holder, recordsOf(holder, table) as RecordMap]));

function put(table: RecordMap, record: OldPut): void {
  if (record.after) table.set(keyOf(record), record);
  else table.delete(keyOf(record));
}

/** The records before the first step. */
function startOf({ records, history, stepsDone }: Format1Game): RecordMap {
  const [table, met] = [mapOf(records), new Set<string>()];
  for (const { step, changes } of history) {
    if (step > stepsDone) break;
    for (const { kind, id, before } of changes) {
      if (!met.has(keyOf({ kind, id }))) put(table, { kind, id, after: before });
      met.add(keyOf({ kind, id }));
    }
  }
  return table;
}

/** What format 2 holds and format 1 did not. */
interface OffTheList {
  deleted: Map<string, RecordMap>;
  revisions: Map<string, Revision>;
}

/** Plays the history through, since a step that changes encounter lists only some of the records that move. */
class HistoryWalk {
  /** Each encounter that a step made, as it is until then. */
  readonly unmade = new Map<string, RecordMap>();
  private readonly deleted = new Map<string, RecordMap>();
  private readonly revisions = new Map<string, Revision>();
  private lastCrossing = 0;

  constructor(private readonly table: RecordMap) {}

  offTheList(): OffTheList {
    return { deleted: new Map(this.deleted), revisions: new Map(this.revisions) };
  }

  convert({ changes, ...heading }: Entry): Entry[] {
    const { table } = this;
    const named = (changes as Old[]).flatMap(({ kind, id, after }): string[] => {
      if (kind === 'game') return after.encounter === onTableIn(table) ? [] : [after.encounter];
      return kind === 'shelf' || kind === 'encounter' ? [id] : [];
    });
    if (named.length > 0) this.lastCrossing = heading.step;
    const holders = heading.step === this.lastCrossing ? [...new Set([TABLE, onTableIn(table), ...named])] : [];
    const before = holders.map((holder) => recordsOf(holder, table));
    for (const { kind, id, after } of changes) put(table, { kind, id, after });
    if (holders.length === 0) return [{ ...heading, changes }];
    const all: ChangesByHolder = new Map(
      holders.map((holder, index) => [holder, this.changesTo(holder, before[index] ?? null, heading.command)]),
    );
    return entriesOver(heading, all);
  }

  private changesTo(holder: string, listed: RecordMap | null, command: string): Change[] {
    const now = recordsOf(holder, this.table);
    if (!listed && !this.deleted.has(holder)) this.unmade.set(holder, asDeleted(now as RecordMap));
    const before = (listed ?? this.deleted.get(holder) ?? this.unmade.get(holder)) as RecordMap;
    const after = now ?? asDeleted(before);
    if (now) this.deleted.delete(holder);
    else this.deleted.set(holder, after);
    const changes = [...new Map([...before, ...after])].flatMap(([key, { kind, id }]) => {
      const change = { kind, id, before: before.get(key)?.after ?? null, after: after.get(key)?.after ?? null };
      return isSame(change.before, change.after) ? [] : (change as Change);
    });
    if (holder === TABLE) return changes;
    const revision = revised(this.revisions.get(holder), command);
    this.revisions.set(holder, revision.after as Revision);
    return [...changes, revision];
  }
}

/** Turns whole copies of a table into records that each say when they stood. */
class Versions {
  private readonly holders = new Map<string, Map<string, OldPut & { since: number }>>();

  /** Gives the records that stood until this checkpoint. */
  *advance(number: number, tables: ReadonlyMap<string, RecordMap>): Generator<SavePart> {
    for (const holder of new Set([...this.holders.keys(), ...tables.keys()])) {
      const standing = this.holders.get(holder) ?? new Map();
      const now = tables.get(holder) ?? asDeleted(standing);
      this.holders.set(holder, standing);
      for (const [key, old] of standing) {
        if (isSame(old.after, now.get(key)?.after)) continue;
        standing.delete(key);
        yield { record: { ...old, holder, until: number } };
      }
      for (const [key, record] of now) if (!standing.has(key)) standing.set(key, { ...record, since: number });
    }
  }

  *standing(): Generator<SavePart> {
    for (const [holder, records] of this.holders)
      for (const record of records.values()) yield { record: { ...record, holder } as SavedRecord };
  }
}
