import { awaitedUnit, Pilot, waitsForPilot } from '../../autopilot/pilot';
import type { TableCommand } from '../../engine/commands/command';
import type { Table } from '../../engine/commands/table';
import type { Applied } from '../../engine/store/journal';
import type { Seat } from '../../engine/store/seat';
import type { Reply } from '../../protocol/messages';
import { refusalFor } from '../failure';
import { delayAfter } from './delay';

/** Long enough to see whose turn it is, and for the GM to stop it. */
const MIN_WAIT_MS = 900;

/** Plays a live table's units that have orders, one command at a time and at a pace that people can follow. */
export class Autopilot {
  /** Why it cannot go on. It lasts until the game changes, or the GM says to try again. */
  error: string | null = null;
  private readonly pilot: Pilot;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly campaign: { readonly table: Table },
    private readonly execute: (seat: Seat, command: TableCommand) => Reply,
    private readonly onTrouble: () => void,
  ) {
    this.pilot = new Pilot(campaign.table.ruleset);
  }

  /**
   * Whether the game is waiting for the autopilot. While a decided fight waits for the GM, it
   * only answers questions.
   */
  get isAwaited(): boolean {
    const { state, ruleset } = this.campaign.table;
    return waitsForPilot(state, ruleset);
  }

  /** Called after anything happens at the table. `applied` is the change to the game, if there was one. */
  review(mayAct: boolean, applied?: Applied): void {
    if (applied) this.error = null;
    const wanted = mayAct && !this.error && this.isAwaited;
    if (wanted && this.timer && !applied) return;
    clearTimeout(this.timer);
    const wait = Math.max(MIN_WAIT_MS, applied ? delayAfter(applied) : 0);
    this.timer = wanted ? setTimeout(() => this.act(), wait) : undefined;
  }

  private act(): void {
    this.timer = undefined;
    const reply = this.attempt();
    if ('done' in reply) return;
    this.error = reply.refused;
    this.onTrouble();
  }

  private attempt(): Reply {
    try {
      const unit = awaitedUnit(this.campaign.table.state);
      const next = unit?.order && this.pilot.next(this.campaign.table.state, unit, unit.order);
      return next ? this.execute(next.seat, next.command) : { refused: 'It found nothing to do.' };
    } catch (error) {
      return refusalFor(error);
    }
  }
}
