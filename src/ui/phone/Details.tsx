import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { Session } from '../../client/connection/session';
import { mayPlay } from '../../engine/store/seat';
import { sideOf } from '../../world/sides';
import { AskFirstSwitch } from '../decision/FirstCard';
import { Reactions } from '../panel/Actions';
import { UnitSheet } from '../panel/UnitSheet';
import { OwnDice } from '../parts/OwnDice';
import { ChimeSwitch } from './Chime';
import { Loadout } from './Loadout';
import { BringVehicle, EditOwn } from './Owning';

export interface DetailsProps {
  board: Board;
  session: Session;
  onSeats(): void;
}

/** The selected unit's sheet, and the player's settings. */
export function Details({ board, session, onSeats }: DetailsProps): JSX.Element {
  const { view, seat } = session;
  const unit = board.selection.unit.value;
  const card = unit && board.ruleset.card(view, unit);
  return (
    <>
      {unit && card && (
        <UnitSheet
          ruleset={board.ruleset}
          unit={unit}
          side={sideOf(view, unit.side)}
          card={card}
          buttons={<EditOwn key={`${unit.id} ${seat.editsSheets}`} board={board} unit={unit} />}
        />
      )}
      {card?.loadout && <Loadout loadout={card.loadout} />}
      <section>
        {unit && card?.actions.reacts && mayPlay(seat, unit) && <Reactions board={board} unit={unit} />}
        {card?.actions.drivesFirst && <AskFirstSwitch />}
        <OwnDice session={session} />
        <ChimeSwitch />
        <button type="button" onClick={onSeats}>
          Change seats
        </button>
        <BringVehicle session={session} />
      </section>
    </>
  );
}
