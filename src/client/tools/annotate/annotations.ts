import { computed, signal } from '@preact/signals';
import { type Annotating, colourOf } from '../../../engine/commands/annotations/annotate';
import { authorOf } from '../../../engine/visibility/annotations';
import type { Annotation, Drawing } from '../../../world/annotation';
import { randomId } from '../../connection/random-id';
import type { TableLink } from '../../connection/session';

/** The annotations that a screen shows: those in its view, under those that it has sent or has in hand. */
export class Annotations {
  /** What is being drawn, moved or typed. */
  readonly draft = signal<Annotation | null>(null);
  /** Kept until the server answers, so that nothing blinks or jumps back on a weak link. */
  private readonly unanswered = signal<Annotation[]>([]);
  private readonly saved = computed(() => this.link.view.all('annotation'));

  /** All but the draft, which changes far more often. */
  readonly settled = computed(() => {
    const byId = new Map([...this.saved.value, ...this.unanswered.value].map((each) => [each.id, each]));
    byId.delete(this.draftId.value ?? '');
    return [...byId.values()];
  });
  private readonly draftId = computed(() => this.draft.value?.id);

  readonly all = computed(() => [...this.settled.value, ...(this.draft.value ? [this.draft.value] : [])]);

  constructor(private readonly link: TableLink) {}

  /** One of this seat's that nobody has been told of yet. */
  fresh(drawing: Drawing, isPrivate: boolean): Annotation {
    const { view, seat } = this.link;
    return { id: randomId(), author: authorOf(seat), colour: colourOf(view, seat), private: isPrivate, drawing };
  }

  async save(annotation: Annotation, change: Annotating): Promise<void> {
    this.unanswered.value = [...this.unanswered.value, annotation];
    await this.send(change);
    this.unanswered.value = this.unanswered.value.filter((each) => each !== annotation);
  }

  send(change: Annotating): Promise<unknown> {
    return this.link.send({ type: 'annotate', change });
  }
}
