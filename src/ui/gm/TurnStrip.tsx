import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { LiftedChip } from '../turns/LiftedChip';
import { TurnButton } from '../turns/TurnButton';
import { TurnMenu } from '../turns/TurnMenu';
import { TurnOrder } from '../turns/TurnOrder';
import { useChipDrag } from '../turns/use-chip-drag';
import '../styles/turns.css';

/** The turn order as the GM has it, to rearrange. */
export function TurnStrip({ board }: { board: Board }): JSX.Element {
  const [drag, handlers] = useChipDrag(board);
  const openMenu = (event: MouseEvent): void => {
    const unit = (event.target as Element).closest<HTMLElement>('.chip')?.dataset.unit;
    if (!unit) return;
    event.preventDefault();
    if (!drag) board.quickMenu.open({ units: [unit] });
  };
  return (
    <nav class="turn-strip" aria-label="Turn order" data-drags {...handlers} onContextMenu={openMenu}>
      <TurnOrder board={board} lifted={drag?.unit} />
      {drag && <LiftedChip board={board} drag={drag} />}
      <TurnMenu board={board} />
      <TurnButton board={board} />
    </nav>
  );
}
