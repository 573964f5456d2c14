import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { Acted } from '../../client/selection';
import { isAutopilotActing } from '../autopilot/AutopilotBar';
import { HintCard } from './HintCard';
import { reachStep, STEPS, step } from './progress';

const TITLES = { move: 'Make a move', act: 'Finish the turn', invite: 'Bring in your players' };

function howToMove(board: Board): string {
  const { link, selection, plan } = board;
  const { fight } = link.view;
  const name = link.view.get('unit', fight.active ?? '')?.name;
  if (isAutopilotActing(board)) return `The autopilot plays ${name}. Watch until it is your turn.`;
  if (selection.first.value) return `${name} has a move that it must make first. Press the blue button.`;
  if (plan.move.value)
    return 'Nothing happens until you Confirm. Until then, drag the ghost, or turn it by its handle.';
  if (selection.elsewhere.value || plan.plainOffer.value)
    return `Drag ${name}, which wears the ring. Blue shows where the rules let it stop.`;
  return `${name} cannot move now. Press End turn.`;
}

function advance({ offer: { slot }, choice: { kind } }: Acted): void {
  if (step.value === 'move' && (kind === 'move' || kind === 'destination')) reachStep('act');
  else if (step.value === 'act' && slot === 'end') reachStep('invite');
}

/** Leads a first-time GM through one turn, and then to the invitation. Each hint gives way once it has been followed. */
export function FirstSteps({ board, onInvite }: { board: Board; onInvite(): void }): JSX.Element | null {
  const { link, selection, toolName } = board;
  const now = step.value;
  const { route } = link.view.scene;
  useLayoutEffect(() => {
    selection.events.on('acted', advance);
    return () => selection.events.off('acted', advance);
  }, [selection]);
  if (now === 'done' || link.view.get('prompt') || toolName.value !== 'drive') return null;
  return (
    <HintCard title={`${STEPS.indexOf(now) + 1} of ${STEPS.length}: ${TITLES[now]}`}>
      {now === 'move' && <p>{howToMove(board)}</p>}
      {route && now === 'move' && !board.plan.move.value && (
        <p>
          {route.partyPursues ? 'Catch the quarry' : 'Race for the flag'}. The road is laid as you drive into the haze.
        </p>
      )}
      {now === 'act' && (
        <p>
          Attack from the panel if you can, and then End turn. Suggest shows a good next step, and anything can be
          undone.
        </p>
      )}
      {route && now === 'act' && <p>From round 2, whoever is rearmost goes next.</p>}
      {now === 'invite' && (
        <>
          <p>They join on their phones. Table screen opens a window for the TV, and ? lists the keys.</p>
          <button type="button" class="small" onClick={onInvite}>
            Show the invitation
          </button>
        </>
      )}
    </HintCard>
  );
}
