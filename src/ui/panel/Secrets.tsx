import { Eye, EyeOff } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { MOST_NOTE_LETTERS, type Unit } from '../../world/unit';
import { IconButton } from '../parts/IconButton';
import '../styles/fog.css';

interface Props {
  board: Board;
  unit: Unit;
}

const setField = ({ board, unit }: Props, field: keyof Unit, value: unknown): Promise<unknown> =>
  board.link.send({ type: 'edit', subject: { kind: 'profile', id: unit.id }, path: [field], value });

export function HideButton(props: Props): JSX.Element {
  const { name, hidden } = props.unit;
  return (
    <IconButton
      label={hidden ? `Reveal ${name}` : `Hide ${name}`}
      once
      onClick={() => setField(props, 'hidden', !hidden)}
    >
      {hidden ? <EyeOff size={18} class="concealed" /> : <Eye size={18} />}
    </IconButton>
  );
}

/** What the GM keeps to themselves about a unit. Notes are saved as the field is left. */
export function Secrets(props: Props): JSX.Element {
  const { id, side, revealed, notes } = props.unit;
  return (
    <div class="secrets">
      <textarea
        key={`${id} ${notes}`}
        aria-label="GM notes"
        placeholder="GM notes"
        rows={1}
        maxLength={MOST_NOTE_LETTERS}
        defaultValue={notes}
        onChange={({ currentTarget }) => setField(props, 'notes', currentTarget.value)}
      />
      {side !== 'party' && (
        <label class="check" title="Players see its whole sheet, and the arithmetic of its rolls">
          <input type="checkbox" checked={revealed} onChange={() => setField(props, 'revealed', !revealed)} /> Show
          numbers
        </label>
      )}
    </div>
  );
}
