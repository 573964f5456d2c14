import { Bot, Pause, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { awaitedUnit, waitsForPilot } from '../../autopilot/pilot';
import type { Board } from '../../client/board';
import type { Session } from '../../client/connection/session';
import { isPlayedOut, pendingEnding } from '../../engine/commands/play-on';
import { KeyCommands } from '../parts/KeyCommands';

/** While a decided fight waits for the GM, it only answers what its units are still asked. */
export function isAutopilotActing({ link: { view, roomStatus }, ruleset }: Pick<Board, 'link' | 'ruleset'>): boolean {
  const { autopilot, paused } = roomStatus;
  return waitsForPilot(view, ruleset) && autopilot?.on === true && !autopilot.error && !paused;
}

/** Shown whenever the turn is the autopilot's, so that Stop is always one tap away. */
export function AutopilotBar({
  board,
  session,
}: {
  board: Pick<Board, 'link' | 'ruleset'>;
  session: Session;
}): JSX.Element | null {
  const { view, roomStatus } = session;
  const unit = awaitedUnit(view);
  if (!unit?.order || !roomStatus.autopilot || roomStatus.paused || pendingEnding(view, board.ruleset)) return null;
  const acting = isAutopilotActing(board);
  if (!acting && view.fight.freeMove && !view.get('prompt')) return null;
  if (!acting && isPlayedOut(view, board.ruleset))
    return (
      <section class="autopilot-bar" aria-label="Autopilot’s turn">
        <Bot size={20} />
        <p>Autopilot has stopped: the result is decided, and nobody plays by hand.</p>
      </section>
    );
  const { error } = roomStatus.autopilot;
  const toggle = (): unknown => session.commandRoom({ type: 'autopilot', on: !acting });
  return (
    <section class="autopilot-bar" aria-label="Autopilot’s turn">
      <Bot size={20} />
      <p class={error ? 'risk' : ''}>
        {acting ? `Autopilot is playing ${unit.name}` : error ? `Autopilot is stuck. ${error}` : 'Autopilot is stopped'}
      </p>
      <KeyCommands owner="autopilot" pauseOrResume={toggle} />
      <button type="button" class="small" title="Space" onClick={toggle}>
        {acting ? <Pause size={14} /> : <Play size={14} />} {acting ? 'Stop' : 'Go on'}
      </button>
    </section>
  );
}
