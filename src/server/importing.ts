import type { Prompt } from '../engine/store/prompt';
import type { Refusal } from '../engine/store/refusal';
import { readTableFile } from '../formats/table-file';
import type { TableSummary } from '../protocol/home';
import { CANCELLED } from './failure';
import type { Lobby } from './lobby';
import type { TaskOptions } from './pictures/decoding';
import type { Staged } from './pictures/store';
import type { Database } from './storage/database';
import { gameOf } from './storage/encounters';
import { recordsOfKind } from './storage/records';
import { putSettings, rosterOf } from './storage/roster';
import { updateSeat } from './storage/seats';

/** Adds the game in a file as a new table, with new keys. After a refusal or a failure, nothing is left of it. */
export async function importTable(
  lobby: Lobby,
  bytes: Uint8Array,
  { signal, onProgress }: Required<TaskOptions>,
): Promise<TableSummary | Refusal> {
  const file = await readTableFile(bytes, lobby.rulesets);
  if ('refused' in file) return file;
  const staged: Staged[] = [];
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
    if (signal.aborted) return CANCELLED;
    added = await lobby.addTable(file.save, (table) => {
      for (const each of staged) rollbacks.push(each.keep());
      stopAutomaticPlay(lobby.database, table);
    });
    return added;
  } finally {
    if (!added) for (const rollback of rollbacks) rollback();
    await Promise.all(staged.map((each) => each.drop()));
  }
}

/** A file does not say whether its autopilot was stopped, or who rolled real dice, so nothing goes on until the GM says. */
function stopAutomaticPlay(database: Database, table: string): void {
  const { settings, seatAccesses } = rosterOf(database, table);
  putSettings(database, table, { ...settings, autopilot: false });
  // Otherwise the next change to the table would have the program make the roll.
  const [prompt] = recordsOfKind(database, { table, holder: gameOf(database, table).encounter }, 'prompt');
  const rollWaits = (prompt?.after as Prompt | undefined)?.question?.kind === 'roll';
  const gm = seatAccesses.find(({ seat }) => seat.role === 'gm');
  if (gm && rollWaits) updateSeat(database, table, { ...gm.seat, ownDice: true });
}
