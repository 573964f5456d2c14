// Wi-Fi that drops traffic closes no connection, so both ends listen for silence.

/** The server pings this often, and a screen answers at once. */
export const PING_MS = 4000;
/** After this long with nothing heard, the other end is taken to be gone. */
export const SILENCE_MS = 11_000;
/** How long a screen has to take in its first view, or a part of a large one. */
export const WELCOME_MS = 30_000;
/** While a reply is held up, the server says so this often. */
export const WORKING_MS = 1000;

const TICK_MS = 500;

/** Calls back when it has not been restarted or stopped in time. */
export class Watchdog {
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly milliseconds: number,
    private readonly onTimeout: () => void,
  ) {}

  /** It counts timer ticks and not elapsed time, so that a blocked event loop here is not taken for silence there. */
  restart(): void {
    let ticksLeft = this.milliseconds / TICK_MS;
    this.stop();
    this.timer = setInterval(() => {
      if (--ticksLeft > 0) return;
      this.stop();
      this.onTimeout();
    }, TICK_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
