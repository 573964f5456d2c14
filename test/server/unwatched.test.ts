import { expect, test } from 'vitest';
import { ask } from '../support/files';
import { connect, DONE, post, serve } from './harness';

const replay = (screen, request) => screen.socket.emitWithAck('replay', request);
const roll = (dice) => ({ type: 'roll', dice, secret: false });
const logOf = ({ view }) => view.all('log').map(({ says }) => says.map((part) => part.name ?? part).join(''));
const foesOf = ({ view }) => view.all('unit').filter(({ side }) => side === 'foe');
const FOG = { type: 'fog', change: { kind: 'mode', mode: 'painted' } };

/** Crossroads, after some commands that the GM gave with nobody else there. */
async function prepared(...commands) {
  const server = await serve();
  const { key } = (await post(server, '/api/tables', { starter: 'crossroads', seed: 1 })).body;
  const gm = await connect(server, key);
  for (const command of commands) expect(await gm.send(command)).toEqual(DONE);
  const { screenKey } = gm.roomStatus.joinLinks;
  const playersLog = async () => String(await ask(server, '/api/table/log', key, { secrets: false }));
  return { server, key, gm, screenKey, playersLog };
}

test('players are sent no line from before they came, through undo and a restart, and no gap shows them', async () => {
  const { server, gm, screenKey, playersLog } = await prepared(FOG, roll('d4'));
  const tv = await connect(server, screenKey);
  expect(logOf(gm).join()).toMatch(/Raider truck rolls initiative/);
  expect(logOf(tv)).toEqual([]);
  for (const command of [{ type: 'undo' }, { type: 'redo' }, roll('d6')]) await gm.send(command);
  await tv.caughtUp();
  expect([logOf(tv), tv.view.all('log')[0].id]).toEqual([['The GM rolls d6'], '00000001.000000']);
  expect(await playersLog()).not.toMatch(/Raider|d4/);
  expect(logOf(await connect(await server.restart(), screenKey))).toEqual(['The GM rolls d6']);
});

test('the GM’s preview is not a player’s screen, and one that has just dropped out still is', async () => {
  const { server, key, gm, screenKey } = await prepared();
  await connect(server, key, { auth: { key, preview: true } });
  await gm.send(roll('d4'));
  (await connect(server, screenKey)).socket.close();
  await expect.poll(() => gm.roomStatus.screens).toBe(0);
  await gm.send(roll('d6'));
  expect(logOf(await connect(server, screenKey))).toEqual(['The GM rolls d6']);
});

test('the players’ copy of a game that had no players’ screens leaves out only what is unseen', async () => {
  const text = await (await prepared(FOG, roll('d4'))).playersLog();
  expect(text).toMatch(/Bulwark rolls initiative.*d4/s);
  expect(text).not.toContain('Raider');
});

test.each([
  ['fog', FOG],
  ['hiding', { type: 'edit', subject: { kind: 'profile', id: 'raider-truck' }, path: ['hidden'], value: true }],
])('a replay on the table screen starts after the %s that came before it', async (_, secret) => {
  const { server, gm, screenKey } = await prepared(roll('d4'), secret, roll('d6'));
  const tv = await connect(server, screenKey);
  await gm.send(roll('d8'));
  await replay(gm, { type: 'open' });
  expect(gm.roomStatus.replay).toMatchObject({ first: 0, step: 0 });
  await replay(gm, { type: 'table-screen', on: true });
  expect(gm.roomStatus.replay).toMatchObject({ first: 2, step: 2 });
  for (const step of [1, 0, 4, 3, 2, 1]) await replay(gm, { type: 'seek', step });
  await tv.caughtUp();
  expect(JSON.stringify(tv.heard)).not.toMatch(/raider-truck|Raider truck/);
});

test('a game in which nothing was put out of sight is replayed whole', async () => {
  const { server, gm, screenKey } = await prepared(roll('d4'));
  const tv = await connect(server, screenKey);
  await replay(gm, { type: 'open' });
  await replay(gm, { type: 'table-screen', on: true });
  await tv.caughtUp();
  expect([gm.roomStatus.replay.step, foesOf(tv).length > 0]).toEqual([0, true]);
});
