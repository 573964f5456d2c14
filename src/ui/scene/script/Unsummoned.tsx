import { EyeOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { namesInBrief, unsummoned } from '../../../client/script/things';
import { useEditor } from '../scene-editor';

/** Rewording or deleting an event leaves hidden whom it was to bring on, since to show them might give them away. */
export function Unsummoned(): JSX.Element | null {
  const { link } = useEditor().board;
  const units = unsummoned(link.view);
  if (units.length === 0) return null;
  const reveal = (): unknown => link.send({ type: 'hide-group', units: units.map(({ id }) => id), hidden: false });
  return (
    <p class="sentence-note" role="status">
      <EyeOff size={14} />
      <span>
        {namesInBrief(units)} {units.length > 1 ? 'are' : 'is'} hidden, and no event brings{' '}
        {units.length > 1 ? 'them' : 'it'} on.
      </span>
      <button
        type="button"
        class="sentence-tool"
        aria-label={`Reveal ${namesInBrief(units)}`}
        data-once
        onClick={reveal}
      >
        Reveal
      </button>
    </p>
  );
}
