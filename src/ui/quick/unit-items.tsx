import { Eye, EyeOff, FileText, Hash, NotebookPen, Trash2 } from 'lucide-preact';
import { sharesPlayersSight } from '../../world/sides';
import { OfferForm } from '../decision/OfferForm';
import { NoteDialog, setField } from '../panel/Secrets';
import { OfferIcon } from '../parts/OfferIcon';
import { forOne } from './item';

export const hide = forOne((board, unit) => [
  {
    label: unit.hidden ? 'Reveal' : 'Hide',
    icon: unit.hidden ? Eye : EyeOff,
    letter: 'H',
    run: () => setField({ board, unit }, 'hidden', !unit.hidden),
  },
]);

export const editSheet = forOne((board, unit) => [
  {
    label: 'Edit sheet',
    icon: FileText,
    letter: 'E',
    run: () => board.editSheet(unit.id),
  },
]);

export const rulesetOffers = forOne((board, unit) =>
  board.ruleset
    .offers(board.link.view, unit)
    .filter(({ slot }) => slot === 'gm')
    .map((offer) => ({
      label: offer.label,
      icon: () => <OfferIcon offer={offer} size={18} />,
      refusal: offer.refusal,
      rare: true,
      ...(offer.input.kind === 'form'
        ? { show: (close) => <OfferForm board={board} unit={unit} offer={offer} onClose={close} /> }
        : { run: () => board.link.send({ type: 'act', unit: unit.id, offer: offer.id, choice: { kind: 'none' } }) }),
    })),
);

export const secrets = forOne((board, unit) => [
  {
    label: unit.notes ? 'Edit your note' : 'Write a note',
    icon: NotebookPen,
    letter: 'N',
    rare: true,
    show: (close) => <NoteDialog board={board} unit={unit} onClose={close} />,
  },
  ...(sharesPlayersSight(unit)
    ? []
    : [
        {
          label: unit.revealed ? 'Hide its numbers from the players' : 'Show its numbers to the players',
          icon: Hash,
          rare: true,
          run: () => setField({ board, unit }, 'revealed', !unit.revealed),
        },
      ]),
]);

export const remove = forOne(({ link }, { id }) => [
  { label: 'Remove', icon: Trash2, letter: 'R', rare: true, run: () => link.send({ type: 'remove', unit: id }) },
]);
