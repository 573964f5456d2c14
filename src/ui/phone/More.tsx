import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { Session } from '../../client/connection/session';
import { mayPlay } from '../../engine/store/seat';
import { TurnOrder } from '../gm/TurnStrip';
import { Reactions } from '../panel/Actions';
import { Log } from '../panel/Log';
import { UnitSheet } from '../panel/UnitPanel';
import { OwnDice } from '../parts/OwnDice';

/** The turn order, any unit's sheet, a player's settings and the whole log. */
export function More({ board, session, onSeats }: { board: Board; session: Session; onSeats(): void }): JSX.Element {
  const { view, seat } = session;
  const unit = board.selection.unit.value;
  const card = unit && board.ruleset.card(view, unit);
  return (
    <div class="panel">
      <section class="turn-strip">
        <TurnOrder board={board} />
      </section>
      {unit && card && <UnitSheet board={board} unit={unit} card={card} />}
      <section>
        {unit && card?.actions.reacts && mayPlay(seat, unit) && <Reactions board={board} unit={unit} />}
        <OwnDice session={session} />
        <button type="button" onClick={onSeats}>
          Change seats
        </button>
      </section>
      <Log lines={view.all('log')} />
    </div>
  );
}
