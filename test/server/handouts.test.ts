import sharp from 'sharp';
import { expect, test } from 'vitest';
import { pictureIn } from '../../src/world/art';
import { ask } from '../support/files';
import { quartered } from '../support/pictures';
import { connect, DONE, gathered, refusal } from './harness';

const handOut = (to, text, art?) => ({ type: 'hand-out', handout: { to, text, art } });
const textsOn = async (screen) => (await screen.caughtUp()) && screen.view.all('handout').map(({ text }) => text);

test('text reaches only the screens that it is for, until it is taken down, and also after a restart', async () => {
  const { server, gm, ana, ben, tv } = await gathered();
  expect(await gm.send(handOut(ana.id, 'You see a wire'))).toEqual(DONE);
  await Promise.all([ben.caughtUp(), tv.caughtUp()]);
  expect([ben.heard, tv.heard]).toEqual([[], []]);
  await gm.send(handOut('table', 'Engines'));
  expect(await Promise.all([ana, ben, tv].map(textsOn))).toEqual([['You see a wire'], [], ['Engines']]);
  await gm.send(handOut('everyone', 'Dawn'));
  expect(await Promise.all([ben, tv].map(textsOn))).toEqual([['Dawn'], ['Dawn']]);
  await gm.send({ type: 'take-down', to: 'everyone' });
  expect(await textsOn(tv)).toEqual([]);
  expect(await ana.send(handOut('table', 'Hello'))).toEqual(refusal(/Only the GM/));
  expect(await textsOn(await connect(await server.restart(), ana.key))).toEqual(['You see a wire']);
});

test('a picture is served to those who are shown it, no larger than a projector needs, and is exported', async () => {
  const { server, table, gm, ana, ben, screenKey } = await gathered();
  const { art } = await ask(server, '/api/handouts', table.key, await quartered(3840, 400).png().toBuffer());
  const get = (key) =>
    fetch(`http://127.0.0.1:${server.port}/handouts/${pictureIn(art).id}`, {
      headers: { authorization: `Bearer ${key}` },
    });
  const statuses = () => Promise.all([ana.key, ben.key, screenKey].map(async (key) => (await get(key)).status));
  expect(await statuses()).toEqual([404, 404, 404]);
  expect(await gm.send(handOut(ana.id, '', art))).toEqual(DONE);
  expect(await statuses()).toEqual([200, 404, 404]);
  expect(await sharp(await (await get(ana.key)).arrayBuffer()).metadata()).toMatchObject({ width: 1920, height: 200 });

  const file = await ask(server, '/api/table/export', table.key, { history: false });
  expect((await get((await ask(server, '/api/tables/import', '', file)).key)).status).toBe(200);
  await gm.send({ type: 'undo' });
  expect(await statuses()).toEqual([404, 404, 404]);
  expect(await ask(server, '/api/handouts', table.key, Buffer.from('Not a picture'))).toHaveProperty('refused');
});
