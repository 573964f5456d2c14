import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { z } from 'zod';
import { withValueAt } from '../../engine/commands/edit';
import { explainError, shapeOf } from '../../engine/contract/schema-errors';
import { Dialog } from '../parts/Dialog';
import { Warning } from '../parts/Warning';
import { type FieldPath, Fields } from './Form';

interface Props {
  title: string;
  action: string;
  wide?: boolean;
  form: { schema: z.ZodType; initial: unknown; describe?(values: unknown): string[] };
  /** It goes above the fields, and may `fill` some of them in. */
  above?(fill: (values: object) => void): ComponentChildren;
  /** Resolves to the reason, if the values are refused. */
  onSubmit(values: unknown): Promise<string | null>;
  onClose(): void;
}

/** A form that is filled in first, and sent whole. */
export function FormDialog({
  title,
  action,
  wide,
  form: { schema, initial, describe },
  above,
  onSubmit,
  onClose,
}: Props): JSX.Element {
  const values = useSignal(initial);
  const refusal = useSignal<string | null>(null);
  const change = async (path: FieldPath, value: unknown): Promise<null> => {
    values.value = withValueAt(values.value, path, value);
    refusal.value = null;
    return null;
  };
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const { error } = schema.safeParse(values.value);
    refusal.value = error ? explainError(error, schema, values.value) : await onSubmit(values.value);
  };
  return (
    <Dialog title={title} wide={wide} onClose={onClose}>
      <form onSubmit={submit} noValidate>
        {above?.((some) => change([], { ...(values.value as object), ...some }))}
        <Fields shape={shapeOf(schema)} value={values.value} path={[]} onChange={change} />
        {describe && schema.safeParse(values.value).success && (
          <div aria-live="polite">
            {describe(values.value).map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        )}
        <footer>
          <div role="alert">{refusal.value && <Warning>{refusal.value}</Warning>}</div>
          <button type="submit" class="primary" data-once>
            {action}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
