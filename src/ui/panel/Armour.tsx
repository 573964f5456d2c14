import type { JSX } from 'preact';
import type { UnitCard } from '../../engine/contract/card';
import { capitalised } from '../../engine/store/words';
import { toward } from '../../geometry/angle';
import { type Look, unitArtUrl } from '../../render/unit-art';
import { artAspect } from '../../world/art';
import { FACINGS } from '../../world/facing';
import type { Unit } from '../../world/unit';

const CENTRE = { x: 52, y: 52 };
const RADIUS = 46;
const HALF_ARC = 39;

/** Four arcs round the unit: the thicker, the stronger. */
export function Armour({ unit, card, look }: { unit: Unit; card: UnitCard; look: Look }): JSX.Element | null {
  if (!card.armour) return null;
  const { values, lastHit } = card.armour;
  const strongest = Math.max(24, ...Object.values(values));
  const length = Math.min(66, 50 / artAspect(unit.art));
  const width = length * artAspect(unit.art);
  const summary =
    FACINGS.map((facing) => `${facing} ${values[facing]}`).join(', ') + (lastHit ? `. Last hit on the ${lastHit}` : '');
  return (
    <div class="armour" role="img" aria-label={`Armour: ${summary}`} title={`Armour: ${summary}`}>
      <span class="caps">Armour</span>
      <svg viewBox="0 0 104 104" aria-hidden="true">
        <circle cx={CENTRE.x} cy={CENTRE.y} r={RADIUS - 6} />
        <image
          href={unitArtUrl(unit.art, unit.colour, look)}
          x={CENTRE.x - width / 2}
          y={CENTRE.y - length / 2}
          width={width}
          height={length}
        />
        {FACINGS.map((facing, quarter) => {
          const from = toward(CENTRE, quarter * 90 - HALF_ARC, RADIUS);
          const to = toward(CENTRE, quarter * 90 + HALF_ARC, RADIUS);
          return (
            <path
              key={facing}
              class={facing === lastHit ? 'hit' : ''}
              d={`M${from.x} ${from.y}A${RADIUS} ${RADIUS} 0 0 1 ${to.x} ${to.y}`}
              stroke-width={1.5 + (8 * values[facing]) / strongest}
            />
          );
        })}
      </svg>
      {FACINGS.map((facing) => (
        <p key={facing} style={{ gridArea: facing }} data-facing={facing}>
          <span>{capitalised(facing)}</span> <b>{values[facing]}</b> {facing === lastHit && <small>last hit</small>}
        </p>
      ))}
    </div>
  );
}
