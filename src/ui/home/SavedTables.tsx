import { ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Home, tablePath } from '../../protocol/home';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function SavedTables({ home: { tables, isHost } }: { home: Home }): JSX.Element {
  return (
    <>
      <h2 class="caps">Saved tables</h2>
      <ul class="saved-tables">
        {tables.map(({ id, title, key, round, playedAt }) => (
          <li key={id}>
            <a href={tablePath(key)}>
              <b>{title}</b>
              <span class="dim">{round > 0 ? `Round ${round}` : 'No fight on'}</span>
              <span class="dim">{WHEN.format(playedAt)}</span>
              <ChevronRight size={18} />
            </a>
          </li>
        ))}
      </ul>
      {isHost && tables.length === 0 && <p class="dim">None yet. Every move is saved as it is made.</p>}
      {!isHost && <p class="dim">The host link, printed where Hexroad was started, lists every table.</p>}
    </>
  );
}
