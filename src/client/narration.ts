import { signal } from '@preact/signals';
import type { LogLine } from '../engine/store/log';
import type { Put } from '../engine/store/records';

const MAX_LINES = 3;

/** The lines that events have just said. */
export class Narration {
  readonly lines = signal<LogLine[]>([]);

  follow(puts: readonly Put[]): void {
    // A whole new view has both of these, and its lines are old news.
    const isNewView = ['game', 'scene'].every((wanted) => puts.some(({ kind }) => kind === wanted));
    const said = puts.flatMap((put) => (put.kind === 'log' && put.after?.said ? put.after : []));
    const kept = this.lines.value.filter((line) => !puts.some(({ kind, id }) => kind === 'log' && id === line.id));
    if (isNewView) this.dismiss();
    else if (said.length > 0 || kept.length < this.lines.value.length)
      this.lines.value = [...kept, ...said].slice(-MAX_LINES);
  }

  dismiss(): void {
    this.lines.value = [];
  }
}
