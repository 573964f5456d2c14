import { signal } from '@preact/signals';
import type { LogLine } from '../engine/log';
import type { Put } from '../engine/records';

/** The results of the latest chain of consequences, without their arithmetic. */
export class Recap {
  readonly lines = signal<LogLine[]>([]);
  private interrupted = false;

  /** `prompting` says that the chain is waiting for an answer, and will go on. */
  follow(puts: readonly Put[], prompting: boolean): void {
    const written = puts.flatMap(({ kind, after }) => (kind === 'log' ? [after as LogLine | null] : []));
    // The game's own record comes with a whole new view, whose lines are old news.
    const undone = written.includes(null) || puts.some(({ kind }) => kind === 'game');
    const results = written.flatMap((line) => (line?.verdict && !line.secret ? line : []));
    if (undone) this.lines.value = [];
    else if (this.interrupted) this.lines.value = [...this.lines.value, ...results];
    else if (results.length > 0 || prompting) this.lines.value = results;
    this.interrupted = prompting;
  }

  dismiss(): void {
    if (!this.interrupted) this.lines.value = [];
  }
}
