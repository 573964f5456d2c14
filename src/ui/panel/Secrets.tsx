import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Board } from '../../client/board';
import { MAX_NOTE_LETTERS, type Unit } from '../../world/unit';
import { Dialog } from '../parts/Dialog';
import '../styles/gm/fog.css';

interface Props {
  board: Pick<Board, 'link'>;
  unit: Unit;
}

export const setField = ({ board, unit }: Props, field: keyof Unit, value: unknown): Promise<unknown> =>
  board.link.send({ type: 'edit', subject: { kind: 'profile', id: unit.id }, path: [field], value });

/** What the GM keeps to themselves about a unit. It is saved on leaving it. */
export function Note(props: Props): JSX.Element {
  const { notes } = props.unit;
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (field.current) field.current.value = notes;
  }, [notes]);
  return (
    <textarea
      ref={field}
      class="gm-notes"
      aria-label="GM notes"
      placeholder="Only you see this"
      maxLength={MAX_NOTE_LETTERS}
      onBlur={({ currentTarget: { value } }) => value !== notes && setField(props, 'notes', value)}
    />
  );
}

export function NoteDialog({ onClose, ...props }: Props & { onClose(): void }): JSX.Element {
  const area = useRef<HTMLDivElement>(null);
  const field = (): HTMLElement | null | undefined => area.current?.querySelector('textarea');
  useLayoutEffect(() => field()?.focus(), []);
  const close = (): void => {
    field()?.blur();
    onClose();
  };
  return (
    <Dialog title={`Your note on ${props.unit.name}`} onClose={close}>
      <div ref={area} class="note-dialog">
        <Note {...props} />
        <button type="button" class="primary" onClick={close}>
          Done
        </button>
      </div>
    </Dialog>
  );
}
