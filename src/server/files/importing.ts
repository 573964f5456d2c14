import type { Prompt } from '../../engine/store/prompt';
import type { Put } from '../../engine/store/records';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { numbered } from '../../engine/visibility/names';
import { headingOfEncounter } from '../../formats/files/encounter-file';
import { rulesOf } from '../../formats/files/reading';
import { withSavedFile } from '../../formats/files/saved-file';
import { headingOfTable } from '../../formats/files/table-file';
import type { Encounters } from '../../protocol/encounters';
import type { TableSummary } from '../../protocol/home';
import { MAX_TITLE_LETTERS } from '../../world/plain-text';
import { playersNameOf } from '../../world/scene';
import { addEncounter } from '../campaign/encounter-list';
import type { Lobby } from '../lobby';
import type { TaskOptions } from '../pictures/decoding';
import type { Database } from '../storage/database';
import { gameOf, listEncounters } from '../storage/encounters';
import { recordsOfKind } from '../storage/records';
import { putSettings, rosterOf } from '../storage/roster';
import { updateSeat } from '../storage/seats';
import { checkVersion } from '../storage/upgrading';
import { Reading } from './reading';

// After a refusal or a failure, nothing is left of an import.

/** Adds the game in a file as a new table, with new keys. */
export const importTable = (
  lobby: Lobby,
  path: string,
  taskOptions: Required<TaskOptions>,
): Promise<TableSummary | Refusal> =>
  withSavedFile(path, 'table', async (file) => {
    const reading = new Reading(lobby, path, file, taskOptions);
    let added: TableSummary | undefined;
    try {
      added = await lobby.addTable({ ...headingOfTable(file), parts: reading.parts() }, (table) => {
        reading.keepPictures();
        stopAutomaticPlay(lobby.database, table);
      });
      return added;
    } finally {
      await reading.end(added !== undefined);
    }
  });

/** Adds the encounter in a file to the end of a table's list. */
export const importEncounter = (
  lobby: Lobby,
  table: string,
  path: string,
  taskOptions: Required<TaskOptions>,
): Promise<Encounters | Refusal> =>
  withSavedFile(path, 'encounter', async (file) => {
    const { database, rulesets } = lobby;
    checkVersion(database, table);
    const { id, title } = await rulesOf(file, rulesets);
    if (id !== gameOf(database, table).ruleset)
      return refuse(
        `That encounter is for the rules “${title}”, and this table has others. Import it at a table with those rules.`,
      );
    const reading = new Reading(lobby, path, file, taskOptions);
    let isStored = false;
    try {
      const records: Put[] = [];
      for await (const part of reading.parts())
        if ('record' in part) records.push(relinked(database, table, namedApart(database, table, part.record)));
      const { notes } = headingOfEncounter(file);
      const result = await addEncounter(database, table, { records, notes, onStored: () => reading.keepPictures() });
      if ('refused' in result) return result;
      isStored = true;
      return { ...result, encounters: listEncounters(database, table) };
    } finally {
      await reading.end(isStored);
    }
  });

/** Two of one name could not be told apart in the list. The players are still given the name that it came with. */
function namedApart(database: Database, table: string, put: Put): Put {
  if (put.kind !== 'scene' || !put.after) return put;
  const taken = new Set(listEncounters(database, table).flatMap(({ name, deleted }) => (deleted ? [] : name)));
  if (!taken.has(put.after.name)) return put;
  const name = numbered(put.after.name, taken, MAX_TITLE_LETTERS);
  return { ...put, after: { ...put.after, name, playersName: playersNameOf(put.after) } };
}

/** An id means nothing at another table, so an encounter leads on to the one here that has the same name, if any does. */
function relinked(database: Database, table: string, put: Put): Put {
  if (put.kind !== 'script' || !put.after?.onward) return put;
  const { onward } = put.after;
  const to = listEncounters(database, table).find(({ name, deleted }) => !deleted && name === onward.name)?.id ?? '';
  return { ...put, after: { ...put.after, onward: { ...onward, to } } };
}

/** A file does not say whether its autopilot was stopped, or who rolled real dice, so nothing goes on until the GM says. */
function stopAutomaticPlay(database: Database, table: string): void {
  const { settings, seatAccesses } = rosterOf(database, table);
  putSettings(database, table, { ...settings, autopilot: false });
  // Otherwise the next change to the table would have the program make the roll.
  const [prompt] = recordsOfKind(database, { table, holder: gameOf(database, table).encounter }, 'prompt');
  const kind = (prompt?.after as Prompt | undefined)?.question?.kind;
  const rollWaits = kind === 'roll' || kind === 'rolls';
  const gm = seatAccesses.find(({ seat }) => seat.role === 'gm');
  if (gm && rollWaits) updateSeat(database, table, { ...gm.seat, ownDice: true });
}
