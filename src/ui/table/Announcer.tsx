import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { Session } from '../../client/session';
import { awaited, mayAnswerNow } from '../../client/waiting';
import { capitalised } from '../../engine/log';
import { UNIT_COLOURS } from '../../render/palette';
import { TileCard } from '../chase/TileCard';
import { Controls } from '../decision/Controls';
import { hasDice, Line } from '../panel/Log';

const RECENT_LINES = 4;

/** Whom the game is waiting for, and what has just happened. With touch on, it takes the answer too. */
export function Announcer({ board, session }: { board: Board; session: Session }): JSX.Element | null {
  const { view, company } = session;
  useEffect(() => board.selection.keepToOwn(), [board]);
  const prompt = view.get('prompt');
  const { who, unit } = awaited(session, board.ruleset);
  const playable = !company.paused && (prompt ? mayAnswerNow(session) : board.selection.available.value.length > 0);
  const picking = board.tileChoice.preview.value !== null;
  const log = view.all('log');
  const roll = log.findLast(hasDice);
  const recent = playable ? log.filter((line) => line === roll) : log.slice(-RECENT_LINES);
  if (!view.fight.on && !company.paused && !roll) return null;
  return (
    <aside class="announcer panel">
      {(view.fight.on || company.paused) && (
        <section aria-live="polite">
          <h1>
            {company.paused ? (
              company.replaying ? (
                'Replay'
              ) : (
                'Paused'
              )
            ) : (
              <>
                Waiting for <b style={{ color: unit && UNIT_COLOURS[unit.colour] }}>{who}</b>
              </>
            )}
          </h1>
          {unit && !picking && !(prompt && playable) && (
            <p class="dim">
              {prompt?.question?.title ?? capitalised(`${unit.name}${prompt ? ' must decide' : '’s turn'}`)}
            </p>
          )}
        </section>
      )}
      {playable && <Controls board={board} session={session} />}
      {!playable && picking && (
        <section inert class="watched">
          <TileCard board={board} />
        </section>
      )}
      {recent.length > 0 && !picking && !board.selection.chosen.value && (
        <section>
          <ul class="just-now" aria-label="What has just happened">
            {recent.map((line) => (
              <Line key={line.id} line={line} earlier={line !== roll} />
            ))}
          </ul>
        </section>
      )}
    </aside>
  );
}
