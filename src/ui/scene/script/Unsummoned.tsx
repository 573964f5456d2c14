import { EyeOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { namesInBrief, unsummoned } from '../../../client/script/things';
import { useEditor } from '../scene-editor';

/** Rewording or deleting an event leaves hidden whom it was to bring on, since to show them might give them away. */
export function Unsummoned(): JSX.Element | null {
  const editor = useEditor();
  const { link } = editor.board;
  const units = unsummoned(link.view);
  if (units.length === 0) return null;
  const ids = units.map(({ id }) => id);
  const [are, them] = ids.length > 1 ? ['are', 'them'] : ['is', 'it'];
  const reveal = (): unknown => link.send({ type: 'hide-group', units: ids, hidden: false });
  return (
    <div class="sentence-note">
      <EyeOff size={14} />
      <span role="status">
        {namesInBrief(units)} {are} hidden, and no event brings {them} on.
      </span>
      <div class="sentence-offers">
        <button type="button" class="sentence-tool" data-once onClick={() => editor.addWave(ids)}>
          Bring on in round {editor.guesses.round}
        </button>
        <button type="button" class="sentence-tool" data-once onClick={reveal}>
          Reveal now
        </button>
      </div>
    </div>
  );
}
