import type { JSX } from 'preact';
import type { Spare } from '../../engine/commands/setup/design';
import { valueAt } from '../../engine/contract/schema-errors';

interface Props {
  /** The list's. */
  title: string;
  spares: Spare[];
  onAdd(item: unknown): void;
}

/** Copies one of the crew, or a weapon, from this sheet or another. */
export function SparePicker({ title, spares, onAdd }: Props): JSX.Element | null {
  if (spares.length === 0) return null;
  const pick = (select: HTMLSelectElement): void => {
    onAdd(spares[Number(select.value)]?.item);
    select.value = '';
  };
  return (
    <select class="adder" aria-label={`Copy into ${title}`} onChange={({ currentTarget }) => pick(currentTarget)}>
      <option value="" hidden>
        Copy one from…
      </option>
      {[...new Set(spares.map(({ from }) => from))].map((design) => (
        <optgroup key={design} label={design}>
          {[...spares.entries()]
            .filter(([, { from }]) => from === design)
            .map(([place, { item }]) => (
              <option key={place} value={place}>
                {String(valueAt(item, ['name']))}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}
