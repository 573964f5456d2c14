import { Check, MapPin, SkipForward } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { moveInputOf, type PlannedPath } from '../../client/planning/cell-plan';
import { arithmeticOf, explainMiss, rangeOf } from '../../client/planning/plan-words';
import type { Offer } from '../../engine/contract/offer';
import { stridesOver } from '../../engine/space/footing';
import { leavesMap } from '../../engine/space/move';
import { areEnemies } from '../../world/sides';
import type { Unit } from '../../world/unit';
import { Pool } from '../parts/Dice';
import { Warning } from '../parts/Warning';
import { Consequences } from './Consequences';
import { DestinationCard } from './DestinationCard';

/** What the planned move will do, and Confirm. */
export function PlanCard({ board }: { board: Board }): JSX.Element {
  return board.plan.kind.value === 'destination' ? <DestinationCard board={board} /> : <PathCard board={board} />;
}

/** The distance of a move along cells, its consequences and its waypoints. */
function PathCard({ board }: { board: Board }): JSX.Element {
  const { plan, selection } = board;
  const move = plan.cells.move.value;
  const unit = selection.unit.value as Unit;
  const rams = move?.offer.input.kind === 'move' && move.offer.input.rams;
  const hits = move !== null && move.preview.impacts.length > 0;
  const aimsAtRam = plan.aim.value?.ram !== undefined && !plan.cells.miss.value;

  return (
    <section class="plan-card" aria-label="Planned move" data-dragging={board.pointers.dragging}>
      {move && <Figures board={board} unit={unit} move={move} />}
      <WhyNotThere board={board} unit={unit} />
      {move?.error && <Warning>{move.error}</Warning>}
      {rams && !hits && <Warning>Drag onto something to hit.</Warning>}
      <div class="plan-buttons">
        <div class="button-row">
          <button
            type="button"
            class={hits ? 'primary harm' : 'primary'}
            disabled={!plan.ready.value}
            onClick={() => plan.confirm()}
          >
            <Check size={18} /> {hits ? `Confirm ${rams ? move.offer.label : 'crash'}` : 'Confirm'}
          </button>
          <button type="button" onClick={() => plan.discard()}>
            Cancel
          </button>
          <button
            type="button"
            class="square"
            aria-label={aimsAtRam ? 'Keep this ram, and steer on' : 'Add a waypoint'}
            title={aimsAtRam ? 'Keep this ram, and steer on (W)' : 'Add a waypoint (Shift-click the map)'}
            aria-pressed={plan.machine.pinning.value}
            onClick={() => {
              if (aimsAtRam) plan.cells.pinAim();
              else plan.machine.steer({ pinning: !plan.machine.pinning.value });
            }}
          >
            <MapPin size={18} />
          </button>
        </div>
        {move && moveInputOf(move.offer)?.oftenLast && (
          <button type="button" title="Shift+Enter" disabled={!plan.ready.value} onClick={() => plan.confirm(true)}>
            Confirm and end turn <SkipForward size={16} />
          </button>
        )}
      </div>
    </section>
  );
}

function Figures({
  board,
  unit,
  move,
}: {
  board: Pick<Board, 'distances' | 'link'>;
  unit: Unit;
  move: PlannedPath;
}): JSX.Element {
  const { scene } = board.link.view;
  const { plan, gait, preview } = move;
  const strides = stridesOver(board.link.view, unit, plan.steps);
  const { distances } = board;
  const distance = distances.figure(plan.distance);
  const arithmetic = arithmeticOf(board.link.view, strides);
  return (
    <>
      <p class="plan-distance">
        <b>{distance}</b> of {gait.min === 0 ? distances.figure(gait.max) : rangeOf(gait, distances)} {distances.unit}
        <span>{preview.change}</span>
      </p>
      {arithmetic !== String(distance) && arithmetic && <p class="dim">{arithmetic}</p>}
      {plan.distance > gait.max && <p class="dim">No shorter move gets anywhere, so this one is allowed.</p>}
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
  const { plan, link, selection } = board;
  const miss = plan.cells.miss.value;
  if (!miss) return plan.cells.move.value ? null : <p class="dim">Planning…</p>;
  const gaits = moveInputOf(plan.cells.offer.value as Offer)?.gaits ?? [];
  const blocker = miss.why === 'occupied' ? link.view.get('unit', miss.obstacle) : undefined;
  const ram = selection.offers.value.find((offer) => moveInputOf(offer)?.rams);
  const noRam =
    blocker && areEnemies(link.view, unit, blocker) && ram?.refusal
      ? ` ${ram.label}: ${ram.refusal.toLowerCase()}.`
      : '';
  return <Warning>{explainMiss(miss, link.view, gaits, board.distances) + noRam}</Warning>;
}
