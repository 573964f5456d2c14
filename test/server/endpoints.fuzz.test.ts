import { expect, test } from 'vitest';
import { ask, fixtureFile } from '../support/files';
import { damagedCopy, IS_LONG, mutated, PATIENCE } from '../support/mutation';
import { randomSource } from '../support/random-play';
import { BRING, UPLOADS, validRequests } from './endpoints';
import { call, connect, gathered, post, refusal } from './harness';
import { Verdicts } from './verdicts';

const [SERVERS, ROUNDS] = IS_LONG ? [10, 6] : [1, 2];

test(
  'a mutated call is refused with a cause, or leaves tables that open',
  async () => {
    const verdicts = new Verdicts();
    for (let seed = 1; seed <= SERVERS; seed++) {
      const [random, gathering] = [randomSource(seed), await gathered()];
      const { server, table, code } = gathering;
      const { open, gms, pictures } = await validRequests(gathering);
      const words = [table.id, code, 'zones', 'segments', 'flat-hex', 'm', 'road', 'crossroads', 'f'.repeat(64)];
      const authorization = `Bearer ${table.key}`;
      for (let round = 0; round < ROUNDS; round++) {
        for (const [path, valid] of [...open, ...gms]) {
          const text = JSON.stringify(mutated(random, valid, words));
          const body = random.int(0, 9) > 0 ? text : damagedCopy(random, text);
          const headers = { authorization, 'content-type': 'application/json' };
          verdicts.count([seed, path, `${body}`], (await call(server, path, { method: 'POST', headers, body })).body);
          await ask(server, '/api/table/restore', table.key);
        }
        for (const valid of [...pictures, '/api/maps/x']) {
          const parts = valid.split('/');
          const path = parts
            .with(random.int(2, parts.length - 1), random.pick(['%', '%00', '..', '9_9', '99', 'x']))
            .join('/');
          const method = valid.startsWith('/api') ? 'DELETE' : 'GET';
          verdicts.count([seed, path], (await call(server, path, { method, headers: { authorization } })).body);
        }
      }
      for (const { key } of server.lobby.tables()) (await connect(server, key)).socket.close();
      await server.close();
    }
    verdicts.expectNoError();
    expect(verdicts.accepted).toBeGreaterThan(0);
  },
  PATIENCE,
);

test('from another device, a player’s or a table screen’s key opens none of the GM’s endpoints', async () => {
  const gathering = await gathered(undefined, { allowHosts: ['table.test'] });
  const { server, ana, screenKey } = gathering;
  const { gms } = await validRequests(gathering);
  const uploads = UPLOADS.map((path) => [path, String(fixtureFile('vehicle-1.json'))]);
  for (const key of [ana.key, screenKey, ''])
    for (const [path, body] of [...gms, ...uploads])
      expect(
        await post(server, path, body, { host: 'table.test', authorization: `Bearer ${key}` }),
        path,
      ).toMatchObject({
        status: 403,
        body: refusal(/GM|host link/),
      });
});

test('a player’s mutated vehicle file is refused with a cause, or can be placed', async () => {
  const [random, { server, gm, ben }] = [randomSource(1), await gathered()];
  const { picture: _, ...vehicle } = { ...JSON.parse(fixtureFile('vehicle-1.json')), art: 'car' };
  await gm.commandRoom({ type: 'players-edit', on: true });
  const verdicts = new Verdicts();
  for (let count = 0; count < 20 * ROUNDS; count++) {
    const bytes = Buffer.from(JSON.stringify(count === 0 ? vehicle : mutated(random, vehicle)));
    const answer = await ask(server, BRING, ben.key, bytes);
    verdicts.count([count], answer);
    if (answer.refused !== undefined) continue;
    await gm.caughtUp();
    const [{ design }] = gm.view.all('notice');
    const at = { x: 5 + count, y: 5, heading: 0 };
    expect(await gm.send({ type: 'add', template: design, side: 'party', at })).toEqual({ done: true });
  }
  verdicts.expectNoError();
});
