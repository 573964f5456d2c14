import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Board } from '../../client/board';
import { hasSharedCrew } from '../../engine/commands/players/edit-own';
import { ownShape } from '../../engine/commands/players/own-shape';
import { shapeOf } from '../../engine/contract/schema-errors';
import type { Unit } from '../../world/unit';
import { draftOfUnit } from '../forms/EditForm';
import { SheetEditor } from '../forms/SheetEditor';
import { Dialog } from '../parts/Dialog';

/** The GM's form for a sheet, with only the fields that are the player's. */
export function OwnSheet({ board, unit, onClose }: { board: Board; unit: Unit; onClose(): void }): JSX.Element {
  const { link, ruleset } = board;
  const owner = hasSharedCrew(unit.sheet) ? link.seat.id : undefined;
  const shape = useMemo(() => ownShape(shapeOf(ruleset.sheetSchema), owner), [ruleset, owner]);
  return (
    <Dialog wide title={`Edit ${unit.name}`} onClose={onClose}>
      <SheetEditor narrow ruleset={ruleset} house={link.view.game.house} draft={draftOfUnit(board, unit)} shape={shape}>
        <p class="dim">
          The GM is told of each change. Damage, speed and the turn are left to the GM
          {owner && ', and the other people aboard to their own players'}.
        </p>
      </SheetEditor>
    </Dialog>
  );
}
