import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SAVE_VERSION } from '../../../src/formats/migrations';
import { chase, shows } from '../../support/chase';
import { readSave } from '../../support/saves';
import { connect, DONE, gathered, refusal } from '../harness';

const point = { x: 1, y: 2 };
const ruler = (x) => ({ from: point, to: { x, y: 0 } });
const camera = (across) => ({ centre: point, across });
const choice = { kind: 'move', gait: 'slow', from: { q: 10, r: 15, facing: 0 }, steps: [{ kind: 'forward' }] };
const plan = (unit) => ({ unit, offer: 'steer', choice });
const display = (changes) => ({ type: 'display', changes });
const seen = async (screen) => (await screen.news('gesture')).map(({ value }) => value);

test('a gesture reaches the other screens with its sender’s name, and is not saved', async () => {
  const { server, table, gm, ana, tv } = await gathered();
  const before = readSave(server.database, table.id);
  expect(await ana.gesture('ruler', ruler(5))).toEqual(DONE);
  const passed = [{ kind: 'ruler', value: ruler(5), from: expect.any(String), name: 'Ana' }];
  expect(await Promise.all([gm, tv, ana].map((screen) => screen.news('gesture')))).toEqual([passed, passed, []]);
  expect(readSave(server.database, table.id)).toEqual(before);
  expect(await ana.gesture('ruler', { from: point })).toEqual(refusal(/at value\.to/));
});

test('a screen that joins is shown the latest of each kind, until their sender leaves', async () => {
  const { server, ana, screenKey } = await gathered();
  for (const x of [5, 6]) await ana.gesture('ruler', ruler(x));
  await ana.gesture('plan', plan('truck'));
  const late = await connect(server, screenKey);
  expect(await seen(late)).toEqual([ruler(6), plan('truck')]);
  ana.socket.close();
  await once(late.socket, 'gesture');
  expect(await seen(late)).toEqual([null, null]);
});

test('a ping is gone within 5 seconds', async () => {
  const { gm, ana } = await gathered();
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  await ana.gesture('ping', point);
  expect(await seen(gm)).toEqual([point]);
  vi.advanceTimersByTime(5000);
  expect(await seen(gm)).toEqual([null]);
});

test('a plan for a foe or for another’s unit never leaves, and takes back the one before it', async () => {
  const { gm, ben, tv } = await gathered();
  const replies = [await ben.gesture('plan', plan('truck')), await gm.gesture('plan', plan('pickup'))];
  expect([replies, await seen(tv)]).toEqual([[DONE, DONE], []]);
  for (const unit of ['truck', 'pickup', 'pickup']) await gm.gesture('plan', plan(unit));
  expect(await seen(tv)).toEqual([plan('truck'), null]);
});

test('a plan is taken back when its unit is hidden', async () => {
  const { gm, tv } = await gathered();
  await gm.gesture('plan', plan('truck'));
  await gm.send({ type: 'edit', subject: { kind: 'profile', id: 'truck' }, path: ['hidden'], value: true });
  await gm.gesture('plan', plan('truck'));
  expect(await seen(tv)).toEqual([plan('truck'), null]);
});

test.each([
  ['passed', ['S'], true],
  ['failed', [], false],
])('after a %s check, the tile being looked at is shown only if it is the party’s to pick', async (_, faces, open) => {
  const game = chase({ laid: 0, units: [{ id: 'rider', q: 2, speed: 3 }] }).typeDice();
  const { id: prompt, question } = shows(game.act('rider', 'mandatory'), ...faces).roll(2, 5).prompt;
  const save = { version: SAVE_VERSION, title: 'Chase', starter: 'test', history: [], stepsDone: 0 };
  const { gm, ana, ben, tv } = await gathered({ ...save, records: game.state.dump() });
  const look = { prompt, option: question.options[0].id, extras: [] };
  await ana.gesture('tile', { ...look, prompt: 'an earlier one' });
  for (const screen of [ben, ana, gm]) await screen.gesture('tile', look);
  expect((await tv.news('gesture')).map(({ name }) => name)).toEqual(open ? ['Ana', 'GM'] : []);
  expect(await gm.send({ type: 'answer', prompt, answer: { option: look.option } })).toEqual(DONE);
  expect(await seen(tv)).toEqual(open ? [null, null] : []);
});

test('the GM’s camera reaches table screens alone, while they follow it', async () => {
  const { gm, ana, tv } = await gathered();
  expect(await ana.gesture('camera', camera(5))).toEqual(refusal(/Only the GM/));
  for (const across of [10, 20]) await gm.gesture('camera', camera(across));
  expect(await seen(tv)).toEqual([]);
  await gm.commandRoom(display({ camera: 'gm' }));
  await gm.gesture('camera', camera(30));
  await gm.commandRoom(display({ camera: 'locked' }));
  await gm.gesture('camera', camera(40));
  expect([await seen(tv), await seen(ana)]).toEqual([[camera(20), camera(30), null], []]);
});

test('a table screen measures only while touch is on', async () => {
  const { gm, ana, tv } = await gathered();
  expect(await tv.gesture('ping', point)).toEqual(refusal(/not switched on/));
  await gm.commandRoom(display({ touch: true }));
  await tv.gesture('ruler', ruler(5));
  await gm.commandRoom(display({ touch: false }));
  expect(await seen(ana)).toEqual([ruler(5), null]);
});

const HIDE = { type: 'edit', subject: { kind: 'profile', id: 'pickup' }, path: ['hidden'], value: true };
const [TRUCK, PICKUP] = [15.5, 12.5].map((y) => ({ x: 10.5, y }));

test('the GM’s ruler is held back when either end is on an unseen unit or covered ground, and a player’s never is', async () => {
  const { gm, ana, tv } = await gathered();
  const [open, toPickup] = [point, PICKUP].map((to) => ({ from: TRUCK, to }));
  await gm.gesture('ruler', toPickup);
  await gm.send(HIDE);
  expect(await seen(tv)).toEqual([toPickup]);
  for (const each of [{ from: PICKUP, to: point }, toPickup, open]) await gm.gesture('ruler', each);
  await gm.send({ type: 'fog', change: { kind: 'mode', mode: 'painted' } });
  await gm.gesture('ruler', { from: point, to: TRUCK });
  await ana.gesture('ruler', toPickup);
  expect(await seen(tv)).toEqual([null, open, null, toPickup]);
});

test('the table screen stays put while the GM’s camera is on an unseen unit', async () => {
  const { gm, tv } = await gathered();
  await gm.commandRoom(display({ camera: 'gm' }));
  await gm.gesture('camera', camera(10));
  await gm.send({ type: 'fog', change: { kind: 'mode', mode: 'painted' } });
  await gm.gesture('camera', { centre: PICKUP, across: 10 });
  expect(await seen(tv)).toEqual([camera(10)]);
});

test('the GM’s plan of an attack on an unseen unit never leaves', async () => {
  const { gm, tv } = await gathered();
  const ram = { unit: 'truck', offer: 'ram', choice: { kind: 'target', target: 'pickup' } };
  await gm.send(HIDE);
  await gm.gesture('plan', ram);
  expect(await seen(tv)).toEqual([]);
});
