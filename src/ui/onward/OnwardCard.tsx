import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { Session } from '../../client/connection/session';
import { endingOf } from '../../engine/commands/fight';
import { endingAtExit, leadsOn } from '../../engine/goals/exit';
import { scriptOf } from '../../engine/store/script/queries';
import { isRollingRoad } from '../../world/scene';
import { Card } from '../decision/Card';
import { GoOn } from './GoOn';

/** It takes the place of an ending that leads on, since the evening is not over. */
export function onwardCardFor(board: Board, session: Session, onSummary: () => void): JSX.Element | null {
  const { view, roomStatus } = session;
  const { ruleset } = board;
  if (!scriptOf(view).onward || roomStatus.backstage) return null;
  const { on, playedOn } = view.fight;
  const ending = on ? endingOf(view, ruleset) : endingAtExit(view, ruleset);
  if (!ending || !leadsOn(view, ruleset, ending)) return null;
  // After Play on, it is offered again when the last of them has crossed the finish.
  const isRacing = view
    .units()
    .some((unit) => unit.present && ruleset.canAct(unit) && ruleset.roads?.isRacing(view, unit));
  if (playedOn && (isRacing || !isRollingRoad(view.scene))) return null;
  return (
    <Card board={board} title={ending.text}>
      <GoOn session={session} ruleset={ruleset}>
        {on && !playedOn && (
          <button type="button" data-once onClick={() => session.send({ type: 'play-on' })}>
            Play on
          </button>
        )}
        {on && (
          <button type="button" class="quiet" onClick={onSummary}>
            End it here
          </button>
        )}
      </GoOn>
    </Card>
  );
}
