import { Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { GmBoard } from '../../client/gm-board';
import { mayPlay } from '../../engine/store/seat';
import { sideOf } from '../../world/sides';
import type { Unit } from '../../world/unit';
import { AutopilotRow } from '../autopilot/AutopilotRow';
import { Actions } from './Actions';
import { GmButtons } from './GmButtons';
import { SpeedGauge } from './SpeedGauge';
import { UnitSheet } from './UnitSheet';

interface Props {
  board: GmBoard;
  unit: Unit;
}

export function UnitPanel({ board, unit }: Props): JSX.Element {
  const { view, seat, roomStatus } = board.link;
  const card = board.ruleset.card(view, unit);
  const edits = seat.role === 'gm' && !roomStatus.replaying;
  return (
    <>
      <UnitSheet
        ruleset={board.ruleset}
        unit={unit}
        side={sideOf(view, unit.side)}
        card={card}
        buttons={edits && <GmButtons board={board} unit={unit} />}
      >
        {!unit.present && edits && <BringBack board={board} unit={unit} />}
        {card.gauge && <SpeedGauge board={board} gauge={card.gauge} />}
      </UnitSheet>
      {mayPlay(seat, unit) && !roomStatus.replaying && <Actions board={board} unit={unit} card={card} />}
      {edits && board.ruleset.canAct(unit) && <AutopilotRow board={board} unit={unit} />}
    </>
  );
}

function BringBack({ board, unit: { id, name, pose } }: Props): JSX.Element {
  const at = { x: pose.x, y: pose.y, heading: pose.heading + 180 };
  const bringBack = async (): Promise<void> => {
    await board.link.send({ type: 'place', unit: id, at });
    board.follow.reveal(id);
  };
  return (
    <button type="button" class="small" onClick={bringBack}>
      <Undo2 size={16} /> Bring {name} back
    </button>
  );
}
