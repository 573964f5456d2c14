import { ChevronUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { Session } from '../../client/connection/session';
import { LinkNotice } from '../parts/LinkNotice';
import { callFor } from './call';
import { More } from './More';
import { Sheet } from './Sheet';

/** For whatever goes beside a player's map. */
export interface BesideProps {
  board: Board;
  session: Session;
  inert: boolean;
  onSeats(): void;
  onDice(): void;
}

/** On a phone: what can be done now, which gives way to the sheet and the log. */
export function Drawer({ board, session, inert, onSeats }: BesideProps): JSX.Element {
  const [more, setMore] = useState(false);
  const called = callFor(session);
  useEffect(() => {
    if (called || inert) setMore(false);
  }, [called, inert]);
  useEffect(() => (more ? undefined : board.selection.keepToOwn()), [board, more]);
  return (
    <aside class="sheet" data-more={more} inert={inert}>
      <button type="button" class="sheet-handle" aria-expanded={more} onClick={() => setMore(!more)}>
        {more ? (
          'Back to the map'
        ) : (
          <>
            Sheet and log <ChevronUp size={16} />
          </>
        )}
      </button>
      {more ? <More board={board} session={session} onSeats={onSeats} /> : <Sheet board={board} session={session} />}
      {more && (
        <div class="hint" role="status">
          <LinkNotice session={session} />
        </div>
      )}
    </aside>
  );
}
