import type { JSX } from 'preact';
import type { UnitCard } from '../../engine/card';
import { toward } from '../../geometry/angle';
import { artAspect, unitArtUrl } from '../../render/unit-art';
import { FACINGS } from '../../world/facing';
import type { Unit } from '../../world/unit';

const CENTRE = { x: 152, y: 76 };
const RADIUS = 46;
const HALF_ARC = 39;
const NAMES = { front: 'Front', right: 'Right', rear: 'Rear', left: 'Left' };

// biome-ignore format: a table
const CAPTIONS = {
  front: { x: CENTRE.x,      y: 17,  anchor: 'middle' },
  right: { x: CENTRE.x + 62, y: 82,  anchor: 'start' },
  rear:  { x: CENTRE.x,      y: 146, anchor: 'middle' },
  left:  { x: CENTRE.x - 62, y: 82,  anchor: 'end' },
} as const;

/** Four arcs round the unit: the thicker, the stronger. */
export function Armour({ unit, card }: { unit: Unit; card: UnitCard }): JSX.Element | null {
  if (!card.armour) return null;
  const { values, lastHit } = card.armour;
  const strongest = Math.max(24, ...Object.values(values));
  const length = Math.min(66, 50 / artAspect(unit.art));
  const width = length * artAspect(unit.art);
  const summary = FACINGS.map((facing) => `${facing} ${values[facing]}`).join(', ');
  return (
    <svg class="armour" viewBox="0 0 304 150" role="img" aria-label={`Armour: ${summary}`}>
      <text class="caps" x="0" y="15">
        Armour
      </text>
      <circle cx={CENTRE.x} cy={CENTRE.y} r={RADIUS - 6} />
      <image
        href={unitArtUrl(unit.art, unit.colour, card.wrecked ? 'wreck' : 'normal')}
        x={CENTRE.x - width / 2}
        y={CENTRE.y - length / 2}
        width={width}
        height={length}
      />
      {FACINGS.map((facing, quarter) => {
        const [from, to] = [
          toward(CENTRE, quarter * 90 - HALF_ARC, RADIUS),
          toward(CENTRE, quarter * 90 + HALF_ARC, RADIUS),
        ];
        const { x, y, anchor } = CAPTIONS[facing];
        return (
          <g key={facing} class={facing === lastHit ? 'hit' : ''}>
            <path
              d={`M${from.x} ${from.y}A${RADIUS} ${RADIUS} 0 0 1 ${to.x} ${to.y}`}
              stroke-width={1.5 + (8 * values[facing]) / strongest}
            />
            <text x={x} y={y} text-anchor={anchor}>
              {NAMES[facing]} <tspan class="value">{values[facing]}</tspan>
            </text>
            {facing === lastHit && (
              <text
                class="last-hit"
                x={anchor === 'middle' ? x + 56 : x}
                y={anchor === 'middle' ? y : y + 17}
                text-anchor={anchor}
              >
                last hit
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
