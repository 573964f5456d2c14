import type { Journal } from '../engine/journal';
import { type Put, reversed } from '../engine/records';
import type { Ruleset } from '../engine/ruleset';
import type { Seat } from '../engine/seat';
import { State } from '../engine/state';
import type { Applied } from '../engine/table';
import type { ReplayControls, Timeline } from '../protocol/replay';
import { paceAfter } from './pace';

/** A copy of a table's records that is wound back and forth through its history. It writes nothing. */
export class Replay {
  readonly state: State;
  onTableScreen = false;
  private step: number;
  private timer: NodeJS.Timeout | undefined;

  /** `show` is given each step as it is played. */
  constructor(
    readonly ruleset: Ruleset,
    records: readonly Put[],
    private readonly journal: Journal,
    private readonly timeline: Timeline,
    private readonly show: (applied: Applied) => void,
  ) {
    this.state = new State(records);
    this.step = timeline.last;
  }

  get controls(): ReplayControls {
    const { timeline, step, onTableScreen } = this;
    const label = (step > timeline.first && this.journal.headingOf(step)?.label) || 'The start';
    return { ...timeline, step, label, playing: this.timer !== undefined, onTableScreen };
  }

  isShownTo({ role }: Seat): boolean {
    return role === 'gm' || (role === 'screen' && this.onTableScreen);
  }

  undoSteps(): null {
    return null;
  }

  /** Gives what changed if it went one step. After a longer jump, a screen needs its whole view again. */
  seek(wanted: number): Applied | null {
    const step = Math.min(this.timeline.last, Math.max(this.timeline.first, wanted));
    const isJump = Math.abs(step - this.step) !== 1;
    let applied = null;
    while (this.step !== step) applied = this.wind(step > this.step);
    return isJump ? null : applied;
  }

  play(on: boolean, wait = 0): void {
    clearTimeout(this.timer);
    this.timer = on && this.step < this.timeline.last ? setTimeout(() => this.playOn(), wait) : undefined;
  }

  private playOn(): void {
    const applied = this.wind(true);
    this.play(true, paceAfter(applied));
    this.show(applied);
  }

  private wind(forward: boolean): Applied {
    const entries = this.journal.entriesOf(forward ? ++this.step : this.step--);
    const changes = entries.flatMap((entry) => entry.changes);
    const applied = forward
      ? { changes, events: entries.flatMap(({ events }) => events) }
      : { changes: reversed(changes), events: [] };
    this.state.apply(applied.changes);
    return applied;
  }
}
