import type { Server as HttpServer } from 'node:http';
import { type DefaultEventsMap, Server, type Socket } from 'socket.io';
import { type Refusal, refuse } from '../engine/command';
import {
  commandMessageSchema,
  handshakeSchema,
  MOST_MESSAGE_BYTES,
  preferencesSchema,
  type Reply,
  type ToScreen,
  type ToServer,
} from '../protocol/messages';
import { refusalFor, refuseShape, TOO_LONG } from './failure';
import type { Lobby } from './lobby';
import type { Room, Screen } from './room';
import type { Ticket } from './storage/seats';

/** Past this, socket.io closes the connection with no reason. It is well above our limit, so that we can give one. */
const MOST_BUFFERED_BYTES = 16 * MOST_MESSAGE_BYTES;

type Sockets = Server<ToServer, ToScreen, DefaultEventsMap, Ticket>;
type Connection = Socket<ToServer, ToScreen, DefaultEventsMap, Ticket>;

export function attachSockets(server: HttpServer, lobby: Lobby): Sockets {
  const sockets: Sockets = new Server(server, { serveClient: false, maxHttpBufferSize: MOST_BUFFERED_BYTES });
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

function admit(socket: Connection, lobby: Lobby): Reply {
  const { data } = handshakeSchema.safeParse(socket.handshake.auth);
  const ticket = data && lobby.ticketFor(data.key);
  if (!ticket) return refuse('This link does not open a table here. Ask the GM for a new one.');
  // Opened now, while there is still a way to say why a table cannot be read.
  lobby.roomOf(ticket.table);
  socket.data = ticket;
  return { done: true };
}

function seat(socket: Connection, lobby: Lobby): Reply {
  const room = lobby.roomOf(socket.data.table);
  const screen: Screen = {
    seatId: socket.data.seat.id,
    send: {
      welcome: (welcome) => socket.emit('welcome', welcome),
      update: (update) => socket.emit('update', update),
      seat: (changed) => socket.emit('seat', changed),
    },
    drop: () => socket.conn.close(),
  };
  socket.on('disconnect', () => lobby.leave(room, screen));
  socket.onAny((event: unknown, ...parts: unknown[]) => {
    const reply = parts.pop();
    // A sender that cannot be told whether its message was applied must not change the game.
    if (typeof reply !== 'function') return;
    // socket.io hands over messages a tick late, when the room may have been let go.
    if (socket.connected) reply(attempt(() => receive(room, screen, event, parts)));
  });
  room.join(screen);
  return { done: true };
}

function receive(room: Room, screen: Screen, event: unknown, parts: unknown[]): Reply {
  if (event !== 'command' && event !== 'preferences') return refuse('Hexroad does not know that kind of message.');
  if (parts.length !== 1) return refuse(`That message must have one part, not ${parts.length}.`);
  const [message] = parts;
  const tooBig = refuseSize(message);
  if (tooBig) return tooBig;
  if (event === 'command') {
    const { data, error } = commandMessageSchema.safeParse(message);
    return error ? refuseShape(error) : room.command(screen, data);
  }
  const { data, error } = preferencesSchema.safeParse(message);
  return error ? refuseShape(error) : room.prefer(screen, data);
}

function refuseSize(message: unknown): Refusal | null {
  try {
    return Buffer.byteLength(JSON.stringify(message)) > MOST_MESSAGE_BYTES ? TOO_LONG : null;
  } catch {
    return refuse('That message is nested too deeply.');
  }
}
