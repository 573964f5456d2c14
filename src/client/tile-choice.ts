import { computed, signal } from '@preact/signals';
import { proposedExtras } from '../engine/prompt';
import type { GestureOf } from '../protocol/gesture';
import { type Extra, withExtras } from '../road/extras';
import type { TableLink } from './session';

/** The tile that is being picked, and what is being added to it, before either is sent. */
export class TileChoice {
  readonly picked = signal<GestureOf<'tile'>>(null);
  /** What another screen is looking at. It is shown until this one picks for itself. */
  readonly watched = signal<GestureOf<'tile'>>(null);

  readonly preview = computed(() => {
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

  constructor(private readonly link: TableLink) {}

  show(option: string): void {
    const preview = this.preview.value;
    if (preview && preview.option.id !== option)
      this.picked.value = { prompt: preview.prompt, option, extras: preview.extras };
  }

  changeExtra(index: number, change: Partial<Extra>): void {
    const preview = this.preview.value;
    const extras = preview?.extras.map((extra, at) => (at === index ? { ...extra, ...change } : extra));
    if (preview && extras) this.picked.value = { prompt: preview.prompt, option: preview.option.id, extras };
  }

  async lay(): Promise<void> {
    const preview = this.preview.value;
    if (!preview) return;
    await this.link.send({
      type: 'answer',
      prompt: preview.prompt,
      answer: { option: preview.option.id, extras: preview.extras },
    });
  }
}
