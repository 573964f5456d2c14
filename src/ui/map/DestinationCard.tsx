import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { Warning } from '../parts/Warning';
import { Consequences } from './Consequences';

/** Where a move to a point ends, its consequences and Confirm. */
export function DestinationCard({ board }: { board: Board }): JSX.Element {
  const { destinationPlan, selection, pointers } = board;
  const draft = destinationPlan.draft.value;
  const rams = draft?.choice.kind === 'target';
  const regions = destinationPlan.input.value?.regions ?? [];
  const passed = draft?.region?.via.slice(1).map((id) => regions.find((region) => region.id === id)?.label) ?? [];
  return (
    <section class="plan-card" aria-label="Planned move" data-dragging={pointers.dragging}>
      {draft && (
        <>
          <p class="plan-distance plan-place">
            <b class={draft.region?.extra ? 'risk' : ''}>{draft.region?.label}</b>
            {!rams && <span>{draft.preview.change}</span>}
          </p>
          {passed.length > 0 && <p class="dim">By way of {passed.join(', ')}</p>}
          <Consequences board={board} preview={draft.preview} />
        </>
      )}
      {destinationPlan.miss.value && <Warning>{destinationPlan.miss.value}</Warning>}
      <div class="button-row">
        <button
          type="button"
          class={rams ? 'primary harm' : 'primary'}
          disabled={!draft || destinationPlan.busy.value}
          onClick={() => destinationPlan.confirm()}
        >
          <Check size={18} /> {rams ? `Confirm ${draft.offer.label}` : 'Confirm'}
        </button>
        <button type="button" onClick={() => selection.choose(null)}>
          Cancel
        </button>
      </div>
    </section>
  );
}
