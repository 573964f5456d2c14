import { getRandomValues } from 'node:crypto';
import { REWOUND } from '../../engine/commands/encounters/rewind';
import { Table } from '../../engine/commands/table';
import type { Ruleset } from '../../engine/contract/ruleset';
import { type Streams, streamsFrom } from '../../engine/store/dice';
import { type Kind, ONLY, type Put, TABLE, TABLE_KINDS } from '../../engine/store/records';
import { State } from '../../engine/store/state';
import { yieldToEventLoop } from '../../formats/yield';
import type { Database } from '../storage/database';
import { gameOf } from '../storage/encounters';
import { SqliteJournal } from '../storage/journal';
import { type Address, pagesOf } from '../storage/records';
import { headingOf } from '../storage/tables';

export const ENCOUNTER_KINDS = (Object.keys(REWOUND) as Kind[]).filter((kind) => !TABLE_KINDS.includes(kind));

export const randomStreams = (): Streams => streamsFrom(() => [...getRandomValues(new Int32Array(4))]);

/** An encounter's own records. Nothing may write to it meanwhile. */
export async function loadEncounter(database: Database, address: Address): Promise<State> {
  const state = new State();
  for (const page of pagesOf(database, address, ENCOUNTER_KINDS)) {
    state.apply(page);
    await yieldToEventLoop();
  }
  // The first search builds the index, which on a large map is enough work for one turn of the loop.
  state.featuresIn({ left: 0, top: 0, right: 0, bottom: 0 });
  await yieldToEventLoop();
  return state;
}

/** The log is left out, since only a screen that joins reads it. */
function takeTableKinds(database: Database, state: State, from: Address): void {
  for (const kind of TABLE_KINDS)
    state.apply([...state.entries(kind).keys()].map((id) => ({ kind, id, after: null }) as Put));
  const kinds = TABLE_KINDS.filter((kind) => kind !== 'log');
  for (const page of pagesOf(database, from, kinds)) state.apply(page);
}

/** Completes an encounter with the table's own records and history. */
export function onTheTable(database: Database, { table, holder }: Address, ruleset: Ruleset, state: State): Table {
  takeTableKinds(database, state, { table, holder: TABLE });
  const place = { encounter: holder, isBackstage: false };
  return new Table(ruleset, state, new SqliteJournal(database, table, place, headingOf(database, table).stepsDone));
}

/** Completes an encounter with dice, a log and a history of its own, so that nothing done to it reaches the table. */
export function backstage(database: Database, address: Address, ruleset: Ruleset, state: State): Table {
  const { table, holder: encounter } = address;
  takeTableKinds(database, state, address);
  state.apply([
    { kind: 'game', id: ONLY, after: { ...gameOf(database, table), encounter } },
    { kind: 'dice', id: ONLY, after: state.get('dice') ?? randomStreams() },
  ]);
  const stepsDone = state.get('revision')?.step ?? 0;
  return new Table(
    ruleset,
    state,
    new SqliteJournal(database, table, { encounter, isBackstage: true }, stepsDone),
    true,
  );
}
