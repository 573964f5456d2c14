import { Eye, EyeOff, Hash, NotebookPen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import { MAX_NOTE_LETTERS, type Unit } from '../../world/unit';
import { IconButton } from '../parts/IconButton';
import '../styles/fog.css';

interface Props {
  board: Pick<Board, 'link'>;
  unit: Unit;
}

const setField = ({ board, unit }: Props, field: keyof Unit, value: unknown): Promise<unknown> =>
  board.link.send({ type: 'edit', subject: { kind: 'profile', id: unit.id }, path: [field], value });

export function HideButton(props: Props): JSX.Element {
  const { name, hidden } = props.unit;
  return (
    <IconButton label={`${hidden ? 'Reveal' : 'Hide'} ${name}`} once onClick={() => setField(props, 'hidden', !hidden)}>
      {hidden ? <EyeOff size={18} class="concealed" /> : <Eye size={18} />}
    </IconButton>
  );
}

/** What the GM keeps to themselves about a unit. Notes take no room until there are some, and are saved on leaving them. */
export function Secrets(props: Props): JSX.Element {
  const { side, revealed, notes } = props.unit;
  const [writing, setWriting] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (writing) field.current?.focus();
  }, [writing]);
  useLayoutEffect(() => {
    if (field.current) field.current.value = notes;
  }, [notes]);
  const save = async (text: string): Promise<void> => {
    if (text !== notes) await setField(props, 'notes', text);
    setWriting(false);
  };
  return (
    <>
      <div class="gm-buttons secret-buttons">
        {side !== 'party' && (
          <IconButton
            label="Show its numbers to the players"
            pressed={revealed}
            onClick={() => setField(props, 'revealed', !revealed)}
          >
            <Hash size={18} />
          </IconButton>
        )}
        <IconButton label="Write a note that only you see" onClick={() => setWriting(true)}>
          <NotebookPen size={18} />
        </IconButton>
      </div>
      {(writing || notes) && (
        <textarea
          ref={field}
          class="gm-notes"
          aria-label="GM notes"
          placeholder="Only you see this"
          maxLength={MAX_NOTE_LETTERS}
          onFocus={() => setWriting(true)}
          onBlur={({ currentTarget }) => save(currentTarget.value)}
        />
      )}
    </>
  );
}
