import { expect, test } from 'vitest';
import { DONE } from '../../src/protocol/messages';
import { tokenPath } from '../../src/render/unit-art';
import { pictureIn } from '../../src/world/art';
import { sampleSave } from '../formats/sample';
import { ask } from '../support/files';
import { quartered } from '../support/pictures';
import { call, gathered, refusal } from './harness';

const profile = (field, value) => ({ type: 'edit', subject: { kind: 'profile', id: 'pickup' }, path: [field], value });

async function twoTables() {
  const first = await gathered();
  const { server, table } = first;
  const statusOf = async (path, key) =>
    (await call(server, path, { headers: { authorization: `Bearer ${key}` } })).status;
  const send = async (path) => ask(server, path, table.key, await quartered(600, 400).png().toBuffer());
  return { ...first, other: await server.addGame(sampleSave()), statusOf, send };
}

test('a token goes to its own GM, and to players while they see its unit', async () => {
  const { server, table, other, gm, ana, screenKey, statusOf, send } = await twoTables();
  const { art } = await send('/api/tokens');
  const keys = [server.lobby.hostKey, table.key, ana.key, screenKey, other.key, ''];
  const statuses = () => Promise.all(keys.map((key) => statusOf(tokenPath(art, 'coral', 'normal'), key)));
  expect(await statuses()).toEqual([200, 200, 404, 404, 404, 404]);
  await gm.send(profile('art', art));
  expect(await statuses()).toEqual([200, 200, 200, 200, 404, 404]);
  await gm.send(profile('hidden', true));
  expect(await statuses()).toEqual([200, 200, 404, 404, 404, 404]);
});

test('a token goes to another GM only once its own has put it in the garage', async () => {
  const { server, table, other, gm, ana, statusOf, send } = await twoTables();
  const { art } = await send('/api/tokens');
  const parking = { ruleset: 'speed-bands', design: { name: 'Mule', art, sheet: gm.view.get('unit', 'truck').sheet } };
  expect(await ask(server, '/api/tokens/turn', other.key, { id: pictureIn(art).id })).toEqual(refusal(/that picture/));
  expect(await ask(server, '/api/garage/save', other.key, parking)).toEqual(refusal(/that picture/));
  await ask(server, '/api/garage/save', table.key, parking);
  const path = tokenPath(art, 'coral', 'normal');
  expect([await statusOf(path, other.key), await statusOf(path, ana.key)]).toEqual([200, 404]);
});

test('knowing the id of another table’s picture gives a GM no way to it', async () => {
  const { server, table, other, gm, ana, statusOf } = await twoTables();
  const { art } = await ask(server, '/api/tokens', other.key, await quartered(60, 40).png().toBuffer());
  const template = { name: 'Mule', art, sheet: gm.view.get('unit', 'truck').sheet };
  const add = { type: 'add', template, side: 'party', at: { x: 5.5, y: 18.5, heading: 0 } };
  for (const command of [profile('art', art), add]) expect(await gm.send(command)).toEqual(refusal(/that picture/));
  expect(await ana.send(profile('art', art))).toEqual(refusal(/Only the GM/));
  expect(await gm.send(profile('notes', `See ${art}`))).toEqual(DONE);
  const path = tokenPath(art, 'coral', 'normal');
  expect([await statusOf(path, table.key), await statusOf(path, other.key)]).toEqual([404, 200]);

  await ask(server, '/api/garage/save', other.key, { ruleset: 'speed-bands', design: template });
  expect(await gm.send(add)).toEqual(DONE);
});

test('a map goes whole to its own GM alone, as it is lined up, in play and once it is put away', async () => {
  const { server, table, other, gm, ana, statusOf, send } = await twoTables();
  const { id: upload, picture } = await send('/api/maps');
  const paths = [
    `/pictures/${picture.id}/small`,
    `/pictures/${picture.id}/0/0_0`,
    `/tokens/${picture.id}/FF0000/ghost`,
  ];
  const check = async () => {
    for (const path of paths) {
      const statuses = await Promise.all([table.key, other.key, ana.key, ''].map((key) => statusOf(path, key)));
      expect(statuses).toEqual([200, 404, 404, 404]);
    }
  };
  await check();
  const map = { kind: 'file', upload, box: { left: 0, top: 0, right: 60, bottom: 40 }, unclosed: 'windows' };
  await gm.send({ type: 'undo' });
  const wanted = { table: table.id, rules: 'speed-bands', grid: 'square', scale: 'dm', map };
  const { added } = await ask(server, '/api/encounters', table.key, wanted);
  await check();
  for (const encounter of [added, 'first']) {
    expect(await gm.send({ type: 'show', encounter, bring: [] })).toEqual(DONE);
    await check();
  }
});
