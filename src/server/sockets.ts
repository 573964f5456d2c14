import type { Server as HttpServer } from 'node:http';
import { type DefaultEventsMap, Server, type Socket } from 'socket.io';
import { refuse } from '../engine/store/refusal';
import { PING_MS, SILENCE_MS, Watchdog, WELCOME_MS } from '../protocol/heartbeat';
import {
  DONE,
  handshakeSchema,
  MAX_MESSAGE_BYTES,
  type Reply,
  type ToScreen,
  type ToServer,
} from '../protocol/messages';
import { refusalFor } from './failure';
import { MAX_SCREENS_A_KEY } from './limits';
import type { Lobby } from './lobby';
import type { Screen } from './room/connection';
import { inboxOf } from './room/inbox';
import type { Lease } from './room/rooms';
import { Sender } from './sender';

/** Past this, socket.io closes the connection with no reason. It is well above our limit, so that we can give one. */
const MAX_BUFFERED_BYTES = 16 * MAX_MESSAGE_BYTES;

type Admitted = { table: string; backstage?: string; release(): void } & Pick<Screen, 'key' | 'preview'>;
type Sockets = Server<ToServer, ToScreen, DefaultEventsMap, Admitted>;
type TableSocket = Socket<ToServer, ToScreen, DefaultEventsMap, Admitted>;

export function attachSockets(server: HttpServer, lobby: Lobby): Sockets {
  const sockets: Sockets = new Server(server, {
    serveClient: false,
    maxHttpBufferSize: MAX_BUFFERED_BYTES,
    pingInterval: PING_MS,
    pingTimeout: WELCOME_MS,
  });
  sockets.use(async (socket, next) => {
    const reply = await admit(socket, lobby).catch(refusalFor);
    next('refused' in reply ? new Error(reply.refused) : undefined);
  });
  sockets.on('connection', async (socket) => {
    if ('refused' in (await seat(socket, lobby).catch(refusalFor))) socket.conn.close();
    socket.data.release();
  });
  return sockets;
}

/** An answer that is ready is given at once, so that answers keep their order. */
function answer(work: () => Reply | Promise<Reply>, reply: (reply: Reply) => void): void {
  let result: ReturnType<typeof work>;
  try {
    result = work();
  } catch (error) {
    result = refusalFor(error);
  }
  if (result instanceof Promise) void result.catch(refusalFor).then(reply);
  else reply(result);
}

/** Keeps a table in memory until it is released, or the link has closed. */
async function leaseFor({ conn }: TableSocket, lobby: Lobby, table: string): Promise<Lease> {
  const lease = await lobby.lease(table);
  if (conn.readyState === 'open') conn.once('close', lease.release);
  else lease.release();
  return lease;
}

async function admit(socket: TableSocket, lobby: Lobby): Promise<Reply> {
  const { key = '', preview = false, backstage } = handshakeSchema.safeParse(socket.handshake.auth).data ?? {};
  const access = lobby.accessFor(key);
  if ('refused' in access) return access;
  if (preview && access.seat.role === 'player') return refuse('A player’s link does not open a preview.');
  // Opened now, while there is still a way to say why a table cannot be read.
  const { room, release } = await leaseFor(socket, lobby, access.table);
  if (room.connectionsBy(key) >= MAX_SCREENS_A_KEY) {
    release();
    return refuse(`This link is open on ${MAX_SCREENS_A_KEY} screens already. Close one, and reload this page.`);
  }
  socket.data = { table: access.table, key, preview, release, ...(access.seat.role === 'gm' && { backstage }) };
  return DONE;
}

async function seat(socket: TableSocket, lobby: Lobby): Promise<Reply> {
  const { table, key, preview, backstage } = socket.data;
  const { room, release } = await leaseFor(socket, lobby, table);
  const sender = new Sender(socket);
  const screen: Screen = { key, preview, send: sender, drop: () => socket.conn.close() };
  const silence = new Watchdog(SILENCE_MS, () => sender.hangUp());
  socket.conn.on('packet', () => silence.restart()).on('close', () => silence.stop());
  const receive = inboxOf(room, screen);
  socket.on('disconnect', () => {
    room.leave(screen);
    release();
  });
  socket.onAny((event: unknown, ...parts: unknown[]) => {
    const reply = parts.pop();
    // A sender that cannot be told whether its message was applied must not change the game.
    if (typeof reply !== 'function') return;
    // socket.io hands over messages a tick late, when the room may have been unloaded.
    if (socket.connected) answer(() => receive(event, parts), sender.replyTo(reply as (reply: Reply) => void));
  });
  const join = (shown = room.table): Reply => {
    if (socket.connected) room.join(screen, shown);
    return DONE;
  };
  // An encounter that has been deleted meanwhile leaves its screen at the table.
  const joined = backstage === undefined ? null : await room.encounters.withEncounter(backstage, join);
  return joined && 'done' in joined ? joined : join();
}
