import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { io } from 'socket.io-client';
import { expect, onTestFinished, vi } from 'vitest';
import { Parts } from '../../src/client/connection/parts';
import { State } from '../../src/engine/store/state';
import { RULESETS } from '../../src/rules/registry';
import { startServer } from '../../src/server/server';
import { putSettings, rosterOf } from '../../src/server/storage/roster';
import { sampleSave } from '../formats/sample';
import { addGame } from '../support/saves';

// Real servers and real sockets on 127.0.0.1. Whatever a test starts here ends with that test.

/** Its name has a leading dot, a space and an accent, as a user's folder may. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), '.hexroad é-'));
  // Vite may still be writing its cache there as it closes.
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function folderWith(files) {
  const root = realpathSync.native(tempFolder());
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

const noPages = () => (_request, _response, next) => next();

export async function serve({ data = tempFolder(), allowHosts = [], rulesets = RULESETS, pages = noPages } = {}) {
  const running = await startServer({ port: 0, host: '127.0.0.1', allowHosts, data }, rulesets, pages);
  // The autopilot would play the starters' foes behind a test's back.
  const { lobby, database } = running;
  const addTable = lobby.addTable.bind(lobby);
  lobby.addTable = (save, onStored) =>
    addTable(save, (id) => {
      putSettings(database, id, { ...rosterOf(database, id).settings, autopilot: false });
      onStored?.(id);
    });
  let closing: Promise<void>;
  const close = () => {
    closing ??= running.close();
    return closing;
  };
  onTestFinished(close);
  const restart = () => close().then(() => serve({ data, allowHosts, rulesets, pages }));
  return { ...running, port: running.address.port, data, close, restart, addGame: (game) => addGame(lobby, game) };
}

/** A server with one table, and the GM's screen on it. */
export async function playing(save = sampleSave(), options = {}) {
  const server = await serve(options);
  const table = await server.addGame(save);
  return { server, table, gm: await connect(server, table.key) };
}

export const DONE = { done: true };

export const refusal = (reason) => ({ refused: expect.stringMatching(reason) });

/** The same, with a table screen and two players who have joined by the invitation. Ana holds the whole party. */
export async function gathered(save = sampleSave(), options = {}) {
  const { server, table, gm } = await playing(save, options);
  const { invitation: code, screenKey } = gm.roomStatus.joinLinks;
  const join = async (name) => {
    const { key } = (await post(server, '/api/join', { code, name })).body;
    const screen = await connect(server, key);
    return Object.assign(screen, { key, id: screen.welcome.seat.id });
  };
  const [ana, ben, tv] = [await join('Ana'), await join('Ben'), await connect(server, screenKey)];
  const crewSlots = gm.roomStatus.crewSlots.map(({ id }) => id);
  expect(await ana.commandRoom({ type: 'claim', crewSlots })).toEqual(DONE);
  await Promise.all([gm, ana, ben, tv].map((screen) => screen.news()));
  return { server, table, gm, ana, ben, tv, crewSlots, code, screenKey };
}

/** Resolves once welcomed, and rejects with the `connect_error`. `heard` lists every message, in order. */
export function connect({ port }, key, options = {}) {
  const settings = { auth: { key }, transports: ['websocket'], reconnection: false, forceNew: true, ...options };
  const socket = io(`http://127.0.0.1:${port}`, settings);
  onTestFinished(() => socket.close());
  const screen = {
    socket,
    heard: [],
    view: new State(),
    send: (command, id = randomUUID(), meantFor?) => socket.emitWithAck('command', { id, command, meantFor }),
    commandRoom: (roomCommand) => socket.emitWithAck('commandRoom', roomCommand),
    visit: (encounter) => socket.emitWithAck('visit', { encounter }),
    gesture: (kind, value) => socket.emitWithAck('gesture', { kind, value }),
    /** The messages of one kind since the last call, once all have arrived. */
    async news(kind) {
      await screen.caughtUp();
      return screen.heard.splice(0).flatMap(([event, message]) => (event === kind ? [message] : []));
    },
    /** Messages arrive in order, so any reply shows that nothing earlier is still on its way. */
    caughtUp: () => socket.emitWithAck('nothing'),
  };
  const parts = new Parts(socket);
  const show = (update) => {
    const { puts, history } = parts.complete(update);
    screen.view.apply(puts);
    screen.steps = history;
    screen.history = history && { undo: history.undo?.label ?? null, redo: history.redo?.label ?? null };
  };
  socket.onAny((event, message) => screen.heard.push([event, message]));
  socket.on('update', show).on('roomStatus', (roomStatus) => Object.assign(screen, { roomStatus }));
  return new Promise((resolve, reject) => {
    socket.on('connect_error', reject).on('welcome', (welcome) => {
      screen.view = new State();
      show(welcome.view);
      resolve(Object.assign(screen, { welcome, roomStatus: welcome.roomStatus }));
    });
  });
}

/** Every record that a screen holds, in a form that can be compared. */
export const shown = ({ view }) =>
  Object.fromEntries(view.dump().map(({ kind, id, after }) => [`${kind} ${id}`, after]));

/** `fetch` cannot set Host, and would tidy the path. */
export async function call({ port }, path, { method = 'GET', headers = {}, body } = {}) {
  const sent = request({ host: '127.0.0.1', port, path, method, headers, agent: false }).end(body);
  const [response, upgraded] = await Promise.race([once(sent, 'response'), once(sent, 'upgrade')]);
  upgraded?.destroy();
  const content = upgraded ? '' : await text(response);
  const isJson = response.headers['content-type']?.startsWith('application/json');
  return { status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(content) : content };
}

export const post = (server, path, body, headers = {}) =>
  call(server, path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });

export const UPGRADE = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': Buffer.alloc(16).toString('base64'),
};

/** Catches what the server tells its terminal. */
export function terminal() {
  const lines = [];
  for (const level of ['error', 'warn']) {
    const spy = vi.spyOn(console, level).mockImplementation((line) => lines.push(line?.stack ?? line));
    onTestFinished(() => spy.mockRestore());
  }
  return () => lines.join('\n');
}
