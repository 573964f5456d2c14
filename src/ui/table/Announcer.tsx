import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { Session } from '../../client/connection/session';
import { awaited, mayAnswerNow } from '../../client/connection/waiting';
import { fateOf } from '../../engine/commands/fight';
import { capitalised } from '../../engine/store/words';
import { UNIT_COLOURS } from '../../render/palette';
import { bySide } from '../../world/sides';
import { isTraffic } from '../../world/unit';
import { TileCard } from '../chase/TileCard';
import { Controls } from '../decision/Controls';
import { hasDice, Line } from '../panel/Log';
import { AimedShot } from './AimedShot';

const RECENT_LINES = 4;
const MAX_RESULTS = 6;

function Fates({ board: { link, ruleset } }: { board: Pick<Board, 'link' | 'ruleset'> }): JSX.Element {
  const units = link.view
    .all('unit')
    .filter((unit) => !isTraffic(unit))
    .toSorted(bySide(link.view));
  return (
    <section aria-label="How everyone came through">
      {units.map((unit) => (
        <p key={unit.id} class="sentence">
          <b>{unit.name}</b>
          <strong class={ruleset.canAct(unit) ? 'plain' : 'harm'}>{fateOf(link.view, ruleset, unit)}</strong>
        </p>
      ))}
    </section>
  );
}

/** Whom the game is waiting for, and what has just happened. With touch on, it takes the answer too. */
export function Announcer({ board, session }: { board: Board; session: Session }): JSX.Element | null {
  const { view, roomStatus } = session;
  useEffect(() => board.selection.keepToOwn(), [board]);
  const prompt = view.get('prompt');
  const { who, unit } = awaited(session, board.ruleset);
  const playable = !roomStatus.paused && (prompt ? mayAnswerNow(session) : board.selection.available.value.length > 0);
  const picking = board.tileChoice.preview.value !== null;
  const log = view.all('log');
  const roll = log.findLast(hasDice);
  const results = board.recap.lines.value.slice(-MAX_RESULTS);
  const { outcome, victor } = view.fight;
  // A long chain of results is kept whole, until the next begins.
  const latest = log.filter((line, index) => index >= log.length - RECENT_LINES || results.includes(line));
  const recent = playable ? log.filter((line) => line === roll) : outcome ? log.slice(-1).filter(hasDice) : latest;
  const headline = roomStatus.paused ? (roomStatus.replaying ? 'Replay' : 'Paused') : outcome;
  if (!view.fight.on && !headline && !roll) return null;
  return (
    <aside class="announcer panel">
      {(view.fight.on || headline) && (
        <section aria-live="polite">
          <h1>
            {headline ?? (
              <>
                Waiting for <b style={{ color: unit && UNIT_COLOURS[unit.colour] }}>{who}</b>
              </>
            )}
          </h1>
          {headline === outcome && victor && victor !== outcome && <p class="victor">{victor}</p>}
          {unit && !picking && !(prompt && playable) && (
            <p class="dim">
              {prompt?.question?.title ?? capitalised(`${unit.name}${prompt ? ' must decide' : '’s turn'}`)}
            </p>
          )}
        </section>
      )}
      {outcome && recent.length === 0 && <Fates board={board} />}
      <AimedShot board={board} />
      {playable && <Controls board={board} session={session} />}
      {!playable && picking && (
        <section inert class="watched">
          <TileCard board={board} />
        </section>
      )}
      {recent.length > 0 && !picking && !board.selection.chosen.value && (
        <section>
          <ul class="just-now" data-whole={!playable && !outcome} aria-label="What has just happened">
            {recent.map((line) => (
              <Line key={line.id} line={line} earlier={line !== roll} />
            ))}
          </ul>
        </section>
      )}
    </aside>
  );
}
