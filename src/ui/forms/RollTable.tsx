import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type FieldProps, hasError } from './field';

/** A table with a row for each roll from 1 up. It is folded away, since most games leave it as it is. */
export function RollTable({ Row, ...props }: FieldProps & { Row(props: FieldProps): JSX.Element }): JSX.Element {
  const { shape, value, path } = props;
  const [open, setOpen] = useState(false);
  return (
    <details
      class="fold roll-table"
      data-faulty={hasError(props)}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{shape.title}</summary>
      {open &&
        [...(value as unknown[]).entries()].map(([place, row]) => (
          <fieldset key={place} class="list-item" aria-label={`Row ${place + 1}`}>
            <b>{place + 1}</b>
            <Row {...props} shape={shape.items ?? {}} value={row} path={[...path, place]} />
          </fieldset>
        ))}
    </details>
  );
}
