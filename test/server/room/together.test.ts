import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { roll, runDown, takeTheHit } from '../../formats/sample';
import { readSave } from '../../support/saves';
import { connect, DONE, gathered, refusal, shown } from '../harness';

const endTurn = (unit) => ({ type: 'act', unit, offer: 'end-turn', choice: { kind: 'none' } });
const place = (x) => ({ type: 'place', unit: 'truck', at: { x, y: 18.5, heading: 0 } });
const ruler = { from: { x: 0, y: 0 }, to: { x: 1, y: 1 } };
const times = (count, send) => Promise.all(Array.from({ length: count }, send));

/** Budgets refill by this clock alone. */
function stopTheClock() {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
}

test('a command for someone else’s unit, or out of turn, changes nothing and disturbs nobody', async () => {
  const { server, table, gm, ana, ben, tv } = await gathered();
  const move = runDown(gm.view);
  expect(await ben.send(move)).toEqual({ refused: 'Truck is not yours to play.' });
  await ana.send(endTurn('truck'));
  await gm.send(takeTheHit(gm.view));
  await Promise.all([gm, ben, tv].map((screen) => screen.news()));
  const before = readSave(server.database, table.id);
  expect(await ana.send(move)).toEqual(refusal(/turn/));
  expect(await ana.send(endTurn('pickup'))).toEqual({ refused: 'Pickup is not yours to play.' });
  await Promise.all([gm, ben, tv].map((screen) => screen.caughtUp()));
  expect([gm, ben, tv].flatMap(({ heard }) => heard)).toEqual([]);
  expect(readSave(server.database, table.id)).toEqual(before);
});

test('when two screens act at once, one wins and the other is told why', async () => {
  const { gm, ana } = await gathered();
  const move = runDown(gm.view);
  const replies = await Promise.all([gm.send(move), ana.send(move)]);
  expect(replies).toEqual(expect.arrayContaining([DONE, refusal(/waiting for an answer/)]));
});

test('a player undoes their own step, and is never sent the history', async () => {
  const { ana } = await gathered();
  const before = shown(ana);
  await ana.send({ type: 'reactions', unit: 'truck', reactions: 'never' });
  expect(shown(ana)).not.toEqual(before);
  expect([await ana.send({ type: 'undo' }), shown(ana), ana.history]).toEqual([DONE, before, null]);
});

test('a screen whose join stalls for 20 moves ends up right, and its resent move applies once', async () => {
  const { server, table, gm, ana } = await gathered();
  await gm.send({ type: 'fight', on: false });
  await ana.send(place(1.5), 'sent-twice');

  // Over polling, the server holds whatever it has to send until the screen asks again.
  const late = await connect(server, ana.key, { transports: ['polling'] });
  const { transport } = late.socket.io.engine;
  const poll = vi.spyOn(transport, 'doPoll').mockImplementation(() => {});
  const stalled = once(late.socket, 'update');
  await gm.send(place(2.5));
  await stalled;
  for (let move = 0; move < 20; move++) expect(await gm.send(place(3.5 + (move % 10)))).toEqual(DONE);
  expect(late.view.get('unit', 'truck').pose.x).toBe(2.5);
  poll.mockRestore();
  transport.doPoll();

  const { stepsDone } = readSave(server.database, table.id);
  expect(await late.send(place(1.5), 'sent-twice')).toEqual(DONE);
  expect(late.view.get('unit', 'truck').pose.x).toBe(12.5);
  expect(shown(late)).toEqual(shown(await connect(server, ana.key)));
  expect(readSave(server.database, table.id).stepsDone).toBe(stepsDone);
});

test('past 200 commands in a burst, that connection alone is held to 50 a second', async () => {
  stopTheClock();
  const { server, table, gm } = await gathered();
  const flooder = await connect(server, table.key);
  const replies = await times(201, () => flooder.send({ type: 'redo' }));
  expect(replies.slice(199)).toEqual([refusal(/nothing to redo/), refusal(/limit of 50 commands a second/)]);
  const before = readSave(server.database, table.id);
  expect(await flooder.send(roll())).toEqual(refusal(/limit/));
  expect(readSave(server.database, table.id)).toEqual(before);
  expect([await flooder.gesture('ruler', ruler), await gm.send(roll())]).toEqual([DONE, DONE]);
  vi.advanceTimersByTime(1000);
  expect((await times(51, () => flooder.send({ type: 'redo' }))).slice(49)).toEqual(replies.slice(199));
});

test('a drag stays within the limit on gestures, and a flood can still be taken back', async () => {
  stopTheClock();
  const { gm, ana } = await gathered();
  for (let second = 0; second < 10; second++) {
    expect(await times(30, () => ana.gesture('ruler', ruler))).toEqual(Array(30).fill(DONE));
    vi.advanceTimersByTime(1000);
  }
  await gm.news();
  const replies = await times(121, () => ana.gesture('ruler', ruler));
  expect(replies.slice(119)).toEqual([DONE, refusal(/limit of 60 gestures a second/)]);
  expect([await ana.gesture('ruler', null), await ana.send(endTurn('truck'))]).toEqual([DONE, DONE]);
  expect((await gm.news('gesture')).map(({ value }) => value)).toEqual([...Array(120).fill(ruler), null]);
});
