import { hostname } from 'node:os';
import { describe, expect, test, vi } from 'vitest';
import { isThisMachine } from '../../src/server/access';
import { call, connect, playing, post, serve, UPGRADE } from './harness';

const CROSSROADS = { starter: 'crossroads' };
const ELSEWHERE = { host: '192.168.1.20:4390' };
const bearer = (key) => ({ authorization: `Bearer ${key}` });

/** The statuses of an API call, a polling handshake and a WebSocket handshake. */
async function statuses(server, headers) {
  const responses = await Promise.all([
    post(server, '/api/home', { keys: [] }, headers),
    call(server, '/socket.io/?EIO=4&transport=polling', { headers }),
    call(server, '/socket.io/?EIO=4&transport=websocket', { headers: { ...UPGRADE, ...headers } }),
  ]);
  return responses.map(({ status }) => status);
}

describe('Host and Origin', () => {
  test.each([
    'localhost:4390',
    'LOCALHOST',
    '127.0.0.1:4390',
    '192.168.1.20:4390',
    '[::1]:4390',
    '[fe80::1]',
    `${hostname()}:4390`,
    `${hostname().split('.')[0]}.local:4390`,
    'table.test:4390',
  ])('%s is answered, with its own Origin or with none', async (host) => {
    const server = await serve({ allowHosts: ['table.test'] });
    expect(await statuses(server, { host })).toEqual([200, 200, 101]);
    expect(await statuses(server, { host, origin: `http://${host}` })).toEqual([200, 200, 101]);
  });

  test.each([
    { host: 'other.test' },
    { host: 'other.test', origin: 'http://other.test' },
    { host: 'localhost.other.test' },
    { host: '127.0.0.1.other.test' },
    { host: 'sub.table.test' },
    { host: 'other.test@localhost' },
    { host: 'localhost:4390', origin: 'http://other.test' },
    { host: 'localhost:4390', origin: 'http://localhost:8080' },
    { host: 'localhost:4390', origin: 'http://table.test:4390' },
    { host: 'localhost:4390', origin: 'null' },
  ])('%o is refused over HTTP and on sockets', async (headers) => {
    expect(await statuses(await serve({ allowHosts: ['table.test'] }), headers)).toEqual([403, 403, 403]);
  });

  test('a refused name is told which option allows it', async () => {
    const { body } = await call(await serve(), '/', { headers: { host: 'den.test:4390' } });
    expect(body.refused).toContain('--allow-host den.test');
  });
});

describe('creating a table', () => {
  test.each([
    ['127.0.0.1', 'localhost:4390', true],
    ['::1', '[::1]:4390', true],
    ['::ffff:127.0.0.1', '127.0.0.1', true],
    ['127.0.0.1', 'tunnel.test', false],
    ['127.0.0.1', '192.168.1.20:4390', false],
    ['192.168.1.21', 'localhost:4390', false],
    ['::ffff:192.168.1.21', 'localhost:4390', false],
    [undefined, 'localhost:4390', false],
  ])('this machine is a loopback peer with a loopback Host: %s at %s is %s', (peer, host, expected) => {
    expect(isThisMachine(peer, host)).toBe(expected);
  });

  test('anyone else needs the host key, and a GM key will not do', async () => {
    const { server, table } = await playing();
    for (const key of [{}, bearer('guess'), bearer(table.key)]) {
      const { status, body } = await post(server, '/api/tables', CROSSROADS, { ...ELSEWHERE, ...key });
      expect([status, body]).toEqual([403, { refused: expect.stringContaining('host link') }]);
    }
    expect(server.lobby.tables()).toHaveLength(1);
    const { body } = await post(server, '/api/tables', CROSSROADS, { ...ELSEWHERE, ...bearer(server.lobby.hostKey) });
    expect((await connect(server, body.key)).welcome.table).toEqual({ id: body.id, title: 'Crossroads' });
  });
});

describe('keys', () => {
  test('a request to localhost with no key may create a table, but is shown none', async () => {
    const server = await serve();
    expect((await post(server, '/api/tables', CROSSROADS)).status).toBe(200);
    expect((await post(server, '/api/home', { keys: [] })).body).toEqual({
      isHost: false,
      mayCreate: true,
      tables: [],
      deleted: [],
    });
    expect((await post(server, '/api/home', { keys: [] }, ELSEWHERE)).body.mayCreate).toBe(false);
  });

  test('the host is shown every table, and a GM only their own', async () => {
    const server = await serve();
    const [first, second] = [
      await server.lobby.createTable({ starter: 'crossroads' }),
      await server.lobby.createTable({ starter: 'scrapyard' }),
    ];
    const player = server.lobby.addPlayer(second.id, 'Ana');
    const home = async (keys, headers) => (await post(server, '/api/home', { keys }, headers)).body;
    expect(await home([], bearer(server.lobby.hostKey))).toMatchObject({ isHost: true, tables: [second, first] });
    expect(await home([first.key, player.key, second.id, 'guess'])).toMatchObject({ isHost: false, tables: [first] });
  });

  test('only the key of a seat opens a table', async () => {
    const { server, table, gm } = await playing();
    const wrong = [undefined, '', 'guess', 'a\0b', '\ud800', true, {}, 'k'.repeat(201)];
    for (const key of [...wrong, table.id, gm.welcome.seat.id, server.lobby.hostKey]) {
      await expect(connect(server, key)).rejects.toThrow('This link does not open a table here.');
    }
  });

  test('each key has over 128 bits, is its own, and survives a restart', async () => {
    const { server, table, gm } = await playing();
    const { lobby } = server;
    const seats = [table, lobby.addPlayer(table.id, 'Ana'), { key: gm.roomStatus.joinLinks.screenKey }];
    const keys = [lobby.hostKey, (await serve()).lobby.hostKey, ...seats.map(({ key }) => key)];
    expect(new Set(keys).size).toBe(5);
    for (const key of keys) expect(Buffer.from(key, 'base64url').length).toBeGreaterThan(16);

    const again = await server.restart();
    expect(again.lobby.hostKey).toBe(lobby.hostKey);
    const screens = await Promise.all(seats.map(({ key }) => connect(again, key)));
    expect(screens.map(({ welcome }) => welcome.seat.role)).toEqual(['gm', 'player', 'screen']);
  });
});

test('one link opens 20 screens, and another once one of them is closed', async () => {
  const server = await serve();
  const { key } = await server.lobby.createTable({ starter: 'crossroads' });
  const screens = [];
  while (screens.length < 20) screens.push(await connect(server, key));
  await expect(connect(server, key)).rejects.toThrow(/open on 20 screens already/);
  await connect(server, screens[0].roomStatus.joinLinks.screenKey);
  screens[0].socket.close();
  await vi.waitFor(() => connect(server, key), 30_000);
});
