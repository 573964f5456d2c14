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

/** Past this, socket.io closes the connection with no reason. It is well above our limit, so that we can give one. */
const MAX_BUFFERED_BYTES = 16 * MAX_MESSAGE_BYTES;

type Admitted = { table: string } & Pick<Screen, 'key' | 'preview'>;
type Sockets = Server<ToServer, ToScreen, DefaultEventsMap, Admitted>;
type TableSocket = Socket<ToServer, ToScreen, DefaultEventsMap, Admitted>;

export function attachSockets(server: HttpServer, lobby: Lobby): Sockets {
  const sockets: Sockets = new Server(server, {
    serveClient: false,
    maxHttpBufferSize: MAX_BUFFERED_BYTES,
    pingInterval: PING_MS,
    pingTimeout: WELCOME_MS,
  });
  sockets.use((socket, next) => {
    const reply = attempt(() => admit(socket, lobby));
    next('refused' in reply ? new Error(reply.refused) : undefined);
  });
  sockets.on('connection', (socket) => {
    if ('refused' in attempt(() => seat(socket, lobby))) socket.conn.close();
  });
  return sockets;
}

function attempt(work: () => Reply): Reply {
  try {
    return work();
  } catch (error) {
    return refusalFor(error);
  }
}

function admit(socket: TableSocket, lobby: Lobby): Reply {
  const { key = '', preview = false } = handshakeSchema.safeParse(socket.handshake.auth).data ?? {};
  const access = lobby.accessFor(key);
  if ('refused' in access) return access;
  if (preview && access.seat.role === 'player') return refuse('A player’s link does not open a preview.');
  // Opened now, while there is still a way to say why a table cannot be read.
  if (lobby.roomOf(access.table).connectionsBy(key) >= MAX_SCREENS_A_KEY)
    return refuse(`This link is open on ${MAX_SCREENS_A_KEY} screens already. Close one, and reload this page.`);
  socket.data = { table: access.table, key, preview };
  return DONE;
}

/** An orderly close would wait for the other end. */
const hangUp = (socket: TableSocket): void => socket.conn.close(true);

function seat(socket: TableSocket, lobby: Lobby): Reply {
  const { table, key, preview } = socket.data;
  const room = lobby.roomOf(table);
  const screen: Screen = {
    key,
    preview,
    send: {
      // The acknowledgement is the screen's first packet, which starts the watchdog.
      welcome: (welcome) => socket.emit('welcome', welcome, () => {}),
      update: (update) => socket.emit('update', update),
      seat: (changed) => socket.emit('seat', changed),
      roomStatus: (roomStatus) => socket.emit('roomStatus', roomStatus),
      gesture: (gesture) => socket.emit('gesture', gesture),
    },
    drop: () => socket.conn.close(),
  };
  const silence = new Watchdog(SILENCE_MS, () => hangUp(socket));
  socket.conn.on('packet', () => silence.restart()).on('close', () => silence.stop());
  const receive = inboxOf(room, screen);
  socket.on('disconnect', () => lobby.leave(room, screen));
  socket.onAny((event: unknown, ...parts: unknown[]) => {
    const reply = parts.pop();
    // A sender that cannot be told whether its message was applied must not change the game.
    if (typeof reply !== 'function') return;
    // socket.io hands over messages a tick late, when the room may have been unloaded.
    if (socket.connected) reply(attempt(() => receive(event, parts)));
  });
  room.join(screen);
  return DONE;
}
