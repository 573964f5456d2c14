import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { withValueAt } from '../../engine/edit';
import { explainFault, shapeOf } from '../../engine/fault';
import type { Input, Offer } from '../../engine/offer';
import { Dialog } from '../parts/Dialog';
import { type FieldPath, Fields } from '../parts/Form';

interface Props {
  board: Board;
  offer: Offer;
  input: Extract<Input, { kind: 'form' }>;
}

export function OfferForm({ board: { selection }, offer, input: { schema, initial } }: Props): JSX.Element {
  const values = useSignal(initial);
  const change = async (path: FieldPath, value: unknown): Promise<string | null> => {
    values.value = withValueAt(values.value, path, value);
    const { error } = schema.safeParse(values.value);
    return error ? explainFault(error, schema, values.value) : null;
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (schema.safeParse(values.value).success) void selection.act(offer, { kind: 'form', values: values.value });
  };
  return (
    <Dialog title={`${selection.unit.value?.name}: ${offer.label}`} onClose={() => selection.choose(null)}>
      <form onSubmit={submit}>
        <Fields shape={shapeOf(schema)} value={values.value} path={[]} onChange={change} />
        <button type="submit" class="primary">
          {offer.label}
        </button>
      </form>
    </Dialog>
  );
}
