import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { Unit } from '../../world/unit';
import { Rename } from './Rename';
import { Note } from './Secrets';

/** Opens the quick menu, which has the GM's own powers over a unit. */
export function GmButtons({ board, unit }: { board: Board; unit: Unit }): JSX.Element {
  const { quickMenu } = board;
  const isOpen = quickMenu.units.value.some(({ id }) => id === unit.id);
  const open = (): void => {
    quickMenu.open({ units: [unit.id] });
    board.follow.reveal(unit.id);
  };
  return (
    <>
      <Rename board={board} unit={unit} />
      <button
        type="button"
        class="small"
        title="C"
        aria-controls="quick-menu"
        aria-expanded={isOpen}
        onClick={() => (isOpen ? quickMenu.close() : open())}
      >
        Change <ChevronDown size={16} />
      </button>
      {unit.notes && <Note key={unit.id} board={board} unit={unit} />}
    </>
  );
}
