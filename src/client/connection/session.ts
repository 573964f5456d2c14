import { batch, effect, type ReadonlySignal, signal } from '@preact/signals';
import mitt from 'mitt';
import type { Command } from '../../engine/commands/command';
import { type Moment, momentOf } from '../../engine/commands/moment';
import type { UndoSteps } from '../../engine/store/journal';
import { refuse } from '../../engine/store/refusal';
import type { Seat } from '../../engine/store/seat';
import { type Reader, State } from '../../engine/store/state';
import { onlyAnnotates } from '../../engine/visibility/annotations';
import type { Update } from '../../engine/visibility/feed';
import type { Gesture, SeenGesture } from '../../protocol/gesture';
import { MAX_MESSAGE_BYTES, type Preferences, type Reply, type Welcome } from '../../protocol/messages';
import type { ReplayRequest } from '../../protocol/replay';
import type { RoomCommand, RoomStatus } from '../../protocol/room';
import { Gestures } from './gestures';
import { Outbox, type Request } from './outbox';
import { Parts } from './parts';
import { randomId } from './random-id';
import { type Link, TableSocket } from './socket';
import { updateView } from './view';

/** What the tools and panels need of a table. */
export interface TableLink {
  readonly view: Reader;
  readonly seat: Seat;
  readonly roomStatus: RoomStatus;
  readonly gestures: Gestures;
  send(command: Command): Promise<Reply>;
}

const OFFLINE = refuse('The server cannot be reached. Nothing was changed.');

const TOO_LARGE = refuse('That is too long to send.');

/** One screen's connection to its table, and the view that the server keeps up to date. */
export class Session implements TableLink {
  readonly link: ReadonlySignal<Link>;
  readonly table = signal<Welcome['table'] | null>(null);
  readonly history = signal<UndoSteps | null>(null);
  /** Why the server turned this screen away, or the last thing that it refused. */
  readonly refusal = signal<{ text: string } | null>(null);
  /** `update` is emitted in the same batch that changes the view. */
  readonly events = mitt<{ update: Update; gesture: SeenGesture }>();
  /** Collected here because the server sends the standing ones on connection, before a screen's script has loaded. */
  readonly gestures = new Gestures();
  /** The last thing that happened was this screen's own move, so it may be worth offering an undo. */
  readonly justMoved = signal(false);

  private readonly present = signal<RoomStatus | null>(null);
  private state = new State();
  private readonly revision = signal(0);
  private readonly ownSeat = signal<Seat | null>(null);
  private readonly connection: TableSocket;
  private readonly outbox = new Outbox(() => this.reconnect());
  /** The id of this screen's last command to be carried out. A player can undo no other. */
  private lastDone: string | undefined;

  /** Without `origin`, the server is the one that the page came from. `backstage` is an encounter to open on. */
  constructor(
    readonly key: string,
    readonly preview = false,
    origin?: string,
    backstage?: string,
  ) {
    this.connection = new TableSocket({ key, preview, backstage }, (reason) => this.noted(refuse(reason)), origin);
    this.link = this.connection.link;
    const { socket } = this.connection;
    const parts = new Parts(socket);
    socket.on('welcome', (welcome, received) => {
      received?.();
      this.welcome({ ...welcome, view: parts.complete(welcome.view) });
    });
    socket.on('update', (update) => this.apply(parts.complete(update)));
    for (const event of ['part', 'working'] as const)
      socket.on(event, () => this.link.peek() === 'online' && this.outbox.keepWaiting());
    socket.on('gesture', (gesture) => this.events.emit('gesture', gesture));
    socket.on('roomStatus', (roomStatus) => {
      this.present.value = roomStatus;
    });
    socket.on('seat', (seat) => {
      this.ownSeat.value = seat;
    });
    socket.on('disconnect', () => this.outbox.hold());
    this.events.on('gesture', (gesture) => this.gestures.hear(gesture));
    effect(() => {
      if (this.link.value !== 'online') this.gestures.clear();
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

  get roomStatus(): RoomStatus {
    return this.present.value as RoomStatus;
  }

  /** What is wrong with the link, in words for the screen. */
  get linkTrouble(): string | null {
    if (this.link.value !== 'online') return 'The server cannot be reached. Reconnecting…';
    return this.outbox.isSlow.value ? 'Sending…' : null;
  }

  reconnect(): void {
    this.connection.reconnect();
  }

  close(): void {
    this.connection.socket.close();
  }

  /** It is sent again after a reconnection, under the same id and for the same moment. */
  async send(command: Command): Promise<Reply> {
    const meantFor = this.momentFor(command);
    const isPlay = command.type !== 'annotate';
    const message = { id: randomId(), command, meantFor };
    // A message far over the limit would close the socket, and be sent again at every reconnection.
    if (new Blob([JSON.stringify(message)]).size > MAX_MESSAGE_BYTES) return this.noted(TOO_LARGE);
    const reply = await this.request({
      identity: JSON.stringify([command, meantFor]),
      emit: (onReply) =>
        this.connection.socket.emit('command', message, (answer) => {
          if ('done' in answer && isPlay) this.lastDone = message.id;
          onReply(answer);
        }),
    });
    if (isPlay) this.justMoved.value = 'done' in reply && command.type === 'act' && command.choice.kind === 'move';
    return reply;
  }

  prefer(preferences: Preferences): Promise<Reply> {
    return this.request({ emit: (onReply) => this.connection.socket.emit('preferences', preferences, onReply) });
  }

  commandRoom(roomCommand: RoomCommand): Promise<Reply> {
    return this.request({ emit: (onReply) => this.connection.socket.emit('commandRoom', roomCommand, onReply) });
  }

  replay(request: ReplayRequest): Promise<Reply> {
    return this.request({ emit: (onReply) => this.connection.socket.emit('replay', request, onReply) });
  }

  /** Takes this screen to an encounter backstage, or with null, to the table. */
  visit(encounter: string | null): Promise<Reply> {
    return this.request({ emit: (onReply) => this.connection.socket.emit('visit', { encounter }, onReply) });
  }

  /** One that is lost or refused is not worth a word: the next replaces it. */
  gesture(gesture: Gesture): void {
    if (this.link.peek() === 'online') this.connection.socket.emit('gesture', gesture, () => {});
  }

  private momentFor({ type }: Command): Moment {
    const moment = momentOf(this.state.game, this.state.fight);
    if (type !== 'undo' && type !== 'redo') return moment;
    const history = this.history.peek();
    return { ...moment, step: history ? history[type]?.command : this.lastDone };
  }

  private async request(request: Request): Promise<Reply> {
    return this.noted(this.link.peek() === 'online' ? await this.outbox.send(request) : OFFLINE);
  }

  private noted(reply: Reply): Reply {
    this.refusal.value = 'refused' in reply ? { text: reply.refused } : null;
    return reply;
  }

  private welcome({ table, seat, view, roomStatus }: Welcome): void {
    // A replay also begins with a welcome.
    const reconnected = this.link.peek() !== 'online';
    batch(() => {
      this.state = new State();
      this.ownSeat.value = seat;
      this.present.value = roomStatus;
      this.table.value = table;
      this.connection.markOnline();
      this.apply(view);
    });
    // After a break in the link, the screen comes back to where it was.
    Object.assign(this.connection.socket.auth, {
      backstage: roomStatus.backstage ? this.state.game.encounter : undefined,
    });
    if (reconnected) this.outbox.resend();
  }

  private apply(update: Update): void {
    batch(() => {
      updateView(this.state, update.puts);
      this.history.value = update.history;
      if (!onlyAnnotates(update.puts)) this.justMoved.value = false;
      this.revision.value++;
      this.events.emit('update', update);
    });
  }
}
