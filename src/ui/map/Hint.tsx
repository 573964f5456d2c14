import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { Session } from '../../client/connection/session';
import { markAdvice } from '../annotations/advice';
import { LinkNotice } from '../parts/LinkNotice';
import { Warning } from '../parts/Warning';

const REFUSAL_MS = 6000;

function troubleOf({ plan, tools, link, nudge }: Board, session: Session): string | null {
  const stuck = tools.drive.stuck.value;
  if (session.refusal.value) return session.refusal.value.text;
  if (nudge.value) return nudge.value.text;
  if (tools.edit?.trouble.value) return tools.edit.trouble.value;
  if (stuck) return `${stuck.why}.${link.seat.role === 'gm' ? ' The Place tool moves any unit freely.' : ''}`;
  if (plan.cells.failed.value) return 'That move was too large to plan on this device.';
  if (plan.cells.reachMap.value?.deadEnd && !plan.aim.value)
    return 'No safe move at this speed. Drag to choose the crash.';
  return null;
}

function adviceOf({ toolName, marking, tools, plan, selection, link }: Board): string | null {
  const unit = selection.unit.value;
  const input = plan.cells.offer.value?.input;
  if (link.view.get('prompt') || ['edit', 'fog', 'add'].includes(toolName.value)) return null;
  if (marking.inHand.value) return markAdvice({ marking, tools, link });
  if (toolName.value === 'place') {
    if (link.seat.role !== 'gm') return null;
    const next = link.roomStatus.backstage ? 'Show to players' : 'Start the fight';
    if (link.view.all('unit').length === 0) return `The map is ready. Press Add to put units on it, and then ${next}.`;
    return `Drag any unit to place it, and its handle to turn it.${link.view.fight.on ? '' : ` When all are ready, ${next}.`}`;
  }
  if (plan.machine.pinning.value) return 'Tap a cell for the path to pass through.';
  if (input?.kind === 'move' && !plan.cells.reachMap.value) return 'Planning…';
  if (input?.kind === 'move' && !plan.aim.value) {
    return input.rams ? 'Drag onto a vehicle, a figure or a wall.' : 'Drag or tap to choose a stop.';
  }
  if (plan.kind.value === 'destination' && !plan.aim.value) return 'Drag or tap to choose where to stop.';
  const movable = plan.plainOffer.value;
  if (movable && unit && link.view.fight.freeMove && !plan.aim.value) return `Drag ${unit.name} to make its free move.`;
  // The GM has the first-time hints instead.
  const first = link.seat.role !== 'gm' && link.view.fight.round === 1;
  return first && unit && !selection.chosen.value && movable ? `Drag ${unit.name} to move it.` : null;
}

interface HintProps {
  board: Board;
  session: Session;
  /** Advice on a tool that only this screen has. */
  ownAdvice?: () => string | null;
}

/** One line over the map: what went wrong, or else what to do next. */
export function Hint({ board, session, ownAdvice }: HintProps): JSX.Element {
  const refusal = session.refusal.value ?? board.nudge.value;
  useEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(() => {
      session.refusal.value = null;
      board.nudge.value = null;
    }, REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal, session, board]);

  const trouble = troubleOf(board, session);
  const advice = board.group?.advice ?? ownAdvice?.() ?? adviceOf(board);
  return (
    <div class="hint" role="status">
      {!session.linkTrouble && (trouble ? <Warning>{trouble}</Warning> : advice && <p>{advice}</p>)}
      <LinkNotice session={session} />
    </div>
  );
}
