import type { JSX } from 'preact';

interface Props {
  title: string;
  deleted: readonly { id: string; name: string }[];
  /** The id of what was just deleted here. It opens the bin, to show the way back. */
  latest: string | null;
  onRestore(id: string): unknown;
}

export function Bin({ title, deleted, latest, onRestore }: Props): JSX.Element | null {
  if (deleted.length === 0) return null;
  return (
    <details key={latest} class="bin" open={latest !== null}>
      <summary>
        {title} ({deleted.length})
      </summary>
      <ul class="rows">
        {deleted.map(({ id, name }) => (
          <li key={id}>
            <b>{name}</b>
            <button type="button" class="small" aria-label={`Restore ${name}`} data-once onClick={() => onRestore(id)}>
              Restore
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
