import { once } from 'node:events';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Session } from '../../src/client/connection/session';
import { layoutOf } from '../../src/road-tiles/lands';
import { withScenery } from '../../src/road-tiles/lands/scenery';
import { straightHighway } from '../../src/road-tiles/tables';
import { roadChase } from '../../src/rules/road-chase';
import { speedBands } from '../../src/rules/speed-bands';
import { roll } from '../formats/sample';
import { openingFrom } from '../support/large-map';
import { relayTo } from '../support/relay';
import { busyRoad } from '../support/traffic';
import { irregular } from '../support/universal-vtt';
import { connect, DONE, serve } from './harness';

// Large views, over real sockets. Only the watchdogs' clock is the test's to move.

beforeEach(() => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(() => vi.useRealTimers());

const WALLS = 6000;
const opening = openingFrom(irregular(WALLS));

const mode = (mode) => ({ type: 'fog', change: { kind: 'mode', mode } });
const wallsOn = ({ view }) => view.entries('feature').size;

async function until(holds) {
  while (!holds()) await new Promise((resolve) => setTimeout(resolve, 5));
}

async function walledTable({ fog, features = opening.features } = {}) {
  const server = await serve();
  const table = await server.lobby.openTable(
    speedBands,
    { ...opening, features, fog },
    { id: 'own-map', title: 'Caves' },
  );
  const gm = await connect(server, table.key);
  return { server, table, gm, screenKey: gm.roomStatus.joinLinks.screenKey };
}

async function sessionOn({ port }, key, options?) {
  const relay = await relayTo(port, options);
  const session = new Session(key, false, `http://127.0.0.1:${relay.port}`);
  onTestFinished(() => {
    session.close();
    relay.close();
  });
  await until(() => session.link.value === 'online');
  return { session, relay };
}

/** From here on, the screen reads no part until it is told to. */
function stall({ socket }) {
  const [read] = socket.listeners('part');
  const unread = [];
  socket.off('part').on('part', (...part) => unread.push(part));
  const resume = () => {
    socket.off('part').on('part', read);
    for (const part of unread) read(...part);
  };
  return { unread, resume };
}

test.each(['allowed', 'refused'])('with WebSockets %s, a screen is sent every wall exactly', async (sockets) => {
  const { server, screenKey } = await walledTable();
  const { session } = await sessionOn(server, screenKey, { sockets });
  expect(session.view.all('feature')).toEqual(opening.features);
});

test('a wall costs under 20 bytes, so 50,000 fit in a megabyte', async () => {
  const { server, screenKey } = await walledTable();
  const { relay } = await sessionOn(server, screenKey);
  expect(relay.carried() / WALLS).toBeLessThan(20);
});

test('a tile of city costs under 500 bytes, even where the road is only a few hundred records', async () => {
  const road = busyRoad({ legs: [{ land: 'city', tiles: 100 }] });
  const tiles = Array.from({ length: 100 }, (_, q) =>
    withScenery(road.scene, straightHighway({ q, r: 0 }, 20), layoutOf),
  );
  const server = await serve();
  const table = await server.lobby.openTable(roadChase, { ...road, tiles }, { id: 'own-chase', title: 'City' });
  const { session, relay } = await sessionOn(server, table.key);
  expect(session.view.entries('tile').size).toBe(100);
  expect(relay.carried() / 100).toBeLessThan(500);
});

test('lifting and dropping the fog each change a screen all at once', async () => {
  const { server, gm, screenKey } = await walledTable({ fog: 'painted' });
  const { session } = await sessionOn(server, screenKey);
  const seen = [];
  session.events.on('update', () => seen.push([session.view.get('fog').mode, wallsOn(session)]));
  for (const each of ['off', 'painted', 'off']) expect(await gm.send(mode(each))).toEqual(DONE);
  await until(() => seen.length === 3);
  expect(seen).toEqual([
    ['off', WALLS],
    ['painted', 0],
    ['off', WALLS],
  ]);
});

test('what follows a large update waits behind it, and each is judged by the fog of its own time', async () => {
  const { server, gm, screenKey } = await walledTable({ fog: 'painted' });
  const tv = await connect(server, screenKey);
  const seen = [];
  tv.socket.on('update', () => seen.push(wallsOn(tv)));
  const { unread, resume } = stall(tv);
  for (const command of [mode('off'), mode('painted'), roll(), mode('off')]) await gm.send(command);
  const seenAtReply = tv.caughtUp().then(() => [...seen]);
  await until(() => unread.length === 4);
  await gm.caughtUp();
  expect([unread.length, seen]).toEqual([4, []]);
  resume();
  expect(await seenAtReply).toEqual([WALLS, 0, 0, WALLS]);
});

test('a welcome overtakes a view that is still on its way, and leaves nothing of it', async () => {
  const { server, gm, screenKey } = await walledTable({ fog: 'painted' });
  const tv = await connect(server, screenKey);
  const { unread, resume } = stall(tv);
  await gm.send(mode('off'));
  await until(() => unread.length > 0);
  const reply = tv.caughtUp();
  await gm.send(mode('painted'));
  for (const request of [{ type: 'open' }, { type: 'table-screen', on: true }, { type: 'close' }])
    expect(await gm.socket.emitWithAck('replay', request)).toEqual(DONE);
  resume();
  await reply;
  const views = tv.heard.map(([event]) => event).filter((event) => event === 'welcome' || event === 'update');
  expect([views, wallsOn(tv)]).toEqual([['welcome', 'welcome'], 0]);
});

test('a screen is sent the same whether the fog hides thousands of walls or none', async () => {
  const heardWith = async (features) => {
    const { server, gm, screenKey } = await walledTable({ fog: 'painted', features });
    const tv = await connect(server, screenKey);
    for (const each of ['sight', 'painted']) await gm.send(mode(each));
    await tv.caughtUp();
    return tv.heard.map(([event, message]) => [event, (message.view ?? message).puts?.map(({ kind }) => kind)]);
  };
  expect(await heardWith(opening.features)).toEqual(await heardWith([]));
});

test('a screen that reads no part is dropped, though it still talks', async () => {
  const { server, gm, screenKey } = await walledTable({ fog: 'painted' });
  const tv = await connect(server, screenKey);
  const { unread } = stall(tv);
  await gm.send(mode('off'));
  await until(() => unread.length === 4);
  const dropped = once(tv.socket, 'disconnect');
  for (let second = 0; second < 30; second++) {
    expect(tv.socket.connected).toBe(true);
    tv.socket.emit('nothing');
    for (const _ of [1, 2]) await gm.caughtUp();
    vi.advanceTimersByTime(1000);
  }
  await dropped;
});

test('a screen that falls half a million records behind is dropped', async () => {
  const { server, gm, screenKey } = await walledTable({ fog: 'painted' });
  const tv = await connect(server, screenKey);
  stall(tv);
  const dropped = once(tv.socket, 'disconnect');
  for (let i = 0; i < 90; i++) expect(await gm.send(mode(i % 2 ? 'painted' : 'off'))).toEqual(DONE);
  await dropped;
});

test('a view that takes a minute to arrive breaks no connection, and the reply comes after it', async () => {
  const { server, table } = await walledTable();
  const { session } = await sessionOn(server, table.key);
  const links = [];
  session.link.subscribe((link) => links.push(link));
  let parts = 0;
  // Every two parts take 3 seconds.
  session.connection.socket.on('part', () => {
    parts++;
    vi.advanceTimersByTime(parts % 2 === 0 ? 3000 : 0);
  });
  for (const type of ['open', 'close', 'open', 'close']) expect(await session.replay({ type })).toEqual(DONE);
  expect([links, wallsOn(session)]).toEqual([['online'], WALLS]);
  expect(parts).toBeGreaterThan(40);
});
