import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Session } from '../../../src/client/connection/session';
import { roll } from '../../formats/sample';
import { campaignOf } from '../../server/campaign/helpers';
import { DONE, gathered, refusal } from '../../server/harness';
import { relayTo } from '../../support/relay';

// A screen on a link that drops traffic silently. Only the watchdogs' clock is the test's to move.

beforeEach(() => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(() => vi.useRealTimers());

async function until(holds) {
  while (!(await holds())) await new Promise((resolve) => setTimeout(resolve, 10));
}

async function overRelay({ port }, key, options?) {
  const relay = await relayTo(port, options);
  const session = new Session(key, false, `http://127.0.0.1:${relay.port}`);
  onTestFinished(() => {
    session.close();
    relay.close();
  });
  await until(() => session.link.value === 'online');
  return { session, relay };
}

const endTurn = (unit) => ({ type: 'act', unit, offer: 'end-turn', choice: { kind: 'none' } });
const rolls = ({ view }) => view.all('log').filter(({ says }) => says.includes(' rolls d6')).length;

/** Ana's truck is parked, so that turns can go round without anything happening. */
async function parked() {
  const all = await gathered();
  const { gm } = all;
  const act = (offer) => gm.send({ type: 'act', unit: 'truck', offer, choice: { kind: 'none' } });
  const restart = async () => {
    await gm.send({ type: 'fight', on: false });
    expect(await act('speed stationary')).toEqual(DONE);
    await gm.send({ type: 'fight', on: true });
    if (gm.view.fight.active !== 'truck') await gm.send(endTurn('pickup'));
  };
  await restart();
  return { ...all, restart };
}

describe('a tap that arrives late', () => {
  test.each([
    ['on the connection that it was sent on', 0],
    ['after a reconnection', 5000],
  ])('%s does not end the next turn', async (_, wait) => {
    const { server, gm, ana } = await parked();
    const { session, relay } = await overRelay(server, ana.key);
    relay.cut();
    const reply = session.send(endTurn('truck'));
    vi.advanceTimersByTime(wait);
    for (const unit of ['truck', 'pickup']) expect(await gm.send(endTurn(unit))).toEqual(DONE);
    relay.mend();
    expect(await reply).toEqual(refusal(/too late: the turn/));
    expect(session.view.fight).toMatchObject({ round: 2, active: 'truck' });
    expect(await session.send(endTurn('truck'))).toEqual(DONE);
  });

  test('does not end the same turn of a later fight', async () => {
    const { server, ana, restart } = await parked();
    const { session, relay } = await overRelay(server, ana.key);
    relay.cut();
    const reply = session.send(endTurn('truck'));
    await restart();
    relay.mend();
    expect(await reply).toEqual(refusal(/too late: the turn/));
  });

  test('is carried out if its turn still stands, whatever else has happened', async () => {
    const { server, gm, ana } = await parked();
    const { session, relay } = await overRelay(server, ana.key);
    relay.cut();
    const reply = session.send(endTurn('truck'));
    await gm.send(roll());
    relay.mend();
    expect([await reply, session.view.fight.active]).toEqual([DONE, 'pickup']);
  });

  test('does not roll in a later turn or change another encounter, but an edit is as good later', async () => {
    const { server, table, gm } = await parked();
    const { session, relay } = await overRelay(server, table.key);
    const rename = (value) => ({ type: 'edit', subject: { kind: 'scene' }, path: ['name'], value });
    relay.cut();
    const replies = [session.send(roll()), session.send(rename('Depot'))];
    await gm.send(endTurn('truck'));
    relay.mend();
    expect(await Promise.all(replies)).toEqual([refusal(/too late: the turn/), DONE]);

    relay.cut();
    const late = session.send(rename('Yard'));
    const campaign = campaignOf({ server, table, gm });
    await campaign.show(await campaign.add('Next'));
    relay.mend();
    expect(await late).toEqual(refusal(/too late: the encounter/));
  });

  test('does not undo a step that came after it', async () => {
    const { server, table, gm } = await parked();
    const { session, relay } = await overRelay(server, table.key);
    relay.cut();
    const reply = session.send({ type: 'undo' });
    await gm.send(roll());
    relay.mend();
    expect([await reply, rolls(session)]).toEqual([refusal(/too late: the step/), 1]);
  });
});

describe('a tap acts once', () => {
  test('two on Undo undo one step, and two on Roll roll one die', async () => {
    const { server, table } = await parked();
    const { session, relay } = await overRelay(server, table.key);
    const twice = (command) => {
      relay.cut();
      const replies = [session.send(command), session.send(command)];
      relay.mend();
      return Promise.all(replies);
    };
    await twice(roll());
    expect(rolls(session)).toBe(1);
    await session.send(roll());
    await twice({ type: 'undo' });
    expect(rolls(session)).toBe(1);
    await twice({ type: 'redo' });
    expect(rolls(session)).toBe(2);
  });

  test('a player undoes their own last step, and no earlier one', async () => {
    const { server, ana } = await parked();
    const { session } = await overRelay(server, ana.key);
    for (const reactions of ['always', 'never']) await session.send({ type: 'reactions', unit: 'truck', reactions });
    expect(await session.send({ type: 'undo' })).toEqual(DONE);
    expect(await session.send({ type: 'undo' })).toEqual(refusal(/too late/));
    expect(session.view.get('unit', 'truck').reactions).toBe('always');
  });

  test('one whose reply was lost is answered as done, though its turn is over', async () => {
    const { server, gm, ana } = await parked();
    const { session, relay } = await overRelay(server, ana.key);
    relay.loseReplies();
    const reply = session.send(endTurn('truck'));
    await until(() => gm.view.fight.active === 'pickup');
    vi.advanceTimersByTime(5000);
    relay.mend();
    expect([await reply, session.view.fight.active]).toEqual([DONE, 'pickup']);
  });
});

describe('a dead link shows', () => {
  test('as Sending after a tap, and as Reconnecting within 5 s', async () => {
    const { server, ben } = await gathered();
    const { session, relay } = await overRelay(server, ben.key);
    expect(session.linkTrouble).toBeNull();
    relay.cut();
    const reply = session.prefer({ ownDice: true });
    await until(() => session.linkTrouble === 'Sending…');
    vi.advanceTimersByTime(5000);
    expect([session.linkTrouble, await reply]).toEqual([expect.stringMatching(/Reconnecting…/), refusal(/broke/)]);
    relay.mend();
    await until(() => session.linkTrouble === null);
  });

  test('to the GM and on the idle phone itself within 15 s', async () => {
    const { server, table, gm, ben } = await gathered();
    ben.socket.close();
    const { session, relay } = await overRelay(server, ben.key);
    await session.prefer({ ownDice: false });
    const isOnline = () => gm.roomStatus.players.find(({ name }) => name === 'Ben').online;
    relay.cut();
    for (let second = 0; second < 15; second++) {
      vi.advanceTimersByTime(1000);
      await gm.caughtUp();
      if (second === 5) expect(isOnline()).toBe(true);
    }
    expect([isOnline(), session.link.value]).toEqual([false, 'offline']);
    expect(await server.lobby.withRoom(table.id, (room) => room.connectionsBy(table.key))).toBe(1);
  });
});

test.each(['refused', 'unanswered'])('with WebSockets %s, the table opens and plays by polling', async (sockets) => {
  const { server, table } = await gathered();
  const { session } = await overRelay(server, table.key, { sockets });
  expect([await session.send(roll()), rolls(session)]).toEqual([DONE, 1]);
});
