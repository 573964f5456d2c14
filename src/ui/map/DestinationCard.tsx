import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { Warning } from '../parts/Warning';
import { Consequences } from './Consequences';

/** Where a move to a point ends, its consequences and Confirm. */
export function DestinationCard({ board }: { board: Pick<Board, 'link' | 'plan' | 'pointers'> }): JSX.Element {
  const { plan, pointers } = board;
  const move = plan.destination.move.value;
  const rams = move?.choice.kind === 'target';
  const regions = plan.destination.input.value?.regions ?? [];
  const passed = move?.region?.via.slice(1).map((id) => regions.find((region) => region.id === id)?.label) ?? [];
  return (
    <section class="plan-card" aria-label="Planned move" data-dragging={pointers.dragging}>
      {move && (
        <>
          <p class="plan-distance plan-place">
            <b class={move.region?.extra ? 'risk' : ''}>{move.region?.label}</b>
            {!rams && <span>{move.preview.change}</span>}
          </p>
          {passed.length > 0 && <p class="dim">By way of {passed.join(', ')}</p>}
          <Consequences board={board} preview={move.preview} />
        </>
      )}
      {plan.destination.miss.value && <Warning>{plan.destination.miss.value}</Warning>}
      <div class="button-row">
        <button
          type="button"
          class={rams ? 'primary harm' : 'primary'}
          disabled={!plan.ready.value}
          onClick={() => plan.confirm()}
        >
          <Check size={18} /> {rams ? `Confirm ${move.offer.label}` : 'Confirm'}
        </button>
        <button type="button" onClick={() => plan.discard()}>
          Cancel
        </button>
      </div>
    </section>
  );
}
