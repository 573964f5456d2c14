import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { isMove, type Offer } from '../../engine/contract/offer';
import type { Selection } from '../selection';
import { IDLE, nextState, type PlanEvent, type PlanState, type Steering } from './plan-state';

/** A gamble that carries a move shows a reach too. */
const hasReach = (offer: Offer): boolean => isMove(offer) || (offer.input.kind === 'gamble' && !!offer.input.move);

/** Holds the state of the plan, and keeps it in step with the offer that is chosen. Both kinds of move steer through it. */
export class PlanMachine {
  private readonly current = signal(IDLE);
  readonly state: ReadonlySignal<PlanState> = this.current;

  // One signal each, so that a new aim does not wake those who read only the rest.
  readonly aim = computed(() => this.current.value.steering.aim);
  readonly facing = computed(() => this.current.value.steering.facing);
  readonly heading = computed(() => this.current.value.steering.heading);
  readonly constraints = computed(() => this.current.value.steering.constraints);
  readonly pinning = computed(() => this.current.value.steering.pinning);

  /** The event that brings the state into line with the selection. */
  private readonly selectionEvent = computed(() => {
    const chosen = this.selection.chosen.value;
    if (this.selection.isMoveInterrupted.value) return 'interrupt';
    return chosen && !chosen.refusal && hasReach(chosen) ? 'open' : 'close';
  });

  constructor(private readonly selection: Selection) {
    effect(() => this.send({ type: this.selectionEvent.value }));
  }

  send(event: PlanEvent): void {
    this.current.value = nextState(this.current.peek(), event);
  }

  steer(change: Partial<Steering>): void {
    this.send({ type: 'steer', change });
  }

  /** Chooses any offer, or none, and forgets the steering so far. */
  choose(offer: Offer | null): void {
    batch(() => {
      this.send({ type: 'close' });
      this.selection.choose(offer);
      this.send({ type: this.selectionEvent.peek() });
    });
  }

  cancel(): void {
    batch(() => {
      this.send({ type: 'cancel' });
      if (this.current.peek().kind === 'idle') this.selection.choose(null);
    });
  }
}
