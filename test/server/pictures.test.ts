import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { Pictures } from '../../src/server/pictures/store';
import { allTiles, tilePath } from '../../src/world/pictures/pyramid';
import { cornerOf, quartered } from '../support/pictures';
import { call, gathered, refusal, serve, tempFolder } from './harness';

vi.mock('node:fs/promises', { spy: true });

const filesIn = (data) => readdirSync(data, { recursive: true }).filter((name) => /[0-9a-f]{64}/.test(name));

async function send(server, bytes, headers = {}) {
  const { status, body } = await call(server, '/api/maps', { method: 'POST', body: bytes, headers });
  const last = typeof body === 'string' ? JSON.parse(body.trim().split('\n').at(-1)) : body;
  return { status, body: last.picture ?? last };
}

const get = ({ port }, path) => fetch(`http://127.0.0.1:${port}${path}`);
const decoded = async (response) =>
  sharp(await response.arrayBuffer())
    .raw()
    .toBuffer({ resolveWithObject: true });

test.each(['png', 'jpeg', 'webp'])(
  'a %s is stored by its hash, and every tile is the size that the browser expects',
  async (format) => {
    const server = await serve();
    const bytes = await quartered(1025, 515).toFormat(format).toBuffer();
    const id = createHash('sha256').update(bytes).digest('hex');
    expect((await send(server, bytes, { 'content-type': 'text/html' })).body).toEqual({ id, pixels: [1025, 515] });
    expect(readFileSync(join(server.lobby.pictures.folderOf(id), 'original')).equals(bytes)).toBe(true);

    // 1025 by 515 is 3 by 2 tiles, 513 by 258 is 2, and 257 by 129 is 1.
    const tiles = allTiles([1025, 515]);
    expect(tiles.map(({ level }) => level)).toEqual([0, 1, 1, 2, 2, 2, 2, 2, 2]);
    for (const tile of tiles) {
      const response = await get(server, tilePath(id, tile));
      expect(response.headers.get('content-type')).toBe('image/jpeg');
      expect(response.headers.get('x-content-type-options')).toBe('nosniff');
      const { width, height } = (await decoded(response)).info;
      const [{ left, top, right, bottom }, shrunk] = [tile.covers, 2 ** (2 - tile.level)];
      expect([width * shrunk, height * shrunk]).toEqual([right - left, bottom - top]);
    }
    for (const part of ['original', '2/3_0', '../../hexroad.db'])
      expect((await call(server, `/pictures/${id}/${part}`)).status).toBe(404);
  },
);

test('a photograph is turned the way that its EXIF data asks', async () => {
  const server = await serve();
  // Orientation 6 is a quarter turn clockwise, which brings the bottom left to the top left.
  const bytes = await quartered(300, 200).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const { id, pixels } = (await send(server, bytes)).body;
  expect(pixels).toEqual([200, 300]);
  for (const part of ['small', '0/0_0']) {
    const { data, info } = await decoded(await get(server, `/pictures/${id}/${part}`));
    expect([info.width, info.height, cornerOf(data)]).toEqual([200, 300, 'bottomLeft']);
  }
});

test('the small picture is at most 512 pixels, and keeps its transparency', async () => {
  const server = await serve();
  const { id } = (await send(server, await quartered(1024, 256).ensureAlpha(0).png().toBuffer())).body;
  const { data, info } = await decoded(await get(server, `/pictures/${id}/small`));
  expect([info.width, info.height, info.channels, data[3]]).toEqual([512, 128, 4, 0]);
});

test('a picture that is cut short, or no picture at all, is refused by name and leaves nothing', async () => {
  const server = await serve();
  for (const format of ['PNG', 'JPEG', 'WebP']) {
    const bytes = await quartered(900, 900).toFormat(format.toLowerCase()).toBuffer();
    for (const length of [20, Math.floor(bytes.length * 0.7)])
      expect((await send(server, bytes.subarray(0, length))).body).toEqual(refusal(`${format} picture is cut short`));
  }
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  expect((await send(server, svg, { 'content-type': 'image/png' })).body).toEqual(refusal('reads PNG, JPEG and WebP'));
  expect((await send(server, '')).body).toEqual(refusal('empty'));
  expect(filesIn(server.data)).toEqual([]);
});

test('a file over 200 MB or 150 megapixels is refused from its header alone', async () => {
  const server = await serve();
  const promised = await send(server, 'x', { 'content-length': String(200_000_001) });
  expect(promised).toMatchObject({ status: 413, body: refusal('limit of 200 MB') });

  const jpeg = await quartered(16, 16).jpeg().toBuffer();
  const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
  jpeg.writeUInt16BE(10_001, frame + 5);
  jpeg.writeUInt16BE(15_000, frame + 7);
  expect((await send(server, jpeg)).body).toEqual(refusal('15000 by 10001 pixels.*limit of 150 megapixels'));
});

test('a picture is at most 65,535 pixels long, however thin', async () => {
  const bytes = await quartered(65_536, 1).png().toBuffer();
  expect((await send(await serve(), bytes)).body).toEqual(refusal('limit of 65535 a side'));
});

test('from another device, only a GM can upload', async () => {
  const { server, table, ana } = await gathered();
  const bytes = await quartered(8, 8).png().toBuffer();
  const as = async (key) => (await send(server, bytes, { host: '192.0.2.1', authorization: `Bearer ${key}` })).status;
  expect([await as(''), await as(ana.key), await as(table.key)]).toEqual([403, 403, 200]);
});

test('work that is cancelled part of the way leaves nothing', async () => {
  const [data, controller] = [tempFolder(), new AbortController()];
  const bytes = await quartered(8000, 6000).jpeg().toBuffer();
  const onProgress = (share) => share > 0 && controller.abort();
  expect(await new Pictures(data).add(bytes, { signal: controller.signal, onProgress })).toEqual(refusal('cancelled'));
  expect(filesIn(data)).toEqual([]);
});

test('a full disk is reported, and leaves nothing', async () => {
  const data = tempFolder();
  const full = Object.assign(new Error('ENOSPC: no space left on device, write'), { syscall: 'write' });
  vi.mocked(writeFile).mockRejectedValueOnce(full);
  expect(await new Pictures(data).add(await quartered(8, 8).png().toBuffer())).toEqual(refusal('disk is full'));
  expect(filesIn(data)).toEqual([]);
});

test('a picture that was never kept is gone after a restart', async () => {
  const data = tempFolder();
  const pictures = new Pictures(data);
  const kept = await pictures.add(await quartered(8, 8).png().toBuffer());
  const staged = await pictures.stage(await quartered(9, 9).png().toBuffer());
  expect(pictures.folderOf(staged.id)).toBeDefined();
  expect(new Pictures(data).has(kept.id)).toBe(true);
  await expect.poll(() => readdirSync(join(data, 'pictures'))).toEqual([expect.stringContaining(kept.id)]);
});
