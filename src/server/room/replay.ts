import { NOTHING } from '../../engine/commands/table';
import type { Ruleset } from '../../engine/contract/ruleset';
import type { Applied, Journal } from '../../engine/store/journal';
import { reversed, TABLE } from '../../engine/store/records';
import type { Seat } from '../../engine/store/seat';
import type { Transaction } from '../../engine/store/state';
import type { ReplayControls, Timeline } from '../../protocol/replay';
import { delayAfter } from './delay';

/** The table, wound back and forth through its history in a transaction that is never kept. */
export class Replay {
  private onTableScreen = false;
  private step: number;
  private timer: NodeJS.Timeout | undefined;

  /** `show` is given each step as it is played. The table screen is never shown those in `neverSeen`. */
  constructor(
    readonly ruleset: Ruleset,
    readonly state: Transaction,
    private readonly journal: Journal,
    private readonly timeline: Timeline,
    private readonly neverSeen: ReadonlySet<number>,
    private readonly show: (applied: Applied | null) => void,
  ) {
    this.step = timeline.last;
  }

  get controls(): ReplayControls {
    const { timeline, step, onTableScreen } = this;
    const first = this.shownFrom(timeline.first, 1);
    const rounds = timeline.rounds.filter((round) => round.step >= first);
    const label = (step > first && this.journal.headingOf(step)?.label) || 'The start';
    return { first, last: timeline.last, rounds, step, label, playing: this.timer !== undefined, onTableScreen };
  }

  isShownTo({ role }: Seat): boolean {
    return role === 'gm' || (role === 'screen' && this.onTableScreen);
  }

  putOnTableScreen(on: boolean): void {
    this.onTableScreen = on;
    this.seek(this.step);
  }

  undoSteps(): null {
    return null;
  }

  /** Gives what changed if it went one step. After a longer jump, a screen needs its whole view again. */
  seek(wanted: number): Applied | null {
    const { first, last } = this.timeline;
    const nearest = this.shownFrom(Math.min(last, wanted), wanted === this.step - 1 ? -1 : 1);
    const step = this.shownFrom(Math.max(first, nearest), 1);
    const isJump = Math.abs(step - this.step) !== 1;
    let applied = null;
    while (this.step !== step) applied = this.stepTo(step > this.step);
    return isJump ? null : applied;
  }

  play(on: boolean, wait = 0): void {
    clearTimeout(this.timer);
    this.timer = on && this.step < this.timeline.last ? setTimeout(() => this.playOn(), wait) : undefined;
  }

  private playOn(): void {
    const applied = this.seek(this.step + 1);
    this.play(true, delayAfter(applied ?? NOTHING));
    this.show(applied);
  }

  /** The first step that may be shown, going one way from this one. */
  private shownFrom(from: number, way: 1 | -1): number {
    let step = from;
    while (this.onTableScreen && this.neverSeen.has(step)) step += way;
    return step;
  }

  private stepTo(forward: boolean): Applied {
    const entries = this.journal
      .entriesOf(forward ? ++this.step : this.step--)
      .filter(({ holder = TABLE }) => holder === TABLE || holder === this.state.game.encounter);
    const changes = entries.flatMap((entry) => entry.changes);
    const applied = forward
      ? { changes, events: entries.flatMap(({ events }) => events) }
      : { changes: reversed(changes), events: [] };
    for (const { kind, id, after } of applied.changes) this.state.put(kind, after, id);
    return applied;
  }
}
