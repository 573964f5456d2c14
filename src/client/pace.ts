import { computed, effect, signal } from '@preact/signals';
import { momentOf } from '../engine/commands/moment';
import type { TableLink } from './connection/session';
import { isDelegated } from './connection/waiting';
import type { Selection } from './selection';

/**
 * Says when this screen may make a mandatory move unasked. That is only in a turn that it has just seen begin, so
 * opening a page sets nothing off, and neither does going back and forth with Undo and Redo.
 */
export class Pace {
  private readonly isNewTurn = signal(false);

  /** The move, while it is due. A player's is made by their own screen, so it waits for one who is away. */
  readonly due = computed(() => {
    const [first, { seat }] = [this.selection.first.value, this.link];
    if (!first || !this.isNewTurn.value) return null;
    const { unit, offer } = first;
    const isOurs = seat.role === 'gm' ? !isDelegated(unit) : seat.role === 'player' && !unit.order;
    return isOurs && offer.routine && !offer.path?.crashes && !offer.warning && !offer.refusal ? first : null;
  });

  constructor(
    private readonly link: TableLink,
    private readonly selection: Pick<Selection, 'first'>,
  ) {
    let last = { encounter: '', turn: '', fights: 0 };
    let seen = { round: 0, turns: new Set<string>() };
    effect(() => {
      const { game, fight } = link.view;
      if (link.roomStatus.replaying) return;
      const [before, now] = [last, { ...momentOf(game, fight), fights: game.fights ?? 0 }];
      last = now;
      const isSameEncounter = now.encounter === before.encounter;
      if (isSameEncounter && now.turn === before.turn) return;
      if (!isSameEncounter || now.fights > before.fights || fight.round > seen.round)
        seen = { round: fight.round, turns: new Set() };
      this.isNewTurn.value = isSameEncounter && fight.round === seen.round && !seen.turns.has(now.turn);
      seen.turns.add(now.turn);
    });
  }

  /** Leaves this turn's move to be asked for. */
  hold(): void {
    this.isNewTurn.value = false;
  }
}
