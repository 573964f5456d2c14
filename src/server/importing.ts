import { setImmediate } from 'node:timers/promises';
import type { Refusal } from '../engine/store/refusal';
import type { Save } from '../formats/save';
import { readTableFile } from '../formats/table-file';
import type { TableSummary } from '../protocol/home';
import { CANCELLED } from './failure';
import { newId } from './keys';
import type { Lobby } from './lobby';
import type { TaskOptions } from './pictures/decoding';
import type { Staged } from './pictures/store';
import { discardImport } from './storage/broken-imports';
import { putCheckpoint } from './storage/checkpoints';
import type { Database } from './storage/database';
import { appendEntry } from './storage/journal';
import { putRecords } from './storage/records';
import { putSettings, rosterOf } from './storage/roster';
import { updateSeat } from './storage/seats';
import { putSave } from './storage/tables';

const BATCH_MS = 25;

/** Adds the game in a file as a new table, with new keys. After a refusal or a failure, nothing is left of it. */
export async function importTable(
  lobby: Lobby,
  bytes: Uint8Array,
  { signal, onProgress }: Required<TaskOptions>,
): Promise<TableSummary | Refusal> {
  const file = await readTableFile(bytes, lobby.rulesets);
  if ('refused' in file) return file;
  const [table, staged] = [newId(), [] as Staged[]];
  const rollbacks: (() => void)[] = [];
  let added: TableSummary | undefined;
  try {
    for (const picture of file.pictures.values()) {
      const each = await lobby.pictures.stage(picture, {
        signal,
        onProgress: (share) => onProgress((staged.length + share) / file.pictures.size),
      });
      if ('refused' in each) return each;
      staged.push(each);
    }
    await storeInBatches(lobby.database, table, file.save, signal);
    if (signal.aborted) return CANCELLED;
    for (const each of staged) rollbacks.push(each.keep());
    added = lobby.database.write(() => {
      const summary = lobby.finishAdding(table, file.save.title);
      stopAutomaticPlay(lobby.database, table, file.save);
      return summary;
    });
    return added;
  } finally {
    if (!added) {
      discardImport(lobby.database, table);
      for (const rollback of rollbacks) rollback();
    }
    await Promise.all(staged.map((each) => each.drop()));
  }
}

/** A file does not say whether its autopilot was stopped, or who rolled real dice, so nothing goes on until the GM says. */
function stopAutomaticPlay(database: Database, table: string, { records }: Save): void {
  const { settings, seatAccesses } = rosterOf(database, table);
  putSettings(database, table, { ...settings, autopilot: false });
  // Otherwise the next change to the table would have the program make the roll.
  const rollWaits = records.some((put) => put.kind === 'prompt' && put.after?.question?.kind === 'roll');
  const gm = seatAccesses.find(({ seat }) => seat.role === 'gm');
  if (gm && rollWaits) updateSeat(database, table, { ...gm.seat, ownDice: true });
}

/** One transaction for a long history would hold up every live table. */
async function storeInBatches(database: Database, table: string, save: Save, signal: AbortSignal): Promise<void> {
  const writes = [
    () => putSave(database, table, { ...save, records: [], history: [], checkpoints: [] }),
    ...save.records.map((put) => () => putRecords(database, table, [put])),
    ...save.history.map((entry) => () => appendEntry(database, table, entry)),
    ...(save.checkpoints ?? []).map((checkpoint) => () => putCheckpoint(database, table, checkpoint)),
  ].reverse();
  while (writes.length > 0 && !signal.aborted) {
    const until = Date.now() + BATCH_MS;
    database.write(() => {
      do writes.pop()?.();
      while (writes.length > 0 && Date.now() < until);
    });
    await setImmediate();
  }
}
