import type { Ruleset } from '../contract/ruleset';
import type { Applied, StepHeading, UndoSteps } from '../store/journal';
import { type Commit, type Entry, type Journal, withChanges } from '../store/journal';
import type { Witnessed } from '../store/map-event';
import { type Change, type Fight, reversed } from '../store/records';
import { type Refusal, refuse } from '../store/refusal';
import type { Seat } from '../store/seat';
import type { State } from '../store/state';
import { authorOf } from '../visibility/annotations';
import { project } from '../visibility/projection';
import { asUnwatched } from '../visibility/unwatched';
import { type Annotating, annotate } from './annotations/annotate';
import { AnnotationHistory, type AnnotationStep } from './annotations/history';
import type { Command, TableCommand } from './command';
import { decide } from './decide';
import { revised, startFrom } from './encounters/revision';
import { type Moment, momentOf, whyStale, whyStaleStep } from './moment';
import { whyNotUndo } from './own-undo';
import { type Claims, seatingChanges } from './seating';

export const NOTHING: Applied = { changes: [], events: [] };

export type Way = 'undo' | 'redo';

/** What undoing or redoing these entries changes. */
export function changesOf(entries: readonly Entry[], way: Way): Change[] {
  const changes = entries.flatMap((entry) => entry.changes);
  return way === 'undo' ? reversed(changes) : changes;
}

/** One encounter in play, on the table or backstage. A command reaches the journal before it reaches the state. */
export class Table {
  /** Whether any player's screen is there to see what happens. */
  isWatched: () => boolean = () => true;
  /** Until it is given some, the units' owners are left as they are. */
  private claims: Claims | null = null;
  private readonly annotations: AnnotationHistory;

  constructor(
    readonly ruleset: Ruleset,
    readonly state: State,
    readonly journal: Journal,
    readonly isBackstage = false,
  ) {
    this.annotations = new AnnotationHistory(state);
  }

  hasApplied(seat: Seat, id: string): boolean {
    return this.journal.hasApplied(seat.id, id);
  }

  /**
   * A command that is sent again is applied once. If the journal throws, the state is untouched.
   * Without `meantFor`, it is meant for whatever is happening now.
   */
  execute(seat: Seat, seats: readonly Seat[], id: string, command: TableCommand, meantFor?: Moment): Applied | Refusal {
    if (this.hasApplied(seat, id)) return NOTHING;
    const stale = meantFor && this.whyStale(seat, command, meantFor);
    if (stale) return refuse(stale);
    if (command.type === 'undo' || command.type === 'redo') return this.travel(seat, seats, id, command.type);
    if (command.type === 'annotate') return this.annotate(seat, seats, id, command.change);

    const outcome = decide(this.state, { ruleset: this.ruleset, seats, seat, id }, command);
    if ('refused' in outcome) return outcome;
    const { label, events, gameEvents } = outcome;
    const unwatched = !this.isWatched();
    const made = unwatched ? asUnwatched(outcome.changes, this.state.get('logMark')) : outcome.changes;
    const { stepsDone } = this.journal;
    if (made.length === 0)
      return this.commit(seats, { seat: seat.id, command: id, changes: [], stepsDone, entry: null }, []);
    const step = this.continuesStep(command) ? stepsDone : stepsDone + 1;
    const changes = this.isBackstage ? [...made, revised(this.state.get('revision'), id, step)] : made;
    const by = { seat: seat.id, command: id, changes };
    const entry = { ...by, step, label, events, ...(unwatched && { unwatched }) };
    const applied = this.commit(seats, { ...by, stepsDone: step, entry }, events);
    if (step > stepsDone) this.annotations.noteStep(step);
    return { ...applied, gameEvents };
  }

  /** Takes new claims, outside the history. `save` stores them with the changes; if it throws, nothing has changed. */
  reseat(seats: readonly Seat[], claims: Claims, save: (changes: Change[]) => void): Applied {
    const changes = seatingChanges(this.state, { ruleset: this.ruleset, seats }, claims, this.state.all('unit'));
    save(changes);
    this.claims = claims;
    this.state.apply(changes);
    return { changes, events: [] };
  }

  undoSteps(): UndoSteps {
    const { journal, isBackstage } = this;
    const headingOf = (way: Way): StepHeading | null => {
      const annotation = this.annotationNextTo(way);
      if (annotation) return { command: annotation.command, label: annotation.label };
      return isBackstage && this.nextTo(way).length === 0 ? null : journal.headingOf(this.stepTo(way));
    };
    const undo = headingOf('undo');
    const line = undo && !this.annotationNextTo('undo') ? journal.lastLineOf(this.stepTo('undo')) : undefined;
    return { undo, redo: headingOf('redo'), line };
  }

  /** The step that an undo or a redo would take. Backstage, that is none from before the table last had the encounter. */
  nextTo(way: Way): Entry[] {
    const entries = this.journal.entriesOf(this.stepTo(way));
    return !this.isBackstage || startFrom(this.state.get('revision'), changesOf(entries, way)) ? entries : [];
  }

  /** The GM's Undo takes the GM's own annotations in turn with the game's steps. It never takes a player's. */
  annotationNextTo(way: Way): AnnotationStep | undefined {
    return this.annotations.nextInTurn(null, way, this.journal.stepsDone);
  }

  whyStale(seat: Seat, command: Command, meantFor: Moment): string | null {
    const { ruleset, state } = this;
    if (command.type === 'undo' || command.type === 'redo') {
      const annotation = seat.role === 'gm' && this.annotationNextTo(command.type);
      return whyStaleStep(command.type, meantFor, annotation ? [annotation] : this.nextTo(command.type));
    }
    const fight = project('fight', state.fight, { seat, ruleset, state }) as Fight;
    return whyStale(command, meantFor, momentOf(state.game, fight));
  }

  private stepTo(way: Way): number {
    return this.journal.stepsDone + (way === 'undo' ? 0 : 1);
  }

  /** An answer is undone together with the command that led to its question. */
  private continuesStep(command: Command): boolean {
    if (command.type !== 'answer') return false;
    const last = this.nextTo('undo').at(-1);
    return last?.command === command.prompt && last.holder === undefined;
  }

  private annotate(seat: Seat, seats: readonly Seat[], id: string, wish: Annotating): Applied | Refusal {
    if (wish.kind === 'undo') {
      const step = this.annotations.next(authorOf(seat), 'undo');
      return step ? this.takeAnnotationStep(seat, id, 'undo', step) : refuse('You have no mark to undo.');
    }
    const outcome = annotate(this.state, seats, seat, wish);
    if ('refused' in outcome) return outcome;
    const applied = this.commitAside(seat, id, outcome.changes);
    this.annotations.add(authorOf(seat), { ...outcome, command: id, after: this.journal.stepsDone });
    return applied;
  }

  private takeAnnotationStep(seat: Seat, id: string, way: Way, step: AnnotationStep): Applied {
    const applied = this.commitAside(seat, id, step.changes);
    this.annotations.took(authorOf(seat), way, step);
    return applied;
  }

  /** Saves changes that are no step of the game. */
  private commitAside(seat: Seat, id: string, changes: Change[]): Applied {
    this.journal.commit({ seat: seat.id, command: id, changes, stepsDone: this.journal.stepsDone, entry: null });
    this.state.apply(changes);
    return { changes, events: [] };
  }

  private travel(seat: Seat, seats: readonly Seat[], id: string, way: Way): Applied | Refusal {
    const annotation = seat.role === 'gm' && this.annotationNextTo(way);
    if (annotation) return this.takeAnnotationStep(seat, id, way, annotation);
    const { stepsDone } = this.journal;
    const entries = this.nextTo(way);
    if (seat.role !== 'gm') {
      if (way === 'redo') return refuse('Only the GM can redo.');
      const error = whyNotUndo(this.state, this.ruleset, seat, entries);
      if (error) return refuse(error);
    }
    if (entries.length === 0) return refuse(`There is nothing to ${way}.`);
    const by = { seat: seat.id, command: id, changes: changesOf(entries, way), entry: null };
    if (way === 'undo') return this.commit(seats, { ...by, stepsDone: stepsDone - 1 }, []);
    const events = entries.flatMap((entry) => entry.events);
    return this.commit(seats, { ...by, stepsDone: stepsDone + 1 }, events);
  }

  /** The history holds whoever owned a unit at the time, so the claims are laid over whatever is committed. */
  private commit(seats: readonly Seat[], commit: Commit, events: Witnessed[]): Applied {
    const { ruleset, state, claims } = this;
    const after = withChanges(state, commit.changes);
    const units = commit.changes.flatMap(({ kind, id }) => (kind === 'unit' && after.get('unit', id)) || []);
    const seating = claims ? seatingChanges(after, { ruleset, seats }, claims, units) : [];
    const changes = [...commit.changes, ...seating];
    this.journal.commit({ ...commit, changes });
    state.apply(changes);
    return { changes, events };
  }
}
