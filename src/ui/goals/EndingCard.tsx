import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { whoWins } from '../../engine/commands/fight';
import { pendingEnding } from '../../engine/commands/play-on';
import { scriptOf } from '../../engine/store/script/queries';
import type { Reader } from '../../engine/store/state';
import { wordsOf } from '../../engine/store/words';
import { Card } from '../decision/Card';
import { KeyCommands } from '../parts/KeyCommands';

/** One side is driven by hand round a map that has held nobody else, so nothing has been won. */
function isPractice(view: Reader): boolean {
  const units = [...view.all('unit'), ...view.all('removed').map(({ unit }) => unit)];
  return units.every(({ side, order, present }) => side === units[0]?.side && present && !order);
}

/** Puts an ending to the GM, if there is one. No other screen knows of it until the GM has accepted it. */
export function endingCardFor(board: Board, onSummary: () => void): JSX.Element | null {
  const { link, ruleset } = board;
  const ending = pendingEnding(link.view, ruleset);
  if (!ending || (ending.why === 'field' && ending.winner !== 'neutral' && isPractice(link.view))) return null;
  const goal = scriptOf(link.view).goals.find(({ id }) => id === ending.goal);
  const note = wordsOf(
    whoWins(link.view, ending.winner),
    goal?.secret && 'A secret goal: the players have not been told',
    ending.why === 'unopposed' && 'Play on to see it through',
  );
  return (
    <Card board={board} title={ending.text}>
      {goal && <p class="dim">{note}</p>}
      <KeyCommands owner="decision" confirm={onSummary} />
      <div class="button-row">
        <button type="button" class="primary" onClick={onSummary}>
          See the summary
        </button>
        <button type="button" data-once onClick={() => link.send({ type: 'play-on' })}>
          Play on
        </button>
      </div>
    </Card>
  );
}
