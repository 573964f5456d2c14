import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import { CALL_MS, TurnCaller, turnIn } from '../../client/turn-caller';
import { UNIT_COLOURS } from '../../render/palette';
import { UnitArt } from '../parts/UnitArt';
import { playersOf, WhoseTurn } from './Headline';
import '../styles/table/turn-call.css';

export function useTurnCaller({ link, animation }: Pick<Board, 'animation' | 'link'>): TurnCaller {
  const [caller] = useState(() => new TurnCaller(turnIn(link.view)));
  useSignalEffect(() => caller.follow(turnIn(link.view), animation.isPlaying.value));
  return caller;
}

/** A new turn or round, large for a moment. The strip says the same to a screen reader. */
export function TurnCall({
  board,
  caller,
}: {
  board: Pick<Board, 'link' | 'ruleset'>;
  caller: TurnCaller;
}): JSX.Element | null {
  const call = caller.call.value;
  const unit = board.link.view.get('unit', call?.unit ?? '');
  if (!call || !(unit || call.opensRound) || board.link.roomStatus.paused) return null;
  const players = unit && playersOf(board, unit);
  return (
    <div class="turn-call" key={call.key} aria-hidden="true" data-over={call.key !== caller.shown.value.key}>
      <div style={{ '--colour': unit && UNIT_COLOURS[unit.colour], '--lasts': `${CALL_MS}ms` }}>
        {call.opensRound && (
          <p class="new-round">
            Round <b>{call.round}</b>
          </p>
        )}
        {unit && (
          <div class="called">
            <UnitArt art={unit.art} colour={unit.colour} width={132} height={64} />
            <div>
              <p class="whose">
                <WhoseTurn board={board} unit={unit} />
              </p>
              {players && <p class="players">{players}</p>}
            </div>
          </div>
        )}
      </div>
    </div>
  );
}
