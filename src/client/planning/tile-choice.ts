import { computed, signal } from '@preact/signals';
import { proposedExtras } from '../../chase/tile-choice';
import type { GestureOf } from '../../protocol/gesture';
import { type Extra, withExtras } from '../../road-tiles/extras';
import type { TableLink } from '../connection/session';

/** The tile that is being picked, and what is being added to it, before either is sent. */
export class TileChoice {
  readonly picked = signal<GestureOf<'tile'>>(null);
  /** What another screen is looking at. It is shown until this one picks for itself. */
  readonly watched = signal<GestureOf<'tile'>>(null);

  /** The option under the mouse. It is shown on the map, and chooses nothing. */
  private readonly pointedAt = signal<{ prompt: string; option: string } | null>(null);

  /** What would be laid. */
  readonly chosen = computed(() => {
    const { view } = this.link;
    const prompt = view.get('prompt');
    const question = prompt?.question;
    if (!prompt || question?.kind !== 'tile' || !view.scene.route) return null;
    const picked = [this.picked.value, this.watched.value].find((each) => each?.prompt === prompt.id);
    const option =
      question.options.find(({ id }) => id === (picked?.option ?? question.proposed)) ?? question.options[0];
    const extras = picked?.extras ?? proposedExtras(question);
    return option
      ? { prompt: prompt.id, question, option, extras, ...withExtras(option.tile, view.scene.route.pitch, extras) }
      : null;
  });

  /** What the map shows. */
  readonly preview = computed(() => {
    const [chosen, pointedAt] = [this.chosen.value, this.pointedAt.value];
    const { route } = this.link.view.scene;
    const option = chosen?.question.options.find(
      ({ id }) => id === pointedAt?.option && chosen.prompt === pointedAt.prompt,
    );
    return chosen && option && route
      ? { ...chosen, option, ...withExtras(option.tile, route.pitch, chosen.extras) }
      : chosen;
  });

  constructor(private readonly link: TableLink) {}

  pointAt(option: string | null): void {
    const prompt = this.chosen.value?.prompt;
    const now = this.pointedAt.value;
    if (option === null || prompt === undefined) this.pointedAt.value = null;
    else if (now?.prompt !== prompt || now.option !== option) this.pointedAt.value = { prompt, option };
  }

  choose(option: string): void {
    const chosen = this.chosen.value;
    // The keyboard may choose one tile while the mouse rests on another.
    this.pointedAt.value = null;
    if (chosen) this.picked.value = { prompt: chosen.prompt, option, extras: chosen.extras };
  }

  changeExtra(index: number, change: Partial<Extra>): void {
    const chosen = this.chosen.value;
    const extras = chosen?.extras.map((extra, at) => (at === index ? { ...extra, ...change } : extra));
    if (chosen && extras) this.picked.value = { prompt: chosen.prompt, option: chosen.option.id, extras };
  }

  async lay(): Promise<void> {
    const chosen = this.chosen.value;
    if (!chosen) return;
    const { prompt, option, extras } = chosen;
    this.pointedAt.value = null;
    await this.link.send({ type: 'answer', prompt, answer: { option: option.id, extras } });
  }
}
