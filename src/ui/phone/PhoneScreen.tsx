import { Dices, LocateFixed } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Board } from '../../client/board';
import { MarkButtons } from '../annotations/MarkButtons';
import { ChaseStatus } from '../chase/ChaseStatus';
import { SaidLines } from '../events/SaidLines';
import { GoalLines, Outcome } from '../goals/GoalLines';
import { PlayerHandouts } from '../handouts/shown';
import { Hint } from '../map/Hint';
import type { MapChrome } from '../map/MapLabels';
import { MapView } from '../map/MapView';
import { RecapCard } from '../map/RecapCard';
import { type ScreenProps, useBoard } from '../open-board';
import { DiceDialog } from '../parts/DiceDialog';
import { useLoaded } from '../parts/use-loaded';
import { useChime } from './Chime';
import { Drawer } from './Drawer';
import { Round } from './Round';
import { isRoomy } from './roomy';
import { SeatPicker } from './SeatPicker';

const CHROME: MapChrome = {
  scale: 0.9,
  tagScale: 14 / 12,
  cramped: true,
  planCard: false,
  coveredRight: 44,
  covers: ({ width, height }) => [
    { left: 0, top: 0, right: 240, bottom: 52 },
    { left: width - 56, top: height - 256, right: width, bottom: height },
  ],
};

const loadDesk = () => import('./Desk').then(({ Desk }) => Desk);

/** A player's screen: the map, with a drawer under it on a phone, or panels round it on a laptop or a tablet. */
export function PhoneScreen(props: ScreenProps): JSX.Element {
  const { session } = props;
  const board = useBoard(Board, props);
  const [picking, setPicking] = useState(
    !session.roomStatus.crewSlots.some(({ holder }) => holder === session.seat.id),
  );
  const [rolling, setRolling] = useState(false);
  const Desk = useLoaded(loadDesk, isRoomy.value);
  useChime(session);
  const Beside = Desk ?? Drawer;
  const findOwn = (): void => {
    board.selection.select(null);
    board.follow.revealOwn();
  };
  const play = (): void => {
    setPicking(false);
    board.follow.revealOwn();
  };
  return (
    <div class="phone" data-desk={Desk !== null}>
      <div class="stage-frame" inert={picking}>
        <ChaseStatus view={session.view} />
        <GoalLines board={board} />
        <Outcome board={board} />
        <main class="stage">
          <MapView board={board} chrome={CHROME} />
          {!Desk && <Round board={board} />}
          <div class="phone-tools" role="toolbar" aria-label="Tools">
            <MarkButtons board={board} session={session} />
            <button type="button" aria-label="Dice" onClick={() => setRolling(true)}>
              <Dices size={22} />
            </button>
            <button type="button" aria-label="Find my vehicle" onClick={findOwn}>
              <LocateFixed size={22} />
            </button>
          </div>
          {!picking && <PlayerHandouts link={session} />}
          {rolling && <DiceDialog board={board} onClose={() => setRolling(false)} />}
          <SaidLines board={board} />
          <RecapCard board={board} maxLines={3} />
          <Hint board={board} session={session} />
        </main>
      </div>
      <Beside
        board={board}
        session={session}
        inert={picking}
        onSeats={() => setPicking(true)}
        onDice={() => setRolling(true)}
      />
      {picking && <SeatPicker session={session} onDone={play} />}
    </div>
  );
}
