import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { Offer } from '../../engine/contract/offer';
import type { Unit } from '../../world/unit';
import { FormDialog } from '../forms/FormDialog';

/** The dialog of an offer that takes a form. */
export function OfferForm({
  board,
  unit = board.selection.unit.value,
  offer,
  onClose,
}: {
  board: Pick<Board, 'link' | 'selection'>;
  unit?: Unit | null;
  offer: Offer;
  onClose(): void;
}): JSX.Element | null {
  if (!unit || offer.input.kind !== 'form') return null;
  const submit = async (values: unknown): Promise<string | null> => {
    const reply = await board.link.send({
      type: 'act',
      unit: unit.id,
      offer: offer.id,
      choice: { kind: 'form', values },
    });
    if ('done' in reply) onClose();
    return 'refused' in reply ? reply.refused : null;
  };
  return (
    <FormDialog
      title={`${unit.name}: ${offer.label}`}
      action={offer.label}
      form={offer.input}
      onSubmit={submit}
      onClose={onClose}
    />
  );
}
