import { isDeepStrictEqual } from 'node:util';
import { Fetch, io, NodeWebSocket } from 'socket.io-client';
import { Parts } from '../../src/client/connection/parts';
import { State } from '../../src/engine/store/state';
import { RULESETS } from '../../src/rules/registry';
import { speedBands } from '../../src/rules/speed-bands';
import { startServer } from '../../src/server/server';
import { rosterOf } from '../../src/server/storage/roster';
import { openingFrom, WHOLE_MAP } from '../support/large-map';
import { relayTo } from '../support/relay';
import { irregular } from '../support/universal-vtt';
import { newFolder } from './tables';
import type { Row } from './timing';

const WALLS = 50_000;
const STRETCHED = { ...WHOLE_MAP, right: 1000 * (Math.sqrt(3) / 2) };

/** Polling is by `fetch`, which asks for gzip as a browser does. */
const TRANSPORTS = { WebSocket: NodeWebSocket, polling: Fetch };

/** Every byte that passes either way over TCP, from taking a seat until the view is whole. */
async function bytesToJoin(port, code, name, features) {
  const relay = await relayTo(port);
  const origin = `http://127.0.0.1:${relay.port}`;
  const request = { method: 'POST', headers: { 'content-type': 'application/json' } };
  const joined = await fetch(`${origin}/api/join`, { ...request, body: JSON.stringify({ code, name }) });
  const socket = io(origin, {
    auth: await joined.json(),
    transports: [TRANSPORTS[name]],
    forceNew: true,
    reconnection: false,
  });
  const parts = new Parts(socket);
  const { view } = await new Promise((resolve, reject) => socket.on('welcome', resolve).on('connect_error', reject));
  const bytes = relay.carried();
  const received = new State(parts.complete(view).puts).all('feature');
  socket.close();
  relay.close();
  if (!isDeepStrictEqual(received, features)) throw new Error(`The walls were changed on their way by ${name}.`);
  return bytes;
}

export async function joinRows(): Promise<Row[]> {
  const noPages = () => (_request, _response, next) => next();
  const options = { port: 0, host: '127.0.0.1', allowHosts: [], data: newFolder() };
  const { address, lobby, database, close } = await startServer(options, RULESETS, noPages);
  const maps = {
    'separate walls': openingFrom(irregular(WALLS)),
    'lines of 10, stretched': openingFrom(irregular(WALLS, { run: 10 }), STRETCHED),
  };
  const sizes = [];
  try {
    for (const [map, opening] of Object.entries(maps)) {
      const table = await lobby.openTable(speedBands, opening, { id: 'own-map', title: map });
      const { invitation } = rosterOf(database, table.id);
      for (const transport of Object.keys(TRANSPORTS)) {
        const bytes = await bytesToJoin(address.port, invitation, transport, opening.features);
        sizes.push({ of: `${map} by ${transport}`, kB: Math.round(bytes / 1000) });
      }
    }
  } finally {
    await close();
  }
  const ours = Math.max(...sizes.map(({ kB }) => kB));
  const note = sizes.map(({ of, kB }) => `${of} ${kB} kB`).join('; ');
  return [{ name: 'join', ours, baseline: 1000, unit: 'kB', allowance: true, target: 1, note }];
}
