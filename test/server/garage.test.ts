import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { editTo } from '../../src/protocol/edits';
import { UNIT_COLOURS } from '../../src/render/palette';
import { tokenPath } from '../../src/render/unit-art';
import { speedBands } from '../../src/rules/speed-bands';
import { artAspect, pictureIn } from '../../src/world/art';
import { ask, fixtureFile } from '../support/files';
import { cornerOf, quartered } from '../support/pictures';
import { DONE, gathered, post, refusal, serve } from './harness';

const [{ art, sheet }] = speedBands.templates;
const MULE = { name: 'Mule', art, sheet };
const park = (server, design) => ask(server, '/api/garage/save', '', { ruleset: 'speed-bands', design });
const edit = (server, id, path, value, seen = MULE) =>
  ask(server, '/api/garage/edit', '', { id, edits: [editTo(seen, path, value)] });
const listed = async (server) => (await ask(server, '/api/garage', '')).designs;

test('a design is kept through a restart, changed in place, and got back after it is deleted', async () => {
  const first = await serve();
  const { id } = await park(first, MULE);
  await edit(first, id, ['name'], 'Old Mule');
  expect(await ask(first, '/api/garage/delete', '', { id, deleted: true })).toEqual(DONE);
  const server = await first.restart();
  const kept = { ...MULE, name: 'Old Mule', id, ruleset: 'speed-bands' };
  expect(await listed(server)).toEqual([{ ...kept, deleted: true }]);
  await ask(server, '/api/garage/delete', '', { id, deleted: false });
  expect(await listed(server)).toEqual([{ ...kept, deleted: false }]);
});

test('an illegal design is refused with its field, and the stored one stays', async () => {
  const server = await serve();
  const saved = await park(server, MULE);
  expect(await edit(server, saved.id, ['sheet', 'size'], 11)).toEqual(refusal(/Size must be at most 10/));
  expect(await listed(server)).toEqual([saved]);
});

test('saves that are made at once, from the same old copy, are all kept', async () => {
  const server = await serve();
  const { id } = await park(server, MULE);
  const joining = (name) => edit(server, id, ['sheet', 'crew'], [...sheet.crew, { ...sheet.crew[0], name }]);
  await Promise.all([
    edit(server, id, ['name'], 'Old Mule'),
    edit(server, id, ['sheet', 'crew', 0, 'wounds'], 19),
    joining('Cook'),
    joining('Medic'),
  ]);
  const [{ name, sheet: kept }] = await listed(server);
  expect([name, kept.crew[0].wounds]).toEqual(['Old Mule', 19]);
  expect(
    kept.crew
      .slice(sheet.crew.length)
      .map((each) => each.name)
      .sort(),
  ).toEqual(['Cook', 'Medic']);
});

test('from another device it opens to the host and to any GM, and not to a player or a table screen', async () => {
  const { server, table, ana, screenKey } = await gathered();
  const statusOf = async (path, key) =>
    (await post(server, path, {}, { host: `192.0.2.1:${server.port}`, authorization: `Bearer ${key}` })).status;
  for (const key of [server.lobby.hostKey, table.key]) expect(await statusOf('/api/garage', key)).toBe(200);
  for (const path of [
    'garage',
    'garage/save',
    'garage/edit',
    'garage/delete',
    'garage/export',
    'garage/import',
    'tokens',
    'tokens/turn',
  ])
    for (const key of [ana.key, screenKey, '']) expect(await statusOf(`/api/${path}`, key), path).toBe(403);
});

describe('a token of the GM’s own', () => {
  const token = async (server, picture) => (await ask(server, '/api/tokens', '', await picture.toBuffer())).art;

  /** The colour at some share of the way across and down what the screens are sent. */
  async function painted({ port }, own, look) {
    const response = await fetch(`http://127.0.0.1:${port}${tokenPath(own, 'mint', look ?? 'normal')}`);
    const { data, info } = await sharp(await response.arrayBuffer())
      .raw()
      .toBuffer({ resolveWithObject: true });
    expect(info.width / info.height).toBeCloseTo(artAspect(own), 2);
    return (across, down) => {
      const at = 4 * (Math.floor(down * info.height) * info.width + Math.floor(across * info.width));
      return [...data.subarray(at, at + 4)];
    };
  }

  test('loses its clear margin, is kept small, and turns clockwise', async () => {
    const server = await serve();
    const margin = { top: 90, left: 30, right: 5, bottom: 0, background: '#0000' };
    expect(pictureIn(await token(server, quartered(40, 80).ensureAlpha().extend(margin).png())).pixels).toEqual([
      40, 80,
    ]);
    expect(pictureIn(await token(server, quartered(1, 1).png())).pixels).toEqual([1, 1]);
    const large = pictureIn(await token(server, quartered(1000, 2000).jpeg()));
    expect(large.pixels).toEqual([256, 512]);
    const turned = (await ask(server, '/api/tokens/turn', '', { id: large.id })).art;
    expect(pictureIn(turned).pixels).toEqual([512, 256]);
    expect(cornerOf((await painted(server, turned, 'normal'))(0.3, 0.3))).toBe('bottomLeft');
  }, 30_000);

  test('has a rim of its unit’s colour, is paler as a ghost, and is dark and grey as a wreck', async () => {
    const server = await serve();
    const own = await token(server, quartered(100, 200).png());
    const [normal, ghost, wreck] = await Promise.all(
      ['normal', 'ghost', 'wreck'].map((look) => painted(server, own, look)),
    );
    expect(normal(0.5, 0.05)).toEqual([...Buffer.from(UNIT_COLOURS.mint.slice(1), 'hex'), 255]);
    expect([cornerOf(normal(0.3, 0.3)), normal(0, 0)[3]]).toEqual(['topLeft', 0]);
    expect(ghost(0.3, 0.3)[1]).toBeGreaterThan(normal(0.3, 0.3)[1] + 50);
    expect(Math.max(...wreck(0.3, 0.3).slice(0, 3))).toBeLessThan(110);
  }, 30_000);

  test('goes to another host in its vehicle’s file', async () => {
    const [here, there] = [await serve(), await serve()];
    const saved = await park(here, { ...MULE, art: await token(here, quartered(20, 40).webp()) });
    const copy = await ask(
      there,
      '/api/garage/import',
      '',
      await ask(here, '/api/garage/export', '', { id: saved.id }),
    );
    expect(copy).toEqual({ ...saved, id: expect.any(String) });
    expect(there.lobby.pictures.has(pictureIn(copy.art).id)).toBe(true);
  }, 30_000);

  test('a file that is cut short, or is no picture, is refused with the cause', async () => {
    const [server, png] = [await serve(), await quartered(400, 400).png().toBuffer()];
    expect(await ask(server, '/api/tokens', '', png.subarray(0, png.length / 2))).toEqual(
      refusal(/PNG picture is cut short/),
    );
    expect(await ask(server, '/api/tokens', '', Buffer.from('<svg/>'))).toEqual(refusal(/not a PNG, JPEG or WebP/));
  });
});

test('a vehicle file that is imported twice is numbered the second time', async () => {
  const server = await serve();
  const importIt = async () => (await ask(server, '/api/garage/import', '', fixtureFile('vehicle-1.json'))).name;
  const name = await importIt();
  expect(await importIt()).toBe(`${name} 2`);
});
