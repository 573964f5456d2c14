import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readMapFile } from '../../src/formats/map-file';
import { RULESETS } from '../../src/rules/registry';
import { Lobby } from '../../src/server/lobby';
import { MapUploads } from '../../src/server/map-uploads';
import { createEncounter } from '../../src/server/new-encounter';
import { Database } from '../../src/server/storage/database';
import { walled } from '../support/universal-vtt';

const BOX = { left: 0, top: 0, right: 1000, bottom: 1000 };

function checkAndRemove({ database }: Lobby, segments) {
  const [{ count }] = database.all(`SELECT count(*) AS count FROM records WHERE kind = 'feature'`);
  database.close();
  rmSync(database.folder, { recursive: true });
  if (count !== segments) throw new Error(`${count} of ${segments} walls were stored.`);
}

/** Each import has an empty data folder of its own. It is read on this thread: the start of another would flatter the ratio. */
function importing(segments, count) {
  const bytes = walled(segments);
  const lobbies: Lobby[] = [];
  const finish = () => {
    for (const lobby of lobbies.splice(0)) checkAndRemove(lobby, segments);
  };
  process.on('exit', finish);
  return {
    count,
    prepare() {
      finish();
      while (lobbies.length < count)
        lobbies.push(new Lobby(Database.open(mkdtempSync(join(tmpdir(), 'hexroad-bench-'))), RULESETS));
    },
    async run() {
      for (const lobby of lobbies) {
        const uploads = new MapUploads(lobby.pictures);
        const map = { kind: 'file', upload: uploads.hold(readMapFile(bytes)).id, box: BOX, unclosed: 'windows' };
        await createEncounter(lobby, uploads, { table: null, rules: 'speed-bands', grid: 'square', scale: 'm', map });
      }
    },
  };
}

// A sample of the baseline is ten imports, so that both take about as long, and a busy machine slows both alike.
export const importRows = () => [
  { name: 'import-10x', target: 12, ours: importing(50_000, 1), baseline: importing(5000, 10), samples: 9 },
];
