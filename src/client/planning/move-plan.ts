import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Ruleset } from '../../engine/contract/ruleset';
import type { Unit } from '../../world/unit';
import { computedData } from '../computed-data';
import type { TableLink } from '../connection/session';
import { isDelegated } from '../connection/waiting';
import { isSameData } from '../same-data';
import type { Selection } from '../selection';
import { CellPlan, type PlannedPath } from './cell-plan';
import { DestinationPlan, type PlannedDestination } from './destination-plan';
import { PlanMachine } from './plan-machine';
import type { Steering } from './plan-state';

export type PlannedMove = PlannedPath | PlannedDestination;

/** The move that is being planned for the selected unit, whether it goes along cells or to a point. */
export class MovePlan {
  readonly machine: PlanMachine;
  readonly cells: CellPlan;
  readonly destination: DestinationPlan;

  /** Which kind of move can be aimed now. */
  readonly kind = computed(() => {
    if (this.destination.input.value) return 'destination';
    return this.cells.offer.value?.input.kind === 'move' ? 'cells' : null;
  });

  /** The plan's card shows while there is one. */
  readonly aim = computed(() => this.kind.value && this.machine.aim.value);
  readonly move = computed((): PlannedMove | null => this.cells.move.value ?? this.destination.move.value);
  /** What a plain drag does. */
  readonly plainOffer = computed(() => this.cells.plainOffer.value ?? this.destination.plainOffer.value);

  /** Whether Confirm would send the move. */
  readonly ready = computed(
    () =>
      this.machine.state.value.kind !== 'confirming' &&
      (this.cells.isComplete.value || this.destination.move.value !== null),
  );

  /** The selected unit and where it stands, while it has a move that is paid for or half made. */
  private readonly unfinished = computedData(() => {
    const [input, unit] = [this.cells.plainOffer.value?.input, this.selection.unit.value];
    return input?.kind === 'move' && input.pending ? { id: unit?.id, pose: unit?.pose } : null;
  });

  private lastConfirmed: { turn: string; steering: Steering } | null = null;
  /** Set by a move that is to end the turn, until its questions are answered. */
  private readonly endingTurn = signal<{ turn: string; unitBefore: Unit | null } | null>(null);

  constructor(
    private readonly link: TableLink,
    ruleset: Ruleset,
    private readonly selection: Selection,
  ) {
    this.machine = new PlanMachine(selection);
    this.cells = new CellPlan(link, ruleset, selection, this.machine);
    this.destination = new DestinationPlan(link, ruleset, selection, this.machine);
    effect(() => {
      if (this.unfinished.value) untracked(() => this.showUnfinished());
    });
    effect(() => {
      const ending = this.endingTurn.value;
      if (!ending || link.view.get('prompt')) return;
      untracked(() => {
        this.endingTurn.value = null;
        const undone = isSameData(link.view.get('unit', link.view.fight.active ?? ''), ending.unitBefore);
        if (ending.turn === selection.turn.value && !undone && !this.unfinished.value) selection.endTurn();
      });
    });
  }

  /** With `andEnd`, the turn ends too, once any questions are answered, unless there is more to drive or to warn of. */
  async confirm(andEnd = false): Promise<void> {
    const { machine, selection } = this;
    const move = this.move.value;
    if (!move || !this.ready.value) return;
    const [turn, unitBefore] = [selection.turn.value, selection.unit.value];
    machine.send({ type: 'confirm' });
    const sent = machine.state.value;
    this.lastConfirmed = { turn, steering: sent.steering };
    const done = await selection.act(move.offer, move.choice);
    // By now the user may have cancelled, and be confirming another move.
    if (!done && machine.state.value === sent) machine.send({ type: 'refuse' });
    if (done && andEnd) this.endingTurn.value = { turn, unitBefore };
  }

  discard(): void {
    this.machine.choose(null);
  }

  /** Shows the rest of the move without being asked, aimed where it was going. */
  private showUnfinished(): void {
    const before = this.lastConfirmed?.turn === this.selection.turn.value ? this.lastConfirmed.steering : null;
    // Choosing an offer switches to the drive tool, which the GM would not want for someone else's move.
    if (!before && this.link.seat.role === 'gm' && isDelegated(this.selection.unit.value as Unit)) return;
    batch(() => {
      this.machine.choose(this.cells.plainOffer.value ?? null);
      if (before) this.machine.steer({ aim: before.aim, facing: before.facing });
    });
  }
}
