import { signal } from '@preact/signals';
import type { LogLine } from '../engine/store/log';
import type { Fight, Put } from '../engine/store/records';

/** The results of the latest chain of consequences, without their arithmetic. */
export class Recap {
  readonly lines = signal<LogLine[]>([]);
  private interrupted = false;

  /** `prompting` says that the chain is waiting for an answer, and will go on. */
  follow(puts: readonly Put[], prompting: boolean): void {
    const written = puts.flatMap(({ kind, after }) => (kind === 'log' ? [after as LogLine | null] : []));
    // The game's own record comes with a whole new view, whose lines are old news.
    const undone = written.includes(null) || puts.some(({ kind }) => kind === 'game');
    // The fates at the end of a fight have their own card.
    const ended = puts.some(({ kind, after }) => kind === 'fight' && !(after as Fight).on);
    const results = written.flatMap((line) => (line?.verdict && !line.secret ? line : []));
    if (undone || ended) this.lines.value = [];
    else if (this.interrupted) this.lines.value = [...this.lines.value, ...results];
    else if (results.length > 0 || prompting) this.lines.value = results;
    this.interrupted = prompting;
  }

  dismiss(): void {
    if (!this.interrupted) this.lines.value = [];
  }
}
