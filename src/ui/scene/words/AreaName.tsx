import type { JSX } from 'preact';
import type { Area } from '../../../engine/store/script/area';
import { MAX_NAME_LETTERS } from '../../../world/unit';
import { Blank } from '../parts/Blank';
import { useEditor } from '../scene-editor';

/** An area that was just drawn for a sentence is named in that sentence. */
export function AreaName({ area }: { area: Area }): JSX.Element {
  const editor = useEditor();
  const rename = async (name: string): Promise<string | null> => {
    if (name === '') return null;
    const reply = await editor.board.link.send({ type: 'area', change: { kind: 'put', area: { ...area, name } } });
    return 'refused' in reply ? reply.refused : null;
  };
  return (
    <Blank
      label="Name of the new area"
      value={area.name}
      maxLength={MAX_NAME_LETTERS}
      takesFocus
      onSave={rename}
      onDone={() => {
        editor.unnamed.value = null;
      }}
    />
  );
}
