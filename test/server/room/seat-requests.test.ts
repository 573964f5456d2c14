import { describe, expect, test } from 'vitest';
import { connect, DONE, gathered, post, refusal } from '../harness';

const TOKEN = 'a'.repeat(20);

/** Ana's phone has gone, with its key. */
async function withoutAna() {
  const all = await gathered();
  const { server, gm, ana, code } = all;
  ana.socket.close();
  while (gm.roomStatus.players[0].online) await gm.caughtUp();
  const ask = async (token = TOKEN, name = 'ana') => {
    const { body } = await post(server, '/api/seat-request', { code, name, token });
    await gm.caughtUp();
    return body;
  };
  const answer = (give, by = gm) =>
    by.commandRoom({ type: 'answer-seat-request', request: gm.roomStatus.seatRequests[0].id, give });
  return { ...all, ask, answer };
}

describe('a player who has lost their key', () => {
  test('is given the same seat by the GM, under a new key', async () => {
    const { server, gm, ana, ben, code, ask, answer } = await withoutAna();
    expect((await post(server, '/api/join', { code, name: 'ana' })).body.namesake).toBe('Ana');
    expect([await ask(), await ask()]).toEqual([{ waiting: true }, { waiting: true }]);
    expect([gm.roomStatus.seatRequests, ben.roomStatus.seatRequests]).toEqual([
      [{ id: expect.any(String), player: ana.id }],
      [],
    ]);
    expect(await answer(true, ben)).toEqual(refusal(/Only the GM/));
    expect(await answer(true)).toEqual(DONE);

    const { key } = await ask();
    expect((await ask()).key).toBe(key);
    const back = await connect(server, key);
    expect([back.welcome.seat.id, back.view.get('unit', 'truck').owners]).toEqual([ana.id, [ana.id]]);
    expect(gm.roomStatus.seatRequests).toEqual([]);
    await expect(connect(server, ana.key)).rejects.toThrow(/moved this seat/);
  });

  test('is told when the GM refuses, and the old key still works', async () => {
    const { server, ana, ask, answer } = await withoutAna();
    await ask();
    await answer(false);
    expect(await ask()).toEqual(refusal(/kept that seat/));
    await connect(server, ana.key);
  });

  test('is the only one to get the key', async () => {
    const { ask, answer } = await withoutAna();
    await ask();
    expect(await ask('b'.repeat(20))).toEqual(refusal(/Another screen is asking/));
    await answer(true);
    expect(await ask('b'.repeat(20))).toEqual({ waiting: true });
    expect(await ask(TOKEN, 'Ben')).toEqual(refusal(/another seat/));
  });

  test.each([
    ['Ben', /connected on another screen/],
    ['GM', /No player/],
    ['Table screen', /No player/],
  ])('cannot ask for the seat of %s', async (name, reason) => {
    expect(await (await withoutAna()).ask(TOKEN, name)).toEqual(refusal(reason));
  });
});

test('a name must be seen, and must look unlike the others', async () => {
  const { server, code } = await gathered();
  const join = async (name) => (await post(server, '/api/join', { code, name })).body;
  for (const name of ['\u200B', '\u3164', '\u2800 \u2800', '\u0301', '\u0007', '\u202Eneb'])
    expect(await join(name)).toEqual(refusal(/can read/));
  for (const name of [
    'A\u200Bna',
    'Ana\u200D',
    'Ana \u2060',
    'A\u00ADna',
    'Ana\uFE0F',
    '\u200FAna',
    'Ａｎａ',
    'G\u200BM',
  ])
    expect(await join(name)).toMatchObject(refusal(/already called/));
  for (const name of ['Anaïs', '李', '👩‍🚀', 'می\u200Cنا']) expect(await join(name)).toHaveProperty('key');
});

test('a paused player can neither take a seat nor show a plan, and one that was showing is taken back', async () => {
  const { gm, ana, ben, tv, crewSlots } = await gathered();
  const plan = {
    unit: 'truck',
    offer: 'steer',
    choice: { kind: 'move', gait: 'slow', from: { q: 0, r: 0, facing: 0 }, steps: [] },
  };
  await ana.gesture('plan', plan);
  await gm.commandRoom({ type: 'pause', on: true });
  await ana.gesture('plan', plan);
  expect((await tv.news('gesture')).map(({ value }) => value)).toEqual([plan, null]);
  expect(await ana.commandRoom({ type: 'release', crewSlots })).toEqual(refusal(/paused/));
  expect(await gm.commandRoom({ type: 'assign', crewSlots, player: null })).toEqual(DONE);
  expect(await ben.commandRoom({ type: 'claim', crewSlots })).toEqual(refusal(/paused/));
});
