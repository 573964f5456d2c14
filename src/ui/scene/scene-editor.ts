import { computed, effect, signal } from '@preact/signals';
import type { Board } from '../../client/board';

export const TABS = ['Script', 'Map', 'Notes'] as const;

/** What the GM is doing in the Scene panel. It outlasts the panel, which gives way to units and tools. */
export class SceneEditor {
  readonly tab = signal<(typeof TABS)[number]>('Script');
  /** What the GM last asked for. It holds until they select something. */
  private readonly asked = signal<boolean | null>(null);

  readonly isOpen = computed(() => {
    const { link, selection } = this.board;
    if (link.roomStatus.replaying) return false;
    const isFree = !selection.unit.value && !selection.solid.value && !selection.edited.value;
    return this.asked.value ?? (isFree && link.roomStatus.backstage !== null);
  });

  constructor(readonly board: Board) {
    const { link, selection } = board;
    const subject = computed(() =>
      [
        link.view.game.encounter,
        link.view.fight.on,
        selection.picked,
        selection.solid.value?.id,
        selection.edited.value?.id,
        selection.chosen.value?.id,
      ].join(' '),
    );
    effect(() => {
      subject.value;
      this.asked.value = null;
    });
  }

  open(): void {
    if (this.board.toolName.value === 'edit') this.board.pick('drive');
    this.board.selection.choose(null);
    this.asked.value = true;
  }

  close(): void {
    this.asked.value = false;
  }
}
