import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { listBackups } from '../../../src/server/backups/catalogue';
import { sampleSave } from '../../formats/sample';
import { ask } from '../../support/files';
import { serve } from '../harness';

export const fileIn = (data) => join(data, 'hexroad.db');
export const backupNames = (data) => listBackups(data).map(({ name }) => name);
export const titlesAt = ({ lobby }) =>
  lobby
    .tables()
    .map(({ title }) => title)
    .sort();
export const picturesIn = (data) => readdirSync(join(data, 'pictures')).map((name) => name.slice(0, 64));
export const addTable = (server, title) => server.addGame({ ...sampleSave(), title });

/** A stopped server's folder. A backup was made after each table but the last. */
export async function folderAfter(...titles) {
  const server = await serve();
  for (const title of titles) {
    await addTable(server, title);
    if (title !== titles.at(-1)) await server.backups.backUp();
  }
  await server.close();
  return server.data;
}

/** A new table on a picture. */
export async function tableOn(server, picture) {
  const { id: upload } = await ask(server, '/api/maps', '', picture);
  const map = { kind: 'file', upload, box: { left: 0, top: 0, right: 10, bottom: 8 }, unclosed: 'doors' };
  return ask(server, '/api/encounters', '', { table: null, rules: 'speed-bands', grid: 'square', scale: 'dm', map });
}

export async function erase(server, { key }) {
  for (const verb of ['delete', 'erase']) await ask(server, `/api/table/${verb}`, key);
}
