import type { GameEvent } from './game-event';
import type { Witnessed } from './map-event';
import type { Change } from './records';
import { type Reader, Transaction } from './state';

/** One command in the history. A command and the answers to its prompts share a step, and are undone together. */
export interface Entry {
  /** Counts from 1. */
  step: number;
  label: string;
  seat: string;
  command: string;
  changes: Change[];
  events: Witnessed[];
  /** No player's screen was there. */
  unwatched?: boolean;
  /** It is in this encounter's backstage history, and not the table's. */
  backstage?: string;
  /**
   * Whose records it changes, in a step that reaches several encounters. Every entry of such a step has this.
   * In any other step, the changes are to what was on the table, or backstage, at the time.
   */
  holder?: string;
}

/** Changes to the records of several encounters, and of the table, by whose they are. */
export type ChangesByHolder = Map<string, Change[]>;

/** It keeps a line of a table file short. */
const MAX_CHANGES_AN_ENTRY = 500;

/** The entries of a step that reaches several encounters. */
export function entriesOver(heading: Omit<Entry, 'changes'>, byHolder: ChangesByHolder): Entry[] {
  const entries: Entry[] = [];
  for (const [holder, all] of byHolder)
    for (let from = 0; from < all.length; from += MAX_CHANGES_AN_ENTRY) {
      const changes = all.slice(from, from + MAX_CHANGES_AN_ENTRY);
      entries.push({ ...heading, holder, changes, events: entries.length === 0 ? heading.events : [] });
    }
  return entries;
}

/** A step goes by its first entry. */
export type StepHeading = Pick<Entry, 'command' | 'label'>;

export interface Commit {
  seat: string;
  command: string;
  /** To apply in order: a record may appear more than once. */
  changes: Change[];
  /** The new `stepsDone`. */
  stepsDone: number;
  /** Joins the history, in place of every step that had been undone. Undo, redo and a command that changed nothing have none. */
  entry: Entry | null;
}

/** The records as they would be after the changes. */
export function withChanges(state: Reader, changes: readonly Change[]): Reader {
  const transaction = new Transaction(state);
  for (const { kind, id, after } of changes) transaction.put(kind, after, id);
  return transaction;
}

/** Where a table's history is kept. */
export interface Journal {
  readonly stepsDone: number;
  hasApplied(seat: string, command: string): boolean;
  /** Oldest first. None for a step that does not exist. */
  entriesOf(step: number): Entry[];
  headingOf(step: number): StepHeading | null;
  /** The id of the last log line that a step wrote. */
  lastLineOf(step: number): string | undefined;
  /** All or nothing. It throws if the commit could not be made to last. */
  commit(commit: Commit): void;
}

/** A journal for tables that are never saved. */
export class MemoryJournal implements Journal {
  stepsDone = 0;
  private readonly steps: Entry[][] = [];
  private readonly applied = new Set<string>();

  hasApplied(seat: string, command: string): boolean {
    return this.applied.has(`${seat} ${command}`);
  }

  entriesOf(step: number): Entry[] {
    return this.steps[step - 1] ?? [];
  }

  headingOf(step: number): StepHeading | null {
    const [first] = this.entriesOf(step);
    return first ? { command: first.command, label: first.label } : null;
  }

  lastLineOf(step: number): string | undefined {
    const lines = this.entriesOf(step).flatMap(({ changes }) =>
      changes.filter(({ kind, after }) => kind === 'log' && after),
    );
    return lines
      .map(({ id }) => id)
      .sort()
      .at(-1);
  }

  commit({ seat, command, stepsDone, entry }: Commit): void {
    if (entry) {
      this.steps.length = this.stepsDone;
      this.steps[entry.step - 1] = [...this.entriesOf(entry.step), entry];
    }
    this.applied.add(`${seat} ${command}`);
    this.stepsDone = stepsDone;
  }
}

export interface Applied {
  changes: Change[];
  events: Witnessed[];
  /** Only a command that is played has these: undo and redo do not. */
  gameEvents?: GameEvent[];
}

export interface UndoSteps {
  undo: StepHeading | null;
  redo: StepHeading | null;
  /** The last log line of the step that Undo would take back. */
  line?: string;
}
