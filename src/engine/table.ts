import { type Command, type Refusal, refuse } from './command';
import { decide } from './decide';
import type { Witnessed } from './event';
import type { Commit, Journal } from './journal';
import { type Change, reversed } from './records';
import type { Ruleset } from './ruleset';
import type { Seat } from './seat';
import type { State } from './state';

export interface Applied {
  changes: Change[];
  events: Witnessed[];
}

export interface UndoLabels {
  undo: string | null;
  redo: string | null;
}

const NOTHING: Applied = { changes: [], events: [] };

/** A game in play. A command reaches the journal before it reaches the state. */
export class Table {
  constructor(
    readonly ruleset: Ruleset,
    readonly state: State,
    private readonly journal: Journal,
  ) {}

  /** A command that is sent again is applied once. If the journal throws, the state is untouched. */
  execute(seat: Seat, seats: readonly Seat[], id: string, command: Command): Applied | Refusal {
    if (this.journal.hasApplied(seat.id, id)) return NOTHING;
    if (command.type === 'undo' || command.type === 'redo') return this.travel(seat, id, command.type);

    const outcome = decide(this.state, { ruleset: this.ruleset, seats, seat, id }, command);
    if ('refused' in outcome) return outcome;
    const { label, changes, events } = outcome;
    const { stepsDone } = this.journal;
    if (changes.length === 0) return this.commit({ seat: seat.id, command: id, changes, stepsDone, entry: null }, []);
    const continues = command.type === 'answer' && this.journal.entriesOf(stepsDone).at(-1)?.command === command.prompt;
    const step = continues ? stepsDone : stepsDone + 1;
    const entry = { step, label, seat: seat.id, command: id, changes, events };
    return this.commit({ seat: seat.id, command: id, changes, stepsDone: step, entry }, events);
  }

  undoLabels(): UndoLabels {
    const labelOf = (step: number): string | null => this.journal.entriesOf(step)[0]?.label ?? null;
    return { undo: labelOf(this.journal.stepsDone), redo: labelOf(this.journal.stepsDone + 1) };
  }

  private travel(seat: Seat, id: string, way: 'undo' | 'redo'): Applied | Refusal {
    if (seat.role !== 'gm') return refuse(`Only the GM can ${way}.`);
    const { stepsDone } = this.journal;
    const entries = this.journal.entriesOf(way === 'undo' ? stepsDone : stepsDone + 1);
    if (entries.length === 0) return refuse(`There is nothing to ${way}.`);
    const changes = entries.flatMap((entry) => entry.changes);
    const by = { seat: seat.id, command: id, entry: null };
    if (way === 'undo') return this.commit({ ...by, changes: reversed(changes), stepsDone: stepsDone - 1 }, []);
    return this.commit(
      { ...by, changes, stepsDone: stepsDone + 1 },
      entries.flatMap((entry) => entry.events),
    );
  }

  private commit(commit: Commit, events: Witnessed[]): Applied {
    this.journal.commit(commit);
    this.state.apply(commit.changes);
    return { changes: commit.changes, events };
  }
}
