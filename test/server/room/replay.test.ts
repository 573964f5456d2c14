import { expect, test } from 'vitest';
import { listCheckpoints } from '../../../src/server/storage/checkpoints';
import { roll, sampleSave } from '../../formats/sample';
import { readSave } from '../../support/saves';
import { campaignOf } from '../campaign/helpers';
import { DONE, gathered, refusal, shown } from '../harness';

const replay = (screen, request) => screen.socket.emitWithAck('replay', request);
const profile = (id, field, value) => ({ type: 'edit', subject: { kind: 'profile', id }, path: [field], value });

/** Three more steps: the foe is hidden, renamed, and revealed. `views` has what a screen showed before and after each. */
async function played() {
  const table = await gathered();
  const { gm, tv } = table;
  await gm.send({ type: 'undo' });
  const look = async () => {
    await tv.caughtUp();
    return { gm: shown(gm), tv: shown(tv) };
  };
  const views = [await look()];
  for (const command of [
    profile('pickup', 'hidden', true),
    profile('pickup', 'name', 'Ambush'),
    profile('pickup', 'hidden', false),
  ]) {
    expect(await gm.send(command)).toEqual(DONE);
    views.push(await look());
  }
  return { ...table, look, views };
}

test('each screen is shown just what it was shown at the time, going back, forward or by jumps', async () => {
  const { gm, look, views } = await played();
  await replay(gm, { type: 'open' });
  await replay(gm, { type: 'table-screen', on: true });
  const { last } = gm.roomStatus.replay;
  for (const step of [3, 2, 1, 0, 2, 3, 1, 2]) {
    await replay(gm, { type: 'seek', step: last - 3 + step });
    expect(await look()).toEqual(views[step]);
  }
  expect(JSON.stringify(views[2].tv)).not.toContain('Ambush');
});

test('it changes nothing, holds up play, and reaches no screen that it was not put on', async () => {
  const { server, table, gm, tv, ana, look, views } = await played();
  const before = readSave(server.database, table.id);
  await replay(gm, { type: 'open' });
  expect(await gm.send({ type: 'undo' })).toEqual(refusal(/This is a replay/));
  expect(await ana.send({ type: 'undo' })).toEqual(refusal(/paused/));
  expect(await replay(ana, { type: 'close' })).toEqual(refusal(/Only the GM/));
  expect((await look()).tv).toEqual(views[3].tv);
  expect([tv.roomStatus.replay, ana.roomStatus.replay]).toEqual([null, null]);
  await replay(gm, { type: 'close' });
  expect(await look()).toEqual(views[3]);
  expect(readSave(server.database, table.id)).toEqual(before);
});

test('a phone is told only that play is paused, even while the table screen shows the replay', async () => {
  const { gm, ana } = await played();
  await ana.news();
  const { roomStatus } = ana;
  await replay(gm, { type: 'open' });
  await replay(gm, { type: 'table-screen', on: true });
  for (const back of [3, 2, 1]) await replay(gm, { type: 'seek', step: gm.roomStatus.replay.last - back });
  await replay(gm, { type: 'close' });
  await ana.caughtUp();
  expect(ana.heard).toEqual([
    ['roomStatus', { ...roomStatus, paused: true }],
    ['roomStatus', roomStatus],
  ]);
});

test('it plays to the last step, and stops', async () => {
  const { gm, views } = await played();
  await replay(gm, { type: 'open' });
  const { last } = gm.roomStatus.replay;
  await replay(gm, { type: 'seek', step: last - 2 });
  await replay(gm, { type: 'play', on: true });
  await expect.poll(() => gm.roomStatus.replay, { timeout: 30_000 }).toMatchObject({ step: last, playing: false });
  expect(shown(gm)).toEqual(views[3].gm);
});

test('play resumes from any step, and a checkpoint or undo brings back what came after', async () => {
  const { server, table, gm, look, views } = await played();
  await replay(gm, { type: 'open' });
  await replay(gm, { type: 'seek', step: gm.roomStatus.replay.last - 2 });
  expect(await replay(gm, { type: 'resume' })).toEqual(DONE);
  expect([gm.roomStatus.replay, gm.view.get('unit', 'pickup')]).toEqual([null, views[1].gm['unit pickup']]);
  expect(listCheckpoints(server.database, table.id)).toMatchObject([{ name: 'Round 1, before going back' }]);
  await gm.send({ type: 'undo' });
  expect(await look()).toEqual(views[3]);
});

test('the timeline starts with the encounter’s first fight, after the GM has set it up', async () => {
  const { server, table, gm } = await played();
  const campaign = campaignOf({ server, table, gm });
  await campaign.show(await campaign.add('Next'));
  await gm.send({ type: 'add', template: 'tank', side: 'foe', at: { x: 5, y: 5, heading: 0 } });
  await gm.send({ type: 'fight', on: true });
  await gm.send({ type: 'roll', dice: 'd6', secret: false });
  await replay(gm, { type: 'open' });
  const { first, last, rounds } = gm.roomStatus.replay;
  expect([last - first, rounds, gm.view.scene.name]).toEqual([1, [{ round: 1, step: first }], 'Next']);
});

/** Its history has far more steps than are read at a time. Each die from d2 to d100 is rolled three times. */
const longSave = () =>
  sampleSave((send) => {
    for (let sides = 2; sides <= 100; sides++) for (const _ of [1, 2, 3]) send(roll(`d${sides}`));
  });

test('requests are carried out in the order that they were sent, however long the history', async () => {
  const save = longSave();
  const { gm } = await gathered(save);
  const requests = [{ type: 'open' }, { type: 'seek', step: 9999 }, { type: 'seek', step: save.stepsDone - 150 }];
  expect(await Promise.all(requests.map((request) => replay(gm, request)))).toEqual([DONE, DONE, DONE]);
  expect(gm.view.all('log').at(-1).says.join('')).toContain('d50');
});

test('the game waits while a replay is being opened, and goes on if the GM leaves meanwhile', async () => {
  const { server, table, ana } = await gathered(longSave());
  await server.lobby.withRoom(table.id, async (room) => {
    const { screen } = room.audience.all.find(({ seat }) => seat.role === 'gm');
    const opened = room.controlReplay(screen, { type: 'open' });
    await Promise.resolve();
    expect(room.commandAsGm(roll())).toEqual(refusal(/This is a replay/));
    room.leave(screen);
    expect(await opened).toEqual(refusal(/has been closed/));
  });
  await ana.caughtUp();
  expect(ana.roomStatus.paused).toBe(false);
});

test('a goal’s line is shown as it was', async () => {
  const { gm, tv } = await gathered();
  await gm.send({ type: 'undo' });
  const who = { kind: 'side', id: 'party' };
  for (const round of [7, 9]) {
    const goal = {
      id: 'g',
      side: 'party',
      result: 'wins',
      who,
      all: false,
      feat: { kind: 'survives', round },
      secret: false,
    };
    expect(await gm.send({ type: 'script', change: { kind: 'goal', goal } })).toEqual(DONE);
  }
  await replay(gm, { type: 'open' });
  await replay(gm, { type: 'table-screen', on: true });
  await replay(gm, { type: 'seek', step: gm.roomStatus.replay.last - 1 });
  await tv.caughtUp();
  expect(JSON.stringify(shown(tv))).toContain('Survive until round 7');
});
