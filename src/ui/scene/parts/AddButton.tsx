import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';

interface Props {
  /** Such as "Add a side". */
  label: string;
  /** Why nothing more can be added. */
  refusal?: string | false;
  onClick(): unknown;
}

export function AddButton({ label, refusal, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="scene-add"
      aria-label={label}
      title={refusal || label}
      disabled={Boolean(refusal)}
      data-once
      onClick={onClick}
    >
      <Plus size={14} /> Add
    </button>
  );
}
