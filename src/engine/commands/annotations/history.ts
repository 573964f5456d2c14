import type { Annotation } from '../../../world/annotation';
import type { StepHeading } from '../../store/journal';
import { type Change, reversed } from '../../store/records';
import type { Reader } from '../../store/state';

// Annotations are outside the game's history. In it, one would come between a player and the undo of their move,
// part an answer from its question, and throw away the GM's redo. So each seat has a history of its own, in memory.

const MAX_STEPS = 100;

type Author = Annotation['author'];
type Way = 'undo' | 'redo';

export interface AnnotationStep extends StepHeading {
  /** What taking it would change. */
  changes: Change[];
  /** How many of the game's steps came before it. */
  after: number;
}

export class AnnotationHistory {
  private readonly byAuthor = new Map<Author, Record<Way, AnnotationStep[]>>();

  constructor(private readonly state: Reader) {}

  add(author: Author, step: AnnotationStep): void {
    const undo = [...this.stepsOf(author).undo, { ...step, changes: reversed(step.changes) }];
    this.byAuthor.set(author, { undo: undo.slice(-MAX_STEPS), redo: [] });
  }

  /** What someone else has changed or erased since is left as they have it. */
  next(author: Author, way: Way): AnnotationStep | undefined {
    const stands = ({ kind, id, before }: Change): boolean =>
      JSON.stringify(this.state.get(kind, id) ?? null) === JSON.stringify(before);
    const step = this.stepsOf(author)[way].findLast(({ changes }) => changes.some(stands));
    return step && { ...step, changes: step.changes.filter(stands) };
  }

  /** The next step, unless one of the game's own comes first. */
  nextInTurn(author: Author, way: Way, stepsDone: number): AnnotationStep | undefined {
    const step = this.next(author, way);
    return step && (way === 'undo' ? step.after >= stepsDone : step.after <= stepsDone) ? step : undefined;
  }

  took(author: Author, way: Way, step: AnnotationStep): void {
    const steps = this.stepsOf(author);
    steps[way].length = steps[way].findLastIndex(({ command }) => command === step.command);
    steps[way === 'undo' ? 'redo' : 'undo'].push({ ...step, changes: reversed(step.changes) });
  }

  /** The game has a new step, in place of any that were undone. Every annotation so far came before it. */
  noteStep(step: number): void {
    for (const steps of this.byAuthor.values()) {
      steps.redo = [];
      for (const each of steps.undo) each.after = Math.min(each.after, step - 1);
    }
  }

  private stepsOf(author: Author): Record<Way, AnnotationStep[]> {
    return this.byAuthor.get(author) ?? { undo: [], redo: [] };
  }
}
