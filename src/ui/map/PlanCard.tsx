import { Check, MapPin, SkipForward } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { moveInputOf, type PlannedMove } from '../../client/planning/driver';
import { arithmeticOf, explainMiss, rangeOf } from '../../client/planning/plan-words';
import type { Offer } from '../../engine/contract/offer';
import { leavesMap, stridesFrom } from '../../engine/space/move';
import { areEnemies, type Unit } from '../../world/unit';
import { Pool } from '../parts/Dice';
import { Warning } from '../parts/Warning';
import { Consequences } from './Consequences';

/** The distance, the consequences and Confirm, beside the ghost. */
export function PlanCard({ board }: { board: Board }): JSX.Element {
  const { driver, selection } = board;
  const draft = driver.draft.value;
  const unit = selection.unit.value as Unit;
  const rams = draft?.offer.input.kind === 'move' && draft.offer.input.rams;
  const hits = draft !== null && draft.preview.impacts.length > 0;
  const aimsAtRam = driver.aim.value?.ram !== undefined && !driver.miss.value;

  return (
    <section class="plan-card" aria-label="Planned move" data-dragging={board.pointers.dragging}>
      {draft && <Figures board={board} unit={unit} draft={draft} />}
      <WhyNotThere board={board} unit={unit} />
      {draft?.error && <Warning>{draft.error}</Warning>}
      {rams && !hits && <Warning>Drag onto something to hit.</Warning>}
      <div class="plan-buttons">
        <div class="button-row">
          <button
            type="button"
            class={hits ? 'primary harm' : 'primary'}
            disabled={!driver.ready.value}
            onClick={() => driver.confirm()}
          >
            <Check size={18} /> {hits ? `Confirm ${rams ? draft.offer.label : 'crash'}` : 'Confirm'}
          </button>
          <button type="button" onClick={() => selection.choose(null)}>
            Cancel
          </button>
          <button
            type="button"
            class="square"
            aria-label={aimsAtRam ? 'Keep this ram, and steer on' : 'Add a waypoint'}
            title={aimsAtRam ? 'Keep this ram, and steer on (W)' : 'Add a waypoint (Shift-click the map)'}
            aria-pressed={driver.pinning.value}
            onClick={() => {
              if (aimsAtRam) driver.pinAim();
              else driver.pinning.value = !driver.pinning.value;
            }}
          >
            <MapPin size={18} />
          </button>
        </div>
        {draft && moveInputOf(draft.offer)?.oftenLast && (
          <button type="button" title="Shift+Enter" disabled={!driver.ready.value} onClick={() => driver.confirm(true)}>
            Confirm and end turn <SkipForward size={16} />
          </button>
        )}
      </div>
    </section>
  );
}

function Figures({ board, unit, draft }: { board: Board; unit: Unit; draft: PlannedMove }): JSX.Element {
  const { scene } = board.link.view;
  const { plan, gait, preview } = draft;
  const strides = stridesFrom(scene, unit, plan.steps);
  const arithmetic = arithmeticOf(strides);
  return (
    <>
      <p class="plan-distance">
        <b>{plan.distance}</b> of {gait.min === 0 ? gait.max : rangeOf(gait)} {board.cellName}
        <span>{preview.change}</span>
      </p>
      {arithmetic !== String(plan.distance) && arithmetic && <p class="dim">{arithmetic}</p>}
      {preview.hazards?.map(({ step, title, detail, chance, pool }) => (
        <div key={step} class="plan-impact">
          <b class="risk">
            {title}: {chance}% to pass
          </b>
          {pool && <Pool pool={pool} size={24} />}
          <p class="dim">{[...(pool?.reasons ?? []), detail].join(' · ')}</p>
        </div>
      ))}
      <Consequences board={board} preview={preview} />
      {strides.slice(0, preview.cutShort ?? undefined).some((stride) => leavesMap(scene, stride)) && (
        <Warning>This leaves the map, and the fight.</Warning>
      )}
    </>
  );
}

function WhyNotThere({ board, unit }: { board: Board; unit: Unit }): JSX.Element | null {
  const { driver, link, selection } = board;
  const miss = driver.miss.value;
  if (!miss) return driver.draft.value ? null : <p class="dim">Planning…</p>;
  const gaits = moveInputOf(driver.offer.value as Offer)?.gaits ?? [];
  const blocker = miss.why === 'occupied' ? link.view.get('unit', miss.obstacle) : undefined;
  const ram = selection.offers.value.find((offer) => moveInputOf(offer)?.rams);
  const noRam =
    blocker && areEnemies(unit, blocker) && ram?.refusal ? ` ${ram.label}: ${ram.refusal.toLowerCase()}.` : '';
  return <Warning>{explainMiss(miss, link.view, gaits, board.cellName) + noRam}</Warning>;
}
