import { signal } from '@preact/signals';
import { io, type Socket } from 'socket.io-client';
import { SILENCE_MS, Watchdog } from '../../protocol/heartbeat';
import type { ToScreen, ToServer } from '../../protocol/messages';

export type Link = 'connecting' | 'online' | 'offline' | 'refused';

/** An attempt to connect that has had no answer for this long is given up for a new one. */
const ATTEMPT_MS = 4000;
/** A browser has six connections to a server, and a poll that the network has swallowed would hold one for ever. */
const POLL_MS = 20_000;

/** A socket to the table that keeps itself connected, and says whether it is. */
export class TableSocket {
  readonly link = signal<Link>('connecting');
  readonly socket: Socket<ToScreen, ToServer>;
  private readonly silence = new Watchdog(SILENCE_MS, () => this.reconnect());

  constructor(
    auth: { key: string; preview: boolean; backstage?: string },
    onRefused: (reason: string) => void,
    origin?: string,
  ) {
    const socket = io(origin, {
      auth,
      forceNew: true,
      // Some browsers cannot open a WebSocket on a LAN.
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      timeout: ATTEMPT_MS,
      requestTimeout: POLL_MS,
      reconnectionDelay: 300,
      reconnectionDelayMax: 2000,
    });
    this.socket = socket;
    const heard = (): void => {
      if (this.link.peek() === 'online') this.silence.restart();
    };
    socket.onAny(heard).io.on('ping', heard);
    socket.on('part', () => this.silence.restart());
    socket.on('disconnect', (reason) => {
      this.silence.stop();
      this.link.value = 'offline';
      // The only kind of disconnection that socket.io does not retry by itself.
      if (reason === 'io server disconnect') socket.connect();
    });
    socket.on('connect_error', ({ message }) => {
      // A WebSocket that hangs raises no error of its own, so the next attempt starts with the other transport.
      if (message === 'timeout') socket.io.opts.transports?.reverse();
      if (!socket.active) onRefused(message);
      this.link.value = socket.active ? 'offline' : 'refused';
    });
  }

  /** The table's view has arrived. */
  markOnline(): void {
    this.link.value = 'online';
    this.silence.restart();
  }

  /** For a connection that may be dead, and has not timed out yet. */
  reconnect(): void {
    if (this.link.peek() !== 'refused') this.socket.disconnect().connect();
  }
}
