import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Drawing } from '../../world/annotation';
import type { TableLink } from '../connection/session';
import type { AnnotateTool } from './annotate';
import type { ToolName } from './parts';

type Passing = 'ruler' | 'sight' | 'ping';
export type MarkKind = Passing | Drawing['kind'];

/** These leave nothing on the map. */
export const isPassing = (name: string): name is Passing => name === 'ruler' || name === 'sight' || name === 'ping';

interface Hand {
  readonly link: TableLink;
  readonly toolName: ReadonlySignal<ToolName>;
  readonly tools: { annotate: AnnotateTool };
  pick(tool: ToolName): void;
}

/** The rail's Mark, which stands for four tools: which of its kinds is in hand, and who sees the result. */
export class Marking {
  private last: MarkKind = 'ruler';
  /** A check of sight is usually for oneself, so it starts private and has a choice of its own. */
  private readonly privacy = signal({ sight: true, rest: false });

  readonly inHand = computed((): MarkKind | null => {
    const name = this.hand.toolName.value;
    return name === 'annotate' ? this.hand.tools.annotate.kind.value : isPassing(name) ? name : null;
  });

  readonly isPrivate = computed(() => this.privacy.value[this.inHand.value === 'sight' ? 'sight' : 'rest']);

  constructor(private readonly hand: Hand) {
    effect(() => {
      this.last = this.inHand.value ?? this.last;
    });
    effect(() => {
      if (hand.toolName.value === 'annotate' && !this.mayDraw) hand.pick('drive');
    });
  }

  get mayDraw(): boolean {
    const { seat, roomStatus } = this.hand.link;
    return !roomStatus.replaying && (seat.role === 'gm' || (seat.role === 'player' && roomStatus.playersMark));
  }

  /** Without a kind, the one that was used last. */
  pick(kind = isPassing(this.last) || this.mayDraw ? this.last : 'ruler'): void {
    batch(() => {
      this.hand.pick(isPassing(kind) ? kind : 'annotate');
      if (!isPassing(kind)) this.hand.tools.annotate.kind.value = kind;
    });
  }

  /** "Only me" holds for every kind, so that changing kind never shows something by surprise. */
  setPrivate(on: boolean): void {
    const which = this.inHand.value === 'sight' ? 'sight' : 'rest';
    this.privacy.value = on ? { sight: true, rest: true } : { ...this.privacy.value, [which]: false };
  }
}
