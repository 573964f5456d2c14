import { signal } from '@preact/signals';
import { refuse } from '../../engine/store/refusal';
import { Watchdog } from '../../protocol/heartbeat';
import type { Reply } from '../../protocol/messages';

/** A good link answers well within this, so it never shows "Sending…". */
const SLOW_MS = 250;
const UNANSWERED_MS = 4000;

const LOST = refuse('The connection broke before the server answered. Check whether that took effect.');

export interface Request {
  emit(onReply: (reply: Reply) => void): void;
  /** For one that the server applies once however often it arrives: what makes it the same as another. */
  identity?: string;
}

interface Waiting extends Request {
  reply: Promise<Reply>;
  settle(reply: Reply): void;
}

/** What a screen has sent, and has had no answer to. */
export class Outbox {
  /** Something has waited long enough for its sender to wonder. */
  readonly isSlow = signal(false);
  private waiting: Waiting[] = [];
  private slowTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly unanswered: Watchdog;

  constructor(onUnanswered: () => void) {
    this.unanswered = new Watchdog(UNANSWERED_MS, onUnanswered);
  }

  /** Someone who sees nothing happen taps again. That is the same tap, and shares the first one's reply. */
  send(request: Request): Promise<Reply> {
    const last = this.waiting.at(-1);
    if (last?.identity !== undefined && last.identity === request.identity) return last.reply;
    let resolve: Waiting['settle'];
    const item: Waiting = {
      ...request,
      reply: new Promise((done) => {
        resolve = done;
      }),
      settle: (reply) => {
        this.waiting = this.waiting.filter((each) => each !== item);
        this.watch();
        resolve(reply);
      },
    };
    this.waiting.push(item);
    if (!last) this.watch();
    item.emit(item.settle);
    return item.reply;
  }

  /** The connection has broken. What cannot safely be sent twice is given up. */
  hold(): void {
    for (const item of this.waiting) if (item.identity === undefined) item.settle(LOST);
    this.unanswered.stop();
  }

  /** The server is at work, or is sending what must come before its answer. */
  keepWaiting(): void {
    if (this.waiting.length > 0) this.unanswered.restart();
  }

  resend(): void {
    for (const item of this.waiting) item.emit(item.settle);
    this.watch();
  }

  private watch(): void {
    clearTimeout(this.slowTimer);
    if (this.waiting.length === 0) {
      this.unanswered.stop();
      this.isSlow.value = false;
      return;
    }
    this.unanswered.restart();
    this.slowTimer = setTimeout(() => {
      this.isSlow.value = true;
    }, SLOW_MS);
  }
}
