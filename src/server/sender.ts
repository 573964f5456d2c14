import type { Socket } from 'socket.io';
import type { Put } from '../engine/store/records';
import { isEmpty, type Outgoing, type Update } from '../engine/visibility/feed';
import { inSlices, yieldToEventLoop } from '../formats/yield';
import type { SeenGesture } from '../protocol/gesture';
import { Watchdog, WELCOME_MS, WORKING_MS } from '../protocol/heartbeat';
import type { Reply, ToScreen, ToServer } from '../protocol/messages';
import { bytesOf, partsOf } from './packing';
import type { Screen } from './room/connection';

/** A message with more records than this goes in parts. */
const MAX_PUTS = 500;
/** So many parts may be on their way at once. A ping waits behind no more than these. */
const WINDOW = 4;
/** In records. A screen that falls further behind is dropped, and is sent one whole view when it is back. */
const MAX_BEHIND = 500_000;
/** What any message counts for, in records. */
const LEAST_SIZE = 100;

interface Message {
  /** A later welcome says all that it would. */
  isState: boolean;
  view?: Outgoing;
  emit(view: Update): void;
}

/** A tile of the road holds its scenery, which on a fixed map would be so many records. */
const areMany = (puts: readonly Put[]): boolean =>
  puts.reduce((sum, put) => sum + 1 + (put.kind === 'tile' ? (put.after?.features.length ?? 0) : 0), 0) > MAX_PUTS;

const isLarge = ({ view }: Message): boolean => !!view && (!!view.backlog || areMany(view.puts));
const sizeOf = ({ view }: Message): number => LEAST_SIZE + (view?.puts.length ?? 0) + (view?.backlog?.size ?? 0);

/** Sends one screen its messages, in order. Small ones go at once, unless they are behind a large one. */
export class Sender {
  /** The first is being sent. */
  private queue: Message[] = [];
  private isSending = false;
  /** For each part on its way, what ends the wait for it. */
  private readonly unread = new Set<() => void>();
  private readonly reading = new Watchdog(WELCOME_MS, () => this.hangUp());
  private unanswered = 0;
  private working: NodeJS.Timeout | undefined;

  constructor(private readonly socket: Socket<ToServer, ToScreen>) {
    socket.on('disconnect', () => {
      this.queue = [];
      clearInterval(this.working);
      for (const stopWaiting of this.unread) stopWaiting();
    });
  }

  readonly welcome: Screen['send']['welcome'] = (welcome) => {
    // The acknowledgement may be the screen's first packet, which starts the watchdog.
    const emit = (view: Update): unknown => this.socket.emit('welcome', { ...welcome, view }, () => {});
    const rest = this.queue.filter(({ isState }) => !isState);
    this.queue = [];
    for (const message of [{ isState: true, view: welcome.view, emit }, ...rest]) this.send(message);
  };

  readonly update: Screen['send']['update'] = (view) =>
    this.send({ isState: true, view, emit: (update) => this.socket.emit('update', update) });

  readonly seat: ToScreen['seat'] = (seat) => this.send({ isState: true, emit: () => this.socket.emit('seat', seat) });

  readonly roomStatus: ToScreen['roomStatus'] = (roomStatus) =>
    this.send({ isState: true, emit: () => this.socket.emit('roomStatus', roomStatus) });

  readonly gesture = (gesture: SeenGesture): void =>
    this.send({ isState: false, emit: () => this.socket.emit('gesture', gesture) });

  /** What answers a request, after whatever it caused. Until then, the screen is told now and then that it was heard. */
  replyTo(acknowledge: (reply: Reply) => void): (reply: Reply) => void {
    if (this.unanswered++ === 0) this.working = setInterval(() => this.socket.emit('working'), WORKING_MS);
    return (reply) =>
      this.send({
        isState: false,
        emit: () => {
          acknowledge(reply);
          if (--this.unanswered === 0) clearInterval(this.working);
        },
      });
  }

  private send(message: Message): void {
    if (!this.socket.connected) return;
    if (!this.isSending && !isLarge(message)) message.emit(message.view as Update);
    else {
      this.queue.push(message);
      if (!this.isSending) void this.drain();
      // Not at once, since the room is in the middle of telling its screens.
      else if (this.queue.reduce((sum, each) => sum + sizeOf(each), 0) > MAX_BEHIND)
        queueMicrotask(() => this.hangUp());
    }
  }

  private async drain(): Promise<void> {
    this.isSending = true;
    try {
      for (let [message] = this.queue; message; [message] = this.queue) {
        if (message.view && isLarge(message)) await this.sendLarge(message, message.view);
        else message.emit(message.view as Update);
        if (this.queue[0] === message) this.queue.shift();
      }
    } catch (error) {
      console.error(error);
      this.hangUp();
    }
    this.isSending = false;
  }

  /** What is sent depends only on what the seat sees, and not on how much had to be judged to find that. */
  private async sendLarge(message: Message, { backlog, ...update }: Outgoing): Promise<void> {
    const isWanted = (): boolean => this.queue[0] === message;
    const judged = backlog && (await inSlices(backlog.puts, isWanted));
    if (!isWanted()) return;
    const puts = update.puts.concat(judged?.result ?? []);
    if (areMany(puts)) {
      await this.sendParts(puts, isWanted);
      if (isWanted()) message.emit({ ...update, puts: [] });
      else this.socket.emit('forgetParts');
    } else if (!isEmpty({ ...update, puts })) message.emit({ ...update, puts });
  }

  /** Ends once the screen has read every part that it was sent. */
  private async sendParts(puts: Put[], isWanted: () => boolean): Promise<void> {
    const onTheirWay: Promise<void>[] = [];
    for (const part of partsOf(puts)) {
      if (onTheirWay.length === WINDOW) await onTheirWay.shift();
      await yieldToEventLoop();
      const bytes = await bytesOf(part);
      if (!isWanted()) break;
      onTheirWay.push(this.sendPart(bytes));
    }
    await Promise.all(onTheirWay);
  }

  private sendPart(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    this.reading.restart();
    return new Promise((resolve) => {
      const stopWaiting = (): void => {
        this.unread.delete(stopWaiting);
        if (this.unread.size === 0) this.reading.stop();
        resolve();
      };
      this.unread.add(stopWaiting);
      this.socket.emit('part', bytes, stopWaiting);
    });
  }

  /** An orderly close would wait for the other end. */
  hangUp(): void {
    this.queue = [];
    this.socket.conn.close(true);
  }
}
