import { changesOf, type Way } from '../../engine/commands/table';
import type { Ruleset } from '../../engine/contract/ruleset';
import type { Applied, Journal } from '../../engine/store/journal';
import { type Put, TABLE } from '../../engine/store/records';
import type { Seat } from '../../engine/store/seat';
import type { Sliced } from '../../engine/store/sliced';
import type { Transaction } from '../../engine/store/state';
import type { ReplayControls, Timeline } from '../../protocol/replay';

/** The table, wound back and forth through its history in a transaction that is never kept. */
export class Replay {
  /** Until its history has been read, it holds up the game and is shown to nobody. */
  private isOpen = false;
  private onTableScreen = false;
  private timeline: Timeline = { first: 0, last: 0, rounds: [] };
  private neverSeen: ReadonlySet<number> = new Set();
  private step = 0;
  private timer: NodeJS.Timeout | undefined;

  /** While it plays, `onDue` is called when it is time for the next step. */
  constructor(
    readonly ruleset: Ruleset,
    readonly state: Transaction,
    private readonly journal: Journal,
    private readonly onDue: () => void,
  ) {}

  /** The table screen is never shown the steps in `neverSeen`. */
  *open(timeline: Timeline, neverSeen: ReadonlySet<number>): Sliced<void> {
    [this.timeline, this.neverSeen, this.step] = [timeline, neverSeen, timeline.last];
    yield* this.seek(timeline.first);
    this.isOpen = true;
  }

  get isPlaying(): boolean {
    return this.timer !== undefined;
  }

  get controls(): ReplayControls | null {
    if (!this.isOpen) return null;
    const { timeline, step, onTableScreen } = this;
    const first = this.shownFrom(timeline.first, 1);
    const rounds = timeline.rounds.filter((round) => round.step >= first);
    const label = (step > first && this.journal.headingOf(step)?.label) || 'The start';
    return { first, last: timeline.last, rounds, step, label, playing: this.isPlaying, onTableScreen };
  }

  isShownTo({ role }: Seat): boolean {
    return this.isOpen && (role === 'gm' || (role === 'screen' && this.onTableScreen));
  }

  *putOnTableScreen(on: boolean): Sliced<void> {
    yield* this.seek(this.step, on);
    this.onTableScreen = on;
  }

  undoSteps(): null {
    return null;
  }

  /**
   * Gives what changed if it went one step. After a longer jump, a screen needs its whole view again.
   * The records change only in the last slice, so a screen that joins meanwhile is not sent a step on the way.
   */
  *seek(wanted: number, onTableScreen = this.onTableScreen): Sliced<Applied | null> {
    const { first, last } = this.timeline;
    const nearest = this.shownFrom(Math.min(last, wanted), wanted === this.step - 1 ? -1 : 1, onTableScreen);
    const goal = this.shownFrom(Math.max(first, nearest), 1, onTableScreen);
    const isJump = Math.abs(goal - this.step) !== 1;
    const puts = new Map<string, Put>();
    let applied = null;
    for (let step = this.step; step !== goal; ) {
      applied = goal > step ? this.changesIn(++step, 'redo') : this.changesIn(step--, 'undo');
      for (const { kind, id, after } of applied.changes) puts.set(`${kind} ${id}`, { kind, id, after } as Put);
      yield;
    }
    for (const { kind, id, after } of puts.values()) this.state.put(kind, after, id);
    this.step = goal;
    return isJump ? null : applied;
  }

  seekNext(): Sliced<Applied | null> {
    return this.seek(this.step + 1);
  }

  play(on: boolean, wait = 0): void {
    clearTimeout(this.timer);
    this.timer = on && this.step < this.timeline.last ? setTimeout(this.onDue, wait) : undefined;
  }

  /** The first step that may be shown, going one way from this one. */
  private shownFrom(from: number, way: 1 | -1, onTableScreen = this.onTableScreen): number {
    let step = from;
    while (onTableScreen && this.neverSeen.has(step)) step += way;
    return step;
  }

  private changesIn(step: number, way: Way): Applied {
    const entries = this.journal
      .entriesOf(step)
      .filter(({ holder = TABLE }) => holder === TABLE || holder === this.state.game.encounter);
    return { changes: changesOf(entries, way), events: way === 'redo' ? entries.flatMap(({ events }) => events) : [] };
  }
}
