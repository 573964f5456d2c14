import { expect, onTestFinished, test, vi } from 'vitest';
import { SAVE_VERSION } from '../../../src/formats/migrations';
import { at, fight } from '../../support/speed-bands';
import { DONE, gathered, refusal } from '../harness';

/** It is the turn of a foe that has an order. */
async function foeToAct(...others) {
  const units = [
    { id: 'foe', side: 'foe', template: 'pickup', sheet: at('slow', 4, 4) },
    { id: 'tank', side: 'party', r: 20 },
    ...others,
  ];
  const records = fight({ size: 120, units }).state.dump();
  const table = await gathered({
    version: SAVE_VERSION,
    title: 'Duel',
    starter: '',
    records,
    history: [],
    stepsDone: 0,
  });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const wait = (seconds) => {
    vi.advanceTimersByTime(1000 * seconds);
    return table.gm.caughtUp();
  };
  await table.gm.commandRoom({ type: 'autopilot', on: true });
  return { ...table, wait };
}

test('it plays a turn a step at a time, and leaves the party’s to the players', async () => {
  const { gm, ana, wait } = await foeToAct();
  await wait(0.5);
  expect(gm.history.undo).toBeNull();
  await wait(0.5);
  expect([gm.history.undo, gm.view.fight.active]).toEqual(['foe: Steer', 'foe']);
  await wait(15);
  expect([gm.view.fight.active, gm.view.fight.round]).toEqual(['tank', 1]);
  await ana.caughtUp();
  expect([ana.view.get('unit', 'foe').order, ana.roomStatus.autopilot]).toEqual([undefined, null]);
});

test('a mark, and the undo of it, neither delay nor halt it', async () => {
  const { gm, wait } = await foeToAct();
  const drawing = {
    kind: 'pen',
    points: [
      { x: 1, y: 1 },
      { x: 2, y: 2 },
    ],
  };
  await wait(0.5);
  expect(await gm.send({ type: 'annotate', change: { kind: 'draw', id: 'a', drawing, private: false } })).toEqual(DONE);
  expect(await gm.send({ type: 'undo' })).toEqual(DONE);
  await wait(0.5);
  expect(gm.history.undo).toBe('foe: Steer');
});

test.each([
  ['Stop', (gm) => gm.commandRoom({ type: 'autopilot', on: false })],
  ['a pause', (gm) => gm.commandRoom({ type: 'pause', on: true })],
  ['taking the unit back', (gm) => gm.send({ type: 'order', units: ['foe'], order: null })],
  ['an undo', (gm) => gm.send({ type: 'undo' })],
])('%s halts it in the middle of a turn', async (_, halt) => {
  const { gm, wait } = await foeToAct();
  await wait(1);
  expect(await halt(gm)).toEqual(DONE);
  const { history } = gm;
  await wait(15);
  expect([gm.history, gm.view.fight.active]).toEqual([history, 'foe']);
});

test('a phone hears of no order, of no stop, and of nothing that it does under the fog', async () => {
  const { gm, ana, wait } = await foeToAct();
  await gm.send({ type: 'edit', subject: { kind: 'profile', id: 'foe' }, path: ['name'], value: 'Lurker' });
  await gm.send({ type: 'fog', change: { kind: 'mode', mode: 'painted' } });
  await gm.send({ type: 'fog', change: { kind: 'all', reveal: false } });
  await ana.news();
  expect(await gm.send({ type: 'order', units: ['foe'], order: { kind: 'flee' } })).toEqual(DONE);
  for (const on of [false, true]) await gm.commandRoom({ type: 'autopilot', on });
  await ana.caughtUp();
  expect(ana.heard).toEqual([]);
  await wait(15);
  await ana.caughtUp();
  expect([gm.view.fight.active, ana.view.fight.active]).toEqual(['tank', 'tank']);
  expect(JSON.stringify(ana.heard)).not.toMatch(/Lurker|"foe"|flee/);
});

test('it waits once the fight is decided, and goes on after Play on while anyone plays by hand', async () => {
  const { gm, wait } = await foeToAct({ id: 'trader', side: 'neutral', template: 'pickup', r: -20 });
  await gm.send({ type: 'remove', unit: 'tank' });
  await wait(15);
  expect(gm.view.fight.active).toBe('foe');
  expect(await gm.send({ type: 'play-on' })).toEqual(DONE);
  await wait(15);
  expect(gm.view.fight.active).toBe('trader');
  await gm.send({ type: 'remove', unit: 'trader' });
  await wait(15);
  expect(gm.history.undo).toBe('Remove trader');
});

test('only the GM gives orders, or stops it', async () => {
  const { ana } = await foeToAct();
  expect(await ana.send({ type: 'order', units: ['tank'], order: { kind: 'flee' } })).toEqual(refusal(/Only the GM/));
  expect(await ana.commandRoom({ type: 'autopilot', on: false })).toEqual(refusal(/Only the GM/));
});
