import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RULESETS } from '../../src/rules/registry';
import { Lobby } from '../../src/server/lobby';
import { readMapFile } from '../../src/server/map-file';
import { MapUploads } from '../../src/server/map-uploads';
import { createEncounter } from '../../src/server/new-encounter';
import { Database } from '../../src/server/storage/database';
import { walled } from '../support/universal-vtt';

const BOX = { left: 0, top: 0, right: 1000, bottom: 1000 };

/** Each sample has an empty data folder, and the one before it is checked and removed. */
function importing(segments) {
  const bytes = walled(segments);
  let lobby: Lobby | undefined;
  const finish = () => {
    if (!lobby) return;
    const { database } = lobby;
    const [{ count }] = database.all(`SELECT count(*) AS count FROM records WHERE kind = 'feature'`);
    database.close();
    rmSync(database.folder, { recursive: true });
    if (count !== segments) throw new Error(`${count} of ${segments} walls were stored.`);
  };
  process.on('exit', finish);
  return {
    prepare() {
      finish();
      lobby = new Lobby(Database.open(mkdtempSync(join(tmpdir(), 'hexroad-bench-'))), RULESETS);
    },
    run() {
      const uploads = new MapUploads(lobby.pictures);
      const map = { kind: 'file', upload: uploads.hold(readMapFile(bytes)).id, box: BOX, unclosed: 'windows' };
      createEncounter(lobby, uploads, { table: null, rules: 'speed-bands', grid: 'square', scale: 'm', map });
    },
  };
}

export const importRows = () => [
  { name: 'import-10x', target: 12, ours: importing(50_000), baseline: importing(5000), samples: 9 },
];
