import { Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { Session } from '../../client/connection/session';
import { mayAnswerNow } from '../../client/connection/waiting';
import { isMove } from '../../engine/contract/offer';
import { TileCard } from '../chase/TileCard';
import { Actions } from '../panel/Actions';
import { DelayButton } from '../turns/DelayButton';
import { TurnButton } from '../turns/TurnButton';
import { Decision } from './Decision';
import { OfferCard } from './OfferCard';

/** For a player, in one column: the question that is open, or else what the selected unit can do. */
export function Controls({ board, session }: { board: Board; session: Session }): JSX.Element | null {
  const { selection, ruleset, link } = board;
  const unit = selection.unit.value;
  const chosen = selection.chosen.value;
  if (board.tileChoice.preview.value) return <TileCard laysAny board={board} />;
  if (chosen?.input.kind === 'target' && !mayAnswerNow(link)) return <OfferCard board={board} offer={chosen} />;
  if (link.view.get('prompt') || (chosen && !isMove(chosen)) || selection.first.value)
    return <Decision board={board} />;
  if (!unit) return null;
  return (
    <>
      <Actions key={unit.id} board={board} unit={unit} card={ruleset.card(link.view, unit)} />
      <div class="button-row turn-buttons">
        {session.justMoved.value && (
          <button type="button" data-once onClick={() => link.send({ type: 'undo' })}>
            <Undo2 size={18} /> Undo
          </button>
        )}
        <DelayButton board={board} />
        <TurnButton board={board} />
      </div>
    </>
  );
}
