import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sampleSave, sampleToken, sha256 } from '../formats/sample';
import { ask, fixtureFile } from '../support/files';
import { quartered } from '../support/pictures';
import { connect, DONE, serve } from './harness';

const picture = await quartered(20, 16).png().toBuffer();

const onDisk = ({ data }) => readdirSync(join(data, 'pictures')).map((name) => name.slice(0, 64));

async function erase(server, { key }) {
  await ask(server, '/api/table/delete', key);
  expect(await ask(server, '/api/table/erase', key)).toEqual(DONE);
}

async function encounterOn(server, upload, table?) {
  const map = { kind: 'file', upload: upload.id, box: { left: 0, top: 0, right: 10, bottom: 8 }, unclosed: 'doors' };
  const wanted = { table: table?.id ?? null, rules: 'speed-bands', grid: 'square', scale: 'dm', map };
  return ask(server, '/api/encounters', table?.key ?? '', wanted);
}

const uploaded = (server) => ask(server, '/api/maps', '', picture);

test.each([
  ['its open encounter', async () => {}],
  ['a step to redo', (_, gm) => gm.send({ type: 'undo' })],
  [
    'a checkpoint',
    async (call, gm) => {
      await call('checkpoints/save', { name: 'Then' });
      await gm.send({ type: 'undo' });
      await gm.send({ type: 'roll', dice: 'd6', secret: false });
    },
  ],
  ['being restored', (call) => call('delete')],
])('a picture stays while another table needs it for %s, and goes with the last', async (_, leave) => {
  const server = await serve();
  const [first, second] = [await encounterOn(server, await uploaded(server)), await server.addGame(sampleSave())];
  await encounterOn(server, await uploaded(server), second);
  await leave((verb, body) => ask(server, `/api/table/${verb}`, second.key, body), await connect(server, second.key));
  await erase(server, first);
  expect(onDisk(server)).toEqual([sha256(picture)]);
  await erase(server, second);
  expect(onDisk(server)).toEqual([]);
});

test('a picture stays while its grid is being lined up for a new encounter', async () => {
  const server = await serve();
  const [old, upload] = [await encounterOn(server, await uploaded(server)), await uploaded(server)];
  await erase(server, old);
  await encounterOn(server, upload);
  expect(await (await server.restart()).lobby.pictures.read(sha256(picture))).toEqual(picture);
});

test('a token stays if the garage has it, or if it was uploaded since the start', async () => {
  const server = await serve();
  await ask(server, '/api/garage/import', '', fixtureFile('vehicle-1.json'));
  await ask(server, '/api/tokens', '', picture);
  await erase(server, await server.addGame(sampleSave()));
  expect(onDisk(server)).toHaveLength(2);
  const again = await server.restart();
  await erase(again, await again.addGame(sampleSave()));
  expect(onDisk(again)).toEqual([sha256((await sampleToken()).picture)]);
});
