import { batch, signal } from '@preact/signals';
import { io, type Socket } from 'socket.io-client';
import { type Command, refuse } from '../engine/command';
import type { Update } from '../engine/feed';
import type { Seat } from '../engine/seat';
import { type Reader, State } from '../engine/state';
import type { UndoSteps } from '../engine/table';
import type { Arrangement, Company } from '../protocol/company';
import type { Gesture, SeenGesture } from '../protocol/gesture';
import {
  MOST_MESSAGE_BYTES,
  type Preferences,
  type Reply,
  type ToScreen,
  type ToServer,
  type Welcome,
} from '../protocol/messages';
import type { ReplayRequest } from '../protocol/replay';
import { updateView } from './view';

export type Link = 'connecting' | 'online' | 'offline' | 'refused';

/** What the tools and panels need of a table. */
export interface TableLink {
  readonly view: Reader;
  readonly seat: Seat;
  readonly company: Company;
  send(command: Command): Promise<Reply>;
}

const OFFLINE = refuse('The server cannot be reached. Nothing was changed.');

const TOO_LARGE = refuse('That is too long to send.');

/** `crypto.randomUUID` does not exist on plain http. */
const newId = (): string =>
  crypto
    .getRandomValues(new BigUint64Array(2))
    .reduce((a, b) => (a << 64n) | b)
    .toString(36);

/** One screen's connection to its table, and the view that the server keeps up to date. */
export class Session implements TableLink {
  readonly link = signal<Link>('connecting');
  readonly table = signal<Welcome['table'] | null>(null);
  readonly history = signal<UndoSteps | null>(null);
  /** Why the server turned this screen away, or the last thing that it refused. */
  readonly refusal = signal<{ text: string } | null>(null);
  /** Told of each update, in the same batch that changes the view. */
  onUpdate: (update: Update) => void = () => {};

  onGesture: (gesture: SeenGesture) => void = () => {};
  /** The last thing that happened was this screen's own move, so it may be worth offering an undo. */
  readonly justMoved = signal(false);

  private readonly present = signal<Company | null>(null);
  private state = new State();
  private readonly revision = signal(0);
  private readonly ownSeat = signal<Seat | null>(null);
  private readonly socket: Socket<ToScreen, ToServer>;
  /** Sent, and not yet answered. They are sent again after a reconnection, under the same ids. */
  private readonly unanswered = new Map<string, () => void>();

  constructor(
    readonly key: string,
    readonly preview = false,
  ) {
    this.socket = io({
      auth: { key, preview },
      transports: ['websocket'],
      reconnectionDelay: 300,
      reconnectionDelayMax: 2000,
    });
    this.socket.on('welcome', (welcome) => this.welcome(welcome));
    this.socket.on('update', (update) => this.apply(update));
    this.socket.on('gesture', (gesture) => this.onGesture(gesture));
    this.socket.on('company', (company) => {
      this.present.value = company;
    });
    this.socket.on('seat', (seat) => {
      this.ownSeat.value = seat;
    });
    this.socket.on('disconnect', (reason) => {
      this.link.value = 'offline';
      // The only kind of disconnection that socket.io does not retry by itself.
      if (reason === 'io server disconnect') this.socket.connect();
    });
    this.socket.on('connect_error', ({ message }) => {
      if (!this.socket.active) this.refusal.value = { text: message };
      this.link.value = this.socket.active ? 'offline' : 'refused';
    });
  }

  /** Reading it subscribes to it. */
  get view(): Reader {
    this.revision.value;
    return this.state;
  }

  /** There is a seat, and a view, once `table` is set. */
  get seat(): Seat {
    return this.ownSeat.value as Seat;
  }

  get company(): Company {
    return this.present.value as Company;
  }

  /** A phone that slept may hold a dead connection that has not timed out yet. */
  reconnect(): void {
    if (this.link.value !== 'refused') this.socket.disconnect().connect();
  }

  async send(command: Command): Promise<Reply> {
    if (this.link.value !== 'online') return this.noted(OFFLINE);
    const id = newId();
    // A message far over the limit would close the socket, and be sent again at every reconnection.
    if (new Blob([JSON.stringify({ id, command })]).size > MOST_MESSAGE_BYTES) return this.noted(TOO_LARGE);
    const reply = await new Promise<Reply>((resolve) => {
      const emit = (): unknown => this.socket.emit('command', { id, command }, resolve);
      this.unanswered.set(id, emit);
      emit();
    });
    this.unanswered.delete(id);
    this.justMoved.value = 'done' in reply && command.type === 'act' && command.choice.kind === 'move';
    return this.noted(reply);
  }

  prefer(preferences: Preferences): void {
    if (this.link.value === 'online') this.socket.emit('preferences', preferences, (reply) => this.noted(reply));
    else this.noted(OFFLINE);
  }

  arrange(arrangement: Arrangement): void {
    if (this.link.value === 'online') this.socket.emit('arrange', arrangement, (reply) => this.noted(reply));
    else this.noted(OFFLINE);
  }

  async replay(request: ReplayRequest): Promise<Reply> {
    if (this.link.value !== 'online') return this.noted(OFFLINE);
    return this.noted(await this.socket.emitWithAck('replay', request).catch(() => OFFLINE));
  }

  /** One that is lost or refused is not worth a word: the next replaces it. */
  gesture(gesture: Gesture): void {
    if (this.link.peek() === 'online') this.socket.emit('gesture', gesture, () => {});
  }

  private noted(reply: Reply): Reply {
    this.refusal.value = 'refused' in reply ? { text: reply.refused } : null;
    return reply;
  }

  private welcome({ table, seat, view, company }: Welcome): void {
    batch(() => {
      this.state = new State();
      this.ownSeat.value = seat;
      this.present.value = company;
      this.table.value = table;
      this.link.value = 'online';
      this.apply(view);
    });
    for (const emit of this.unanswered.values()) emit();
  }

  private apply(update: Update): void {
    batch(() => {
      updateView(this.state, update.puts);
      this.history.value = update.history;
      this.justMoved.value = false;
      this.revision.value++;
      this.onUpdate(update);
    });
  }
}
