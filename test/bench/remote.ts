import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { io } from 'socket.io-client';
import { Parts } from '../../src/client/connection/parts';
import { RULESETS } from '../../src/rules/registry';
import { startServer } from '../../src/server/server';
import { WHOLE_MAP } from '../support/large-map';
import { longGame } from './history';
import { accepted, newFolder } from './tables';

// The real server in a process of its own, and screens that use it as a browser does.

const THREAD_TIME = '/proc/thread-self/schedstat';

/** In milliseconds. Only Linux tells a thread's own, and elsewhere this is 0. */
const threadTime = existsSync(THREAD_TIME)
  ? () => Number.parseInt(readFileSync(THREAD_TIME, 'utf8'), 10) / 1e6
  : () => 0;

/** A timer that is always due runs once in each turn of the event loop, so the time between its calls is a block. */
function watchThread() {
  let [last, longest] = [null, null];
  const tick = () => {
    const now = { clock: performance.now(), cpu: threadTime() };
    for (const by of ['clock', 'cpu']) longest[by] = Math.max(longest[by], now[by] - (last ?? now)[by]);
    last = now;
  };
  longest = { clock: 0, cpu: 0 };
  tick();
  const timer = setInterval(tick, 1);
  return () => {
    clearInterval(timer);
    tick();
    return longest;
  };
}

export async function serveRemotely(data) {
  const noPages = () => (_request, _response, next) => next();
  const options = { port: 0, host: '127.0.0.1', allowHosts: [], data };
  const { address, lobby, database, close } = await startServer(options, RULESETS, noPages);
  let stopWatching: () => unknown;
  const answers = {
    watch() {
      stopWatching = watchThread();
    },
    longestBlock: () => stopWatching(),
    // Every write goes to SQLite's log first.
    emptyLog() {
      database.all('PRAGMA wal_checkpoint(TRUNCATE)');
      database.guard.noteOwnWrite();
    },
    logBytes: () => statSync(`${database.file}-wal`).size,
    longGame: (...sizes) => lobby.addTable(longGame(...sizes)),
  };
  process.on('message', async ([name, ...values]) => process.send({ answer: await answers[name](...values) }));
  process.on('disconnect', close);
  process.send({ origin: `http://127.0.0.1:${address.port}`, hostKey: lobby.hostKey });
}

/** It reads every part, as it must for the next to be sent, and keeps only the count of walls, and the ids of units. */
async function connect(origin, key) {
  const socket = io(origin, { auth: { key }, transports: ['websocket'], reconnection: false, forceNew: true });
  const parts = new Parts(socket);
  const gone = new Promise((_, reject) =>
    socket.on('connect_error', reject).on('disconnect', (reason) => reject(new Error(`A screen was lost: ${reason}.`))),
  );
  const ask = (event, message?) => Promise.race([socket.emitWithAck(event, message), gone]);
  const screen = {
    socket,
    ask: async (event, message) => accepted(await ask(event, message)),
    send: (command) => screen.ask('command', { id: randomUUID(), command }),
    /** A reply comes after all that was sent before it. */
    caughtUp: () => ask('nothing'),
  };
  const noteUnits = (puts) => {
    for (const { kind, id, after } of puts) if (kind === 'unit' && after?.present) screen.units.add(id);
  };
  socket.on('update', (update) => noteUnits(parts.complete(update).puts));
  socket.on('welcome', ({ view, roomStatus }) => {
    const { puts } = parts.complete(view);
    screen.units = new Set();
    noteUnits(puts);
    const walls = puts.filter(({ kind }) => kind === 'feature').length;
    Object.assign(screen, { roomStatus, walls, encounter: puts.find(({ kind }) => kind === 'game').after.encounter });
  });
  await Promise.race([once(socket, 'welcome'), gone]);
  return screen;
}

export async function remoteServer() {
  const child = fork(process.argv[1], ['--serve', newFolder()]);
  const ended = once(child, 'exit');
  const died = ended.then(() => Promise.reject(new Error('The server ended.')));
  const next = async () => (await Promise.race([once(child, 'message'), died]))[0];
  const { origin, hostKey } = await next();
  const screens = [];

  const request = (path, key, body) =>
    fetch(origin + path, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${key}`,
        'content-type': Buffer.isBuffer(body) ? 'application/octet-stream' : 'application/json',
      },
      body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
  /** Any lines before the last tell of progress. */
  const post = async (path, key, body = {}) =>
    accepted(JSON.parse((await (await request(path, key, body)).text()).trim().split('\n').at(-1)));
  const open = async (key) => {
    const screen = await connect(origin, key);
    screens.push(screen);
    return screen;
  };

  return {
    hostKey,
    async download(path, key, body) {
      const response = await request(path, key, body);
      if (!response.ok) throw new Error(await response.text());
      return Buffer.from(await response.arrayBuffer());
    },
    post,
    open,
    async ask(...message) {
      child.send(message);
      return (await next()).answer;
    },
    /** Makes an encounter from an uploaded map, in a table or as a new one. */
    addMap({ id: upload }, table = { id: null, key: hostKey }, fog = 'off') {
      const map = { kind: 'file', upload, box: WHOLE_MAP, unclosed: 'windows' };
      const wanted = { table: table.id, rules: 'speed-bands', grid: 'square', scale: 'm', fog, map };
      return post('/api/encounters', table.key, wanted);
    },
    /** The GM, a table screen and six phones. */
    async gather({ key }) {
      const gm = await open(key);
      await gm.ask('commandRoom', { type: 'autopilot', on: false });
      const { invitation: code, screenKey } = gm.roomStatus.joinLinks;
      const keys = [screenKey];
      while (keys.length < 7) keys.push((await post('/api/join', '', { code, name: `Player ${keys.length}` })).key);
      const all = [gm, ...(await Promise.all(keys.map(open)))];
      return { gm, all, caughtUp: () => Promise.all(all.map((screen) => screen.caughtUp())) };
    },
    async close() {
      for (const { socket } of screens) socket.close();
      child.disconnect();
      await ended;
    },
  };
}
