import { Pencil, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { Unit } from '../../world/unit';
import { OfferForm } from '../decision/OfferForm';
import { draftOfUnit, EditForm } from '../forms/EditForm';
import { SheetEditor } from '../forms/SheetEditor';
import { UnitLooks } from '../garage/UnitLooks';
import { Dialog } from '../parts/Dialog';
import { IconButton } from '../parts/IconButton';
import { OfferIcon } from '../parts/OfferIcon';
import { HideButton, Secrets } from './Secrets';

const EDITING = 'edit';

/** The GM's own powers over a unit. None of them disturbs a move that is being planned. */
export function GmButtons({ board, unit }: { board: Board; unit: Unit }): JSX.Element {
  const [open, setOpen] = useState<string | null>(null);
  const offers = board.selection.offers.value.filter(({ slot }) => slot === 'gm');
  const offer = offers.find(({ id }) => id === open);
  const close = (): void => setOpen(null);
  return (
    <>
      <div class="gm-buttons">
        <HideButton board={board} unit={unit} />
        {offers.map((each) => (
          <IconButton
            key={each.id}
            label={each.refusal ?? each.label}
            disabled={!!each.refusal}
            onClick={() => (each.input.kind === 'form' ? setOpen(each.id) : board.take(each))}
          >
            <OfferIcon offer={each} size={18} />
          </IconButton>
        ))}
        <IconButton label="Edit the sheet" onClick={() => setOpen(EDITING)}>
          <Pencil size={18} />
        </IconButton>
        <IconButton
          label={`Remove ${unit.name}`}
          once
          onClick={() => board.link.send({ type: 'remove', unit: unit.id })}
        >
          <Trash2 size={18} />
        </IconButton>
        {offer && <OfferForm board={board} offer={offer} onClose={close} />}
      </div>
      {open === EDITING && <UnitEditor board={board} unit={unit} onClose={close} />}
      <Secrets key={unit.id} board={board} unit={unit} />
    </>
  );
}

function UnitEditor({
  board,
  unit,
  onClose,
}: {
  board: Pick<Board, 'link' | 'ruleset'>;
  unit: Unit;
  onClose(): void;
}): JSX.Element {
  const { link, ruleset } = board;
  const draft = draftOfUnit(board, unit);
  return (
    <Dialog wide title={`Edit ${unit.name}`} onClose={onClose}>
      <SheetEditor ruleset={ruleset} house={link.view.game.house} draft={draft}>
        <EditForm board={board} subject={{ kind: 'profile', id: unit.id }} />
        <UnitLooks board={board} unit={unit} draft={draft} />
        <hr />
      </SheetEditor>
    </Dialog>
  );
}
