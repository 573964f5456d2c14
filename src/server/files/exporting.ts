import { join } from 'node:path';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { toShare } from '../../formats/files/encounter-file';
import { MAX_ENCOUNTERS_IN_A_FILE } from '../../formats/files/layout';
import { type Contents, type Packing, pack } from '../../formats/files/writing';
import type { SavedRecord } from '../../formats/save';
import type { Lobby } from '../lobby';
import { PARTS } from '../pictures/layout';
import { listEncounters } from '../storage/encounters';
import type { Snapshot } from '../storage/queries';
import { savedLines } from '../storage/saved-lines';
import { headingOf } from '../storage/tables';
import { checkVersion } from '../storage/upgrading';
import { Download } from './download';

const MAX_NAMED = 8;

const TOO_MANY = refuse(
  `A file holds at most ${MAX_ENCOUNTERS_IN_A_FILE} encounters, with the deleted ones. ` +
    'Without the history, it leaves out those that no checkpoint holds.',
);

const pathsIn =
  ({ pictures }: Lobby): Contents['pathOf'] =>
  (id) => {
    const folder = pictures.folderOf(id);
    return folder && join(folder, PARTS.original);
  };

/** Names what has lost its picture. */
function warningOf(
  missing: Packing['missing'],
  encounterOf: (holder: string) => string | undefined,
): string | undefined {
  if (missing.size === 0) return undefined;
  const nameOf = (line: string): string | string[] => {
    const record: SavedRecord = JSON.parse(line);
    const place = encounterOf(record.holder);
    if (record.kind === 'scene') return `the map of “${place}”`;
    return record.kind === 'unit' ? `the token of “${record.after?.name}” in “${place}”` : [];
  };
  const names = new Set(
    [...missing.values()].flatMap((lines) => {
      const named = lines.flatMap(nameOf);
      return named.length > 0 ? named : 'one that only the undo history, a removed unit or a passenger uses';
    }),
  );
  const more = names.size > MAX_NAMED ? [`${names.size - MAX_NAMED} more`] : [];
  const list = new Intl.ListFormat('en-GB').format([...[...names].slice(0, MAX_NAMED), ...more]);
  const lost = missing.size === 1 ? 'a picture that is' : 'pictures that are';
  return `Exported without ${lost} missing or damaged in the data folder: ${list}. Everything else is in the file.`;
}

/** The table as it is now. Play goes on while it is sent. */
export async function exportTable(lobby: Lobby, table: string, history: boolean): Promise<Download | Refusal> {
  const snapshot = lobby.database.snapshot();
  let result: Download | Refusal | undefined;
  try {
    result = await packTable(lobby, snapshot, table, history);
    return result;
  } finally {
    if (!(result instanceof Download)) snapshot.close();
  }
}

async function packTable(
  lobby: Lobby,
  snapshot: Snapshot,
  table: string,
  history: boolean,
): Promise<Download | Refusal> {
  checkVersion(snapshot, table);
  const { encounters, lines } = await savedLines(snapshot, table, history);
  if (encounters > MAX_ENCOUNTERS_IN_A_FILE) return TOO_MANY;
  const heading = { ...headingOf(snapshot, table), ...(!history && { stepsDone: 0 }) };
  const packing = await pack({ kind: 'table', heading, lines, pathOf: pathsIn(lobby) });
  if ('refused' in packing) return packing;
  const names = new Map(listEncounters(snapshot, table).map(({ id, name }) => [id, name]));
  const warning = warningOf(packing.missing, (holder) => names.get(holder));
  return new Download(packing.write, warning, () => snapshot.close());
}

export async function exportEncounter(lobby: Lobby, table: string, id: string): Promise<Download | Refusal> {
  const shared = await lobby.withRoom(table, (room) =>
    room.encounters.withEncounter(id, ({ state }) => ({ ...toShare(state), name: state.scene.name })),
  );
  if ('refused' in shared) return shared;
  const { heading, records, name } = shared;
  function* lines(): Generator<string> {
    for (const record of records) yield JSON.stringify(record);
  }
  const packing = await pack({ kind: 'encounter', heading, lines, pathOf: pathsIn(lobby) });
  return 'refused' in packing
    ? packing
    : new Download(
        packing.write,
        warningOf(packing.missing, () => name),
      );
}
