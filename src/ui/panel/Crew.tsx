import type { JSX } from 'preact';
import type { CrewRow } from '../../engine/contract/card';

interface Props {
  crew: CrewRow[];
  open: CrewRow | undefined;
  onOpen(id: string | null): void;
}

/** Everyone aboard, with the actions that each has left. */
export function Crew({ crew, open, onOpen }: Props): JSX.Element {
  return (
    <fieldset class="crew" aria-label="Crew">
      {crew.map(({ id, name, actions: { left, of, unit }, tags }) => (
        <button
          key={id}
          type="button"
          class="small"
          aria-pressed={id === open?.id}
          onClick={() => onOpen(id === open?.id ? null : id)}
        >
          {name}
          <small class="harm">{tags.find(({ tone }) => tone === 'harm')?.text}</small>
          <span class="action-pips" role="img" aria-label={`${left} of ${of} ${unit}`}>
            {Array.from({ length: of }, (_, place) => (
              <i key={`pip ${place + 1}`} data-left={place < left} />
            ))}
          </span>
        </button>
      ))}
    </fieldset>
  );
}
