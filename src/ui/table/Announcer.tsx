import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { Session } from '../../client/connection/session';
import { mayAnswerNow } from '../../client/connection/waiting';
import { TileCard } from '../chase/TileCard';
import { Controls } from '../decision/Controls';
import { AimedShot } from './AimedShot';

/** What is being aimed or picked elsewhere, and with touch on, the controls. It is usually empty, and then not drawn. */
export function Announcer({ board, session }: { board: Board; session: Session }): JSX.Element {
  const { view, roomStatus } = session;
  useEffect(() => board.selection.keepToOwn(), [board]);
  const hasChoices = board.selection.available.value.some(({ slot }) => slot !== 'setting');
  const playable = !roomStatus.paused && (view.get('prompt') ? mayAnswerNow(session) : hasChoices);
  return (
    <aside class="announcer panel">
      <AimedShot board={board} />
      {playable && <Controls board={board} session={session} />}
      {!playable && board.tileChoice.preview.value && (
        <section inert class="watched">
          <TileCard board={board} />
        </section>
      )}
    </aside>
  );
}
