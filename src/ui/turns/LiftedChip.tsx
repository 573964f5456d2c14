import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { whyNoTurnChange } from '../../engine/commands/change-turn';
import { UnitArt } from '../parts/UnitArt';
import type { ChipDrag } from './use-chip-drag';

/** The chip under the pointer, which says where it would go or why it cannot, and a line in the gap. */
export function LiftedChip({ board, drag }: { board: Board; drag: ChipDrag }): JSX.Element | null {
  const { view } = board.link;
  const { x, y, drop } = drag;
  const unit = view.get('unit', drag.unit);
  if (!unit) return null;
  const refusal = whyNoTurnChange(view, board.ruleset, { kind: 'reorder', unit: unit.id, after: null });
  const place = !drop ? 'stays put' : drop.after === null ? 'first' : `after ${view.get('unit', drop.after)?.name}`;
  return (
    <>
      {drop && !refusal && <div class="drop-line" style={{ left: `${drop.x}px`, top: `${drop.top}px` }} />}
      <div class="lifted-chip" role="status" data-refused={!!refusal} style={{ left: `${x}px`, top: `${y}px` }}>
        <UnitArt art={unit.art} colour={unit.colour} width={34} height={26} />
        <span>
          <b>{unit.name}</b> {refusal ?? place}
        </span>
      </div>
    </>
  );
}
