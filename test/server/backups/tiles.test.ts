import { readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sha256 } from '../../formats/sample';
import { quartered } from '../../support/pictures';
import { serve, terminal } from '../harness';
import { picturesIn, tableOn } from './folders';

const picture = await quartered(600, 480).png().toBuffer();
const id = sha256(picture);

async function mapped() {
  const server = await serve();
  const { key } = await tableOn(server, picture);
  const fetched = async (part) => {
    const headers = { authorization: `Bearer ${key}` };
    const response = await fetch(`http://127.0.0.1:${server.port}/pictures/${id}/${part}`, { headers });
    return response.ok ? sha256(Buffer.from(await response.arrayBuffer())) : response.status;
  };
  return { server, folder: server.lobby.pictures.folderOf(id), fetched };
}

test('tiles that are missing or empty are cut again, as they were', async () => {
  const { server, folder, fetched } = await mapped();
  const all = () => Promise.all(['small', '0/0_0', '1/0_0'].map(fetched));
  const before = await all();
  expect(before).not.toContain(404);
  rmSync(join(folder, 'tiles_files'), { recursive: true });
  truncateSync(join(folder, 'small.webp'));
  expect(await all()).toEqual(before);
  expect([await fetched('1/9_9'), picturesIn(server.data)]).toEqual([404, [id]]);
});

test('with the original gone too, adding the file again mends it', async () => {
  const said = terminal();
  const { server, folder, fetched } = await mapped();
  const before = await fetched('0/0_0');
  for (const part of ['tiles_files', 'original']) rmSync(join(folder, part), { recursive: true });
  expect([await fetched('0/0_0'), said()]).toEqual([404, expect.stringMatching(/could not be cut again/)]);
  await tableOn(server, picture);
  expect([await fetched('0/0_0'), readFileSync(join(folder, 'original'))]).toEqual([before, picture]);
});
