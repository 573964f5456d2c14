import { Minus, Plus } from 'lucide-preact';
import type { JSX, TargetedPointerEvent } from 'preact';
import type { Board } from '../../client/board';
import { rangeOf } from '../../client/planning/plan-words';
import type { Gauge, GaugeBand } from '../../engine/contract/card';

/** Shows the speed, and sets it: a band's name picks the band, and a point on its wedge picks the distance too. */
export function SpeedGauge({
  board,
  gauge,
}: {
  board: Pick<Board, 'distances' | 'plan' | 'selection'>;
  gauge: Gauge;
}): JSX.Element {
  const { plan, selection, distances } = board;
  const move = plan.cells.move.value;
  const constraints = plan.machine.constraints.value;
  const gaits = plan.cells.gaits.value;
  const onGauge = (id: string | undefined): boolean => gauge.bands.some((band) => band.id === id);
  // A gauge that shows none of the gaits, like a chase's Speed, takes no part in planning.
  const plans = gaits.some(({ id }) => onGauge(id) || id === gauge.current);
  const planned = plans && !move?.gait.risky ? move : null;
  const current = planned?.gait.id ?? (plans ? constraints.gait : null) ?? gauge.current;
  const { driven = 0 } = gauge;
  const distance = planned ? driven + planned.plan.distance : gauge.distance;
  const now = gauge.bands.find(({ id }) => id === current);
  const offGauge = plans ? gaits.filter(({ id }) => !onGauge(id)) : [];
  const offerFor = ({ offer }: GaugeBand) => selection.available.value.find(({ id }) => id === offer);

  const pick = (band: GaugeBand): void => {
    const offer = offerFor(band);
    if (offer) void selection.act(offer, { kind: 'none' });
    else plan.cells.setSpeed(constraints.gait === band.id && constraints.distance === null ? null : band.id, null);
  };
  const slide = (band: GaugeBand, event: TargetedPointerEvent<HTMLElement>): void => {
    if (event.buttons !== 1) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const wanted = Math.round(band.min + ((event.clientX - left) / width) * (band.max - band.min));
    if (offerFor(band)) {
      if (event.type === 'pointerdown') pick(band);
    } else if (gaits.some(({ id }) => id === band.id)) {
      plan.cells.setSpeed(band.id, Math.max(0, wanted - driven));
    }
  };

  return (
    <section class="gauge" aria-label="Speed">
      <header>
        <h3 class="caps">Speed in {distances.unit === 'in' ? 'inches' : distances.unit}</h3>
        <span class="gauge-now" title={now?.note}>
          <b>{distances.figure(distance)}</b> {now?.label ?? 'In reverse'}
        </span>
        <span class="dim">{now?.note ?? `In reverse, ${distances.figure(distance)}`}</span>
      </header>
      <div class="gauge-bands">
        {gauge.bands.map((band, index) => {
          const open = gaits.some(({ id }) => id === band.id) || offerFor(band) !== undefined;
          const share = band.max > band.min ? Math.max(0, distance - band.min) / (band.max - band.min) : 0.5;
          const [low, high] = [index, index + 1].map((step) => 78 - (78 * step) / gauge.bands.length);
          return (
            <div key={band.id} class="gauge-band" data-current={band.id === current} data-open={open}>
              <div
                class="gauge-slot"
                onPointerDown={(event) => slide(band, event)}
                onPointerMove={(event) => slide(band, event)}
              >
                <div class="gauge-wedge" style={{ clipPath: `polygon(0 ${low}%, 100% ${high}%, 100% 100%, 0 100%)` }} />
                {band.id === current && <i class="gauge-needle" style={{ left: `${4 + 92 * share}%` }} />}
              </div>
              <button
                type="button"
                title={[band.label, band.note].filter(Boolean).join(': ')}
                disabled={!open}
                aria-pressed={constraints.gait === band.id}
                onClick={() => pick(band)}
              >
                <span>{band.label}</span> <b>{rangeOf(band, distances)}</b>
              </button>
            </div>
          );
        })}
      </div>
      {(offGauge.length > 0 || constraints.gait !== null) && (
        <div class="gauge-extras">
          {offGauge.map(({ id, label }) => (
            <button
              key={id}
              type="button"
              class="small"
              aria-pressed={constraints.gait === id}
              onClick={() => plan.cells.setSpeed(constraints.gait === id ? null : id, null)}
            >
              {label}
            </button>
          ))}
          {constraints.gait !== null && (
            <>
              <button type="button" class="small square" aria-label="Shorter" onClick={() => plan.cells.stretch(-1)}>
                <Minus size={16} />
              </button>
              <output>
                {constraints.distance === null
                  ? 'Any distance'
                  : `Exactly ${distances.figure(driven + constraints.distance)}`}
              </output>
              <button type="button" class="small square" aria-label="Longer" onClick={() => plan.cells.stretch(1)}>
                <Plus size={16} />
              </button>
              <button type="button" class="small quiet" onClick={() => plan.cells.setSpeed(null, null)}>
                Auto
              </button>
            </>
          )}
        </div>
      )}
    </section>
  );
}
