import type { JSX } from 'preact';
import { northOn } from '../../client/chase-status';
import { toward } from '../../geometry/angle';
import type { Route } from '../../world/scene';

const MIDDLE = { x: 0, y: 0 };

/** Which way is which on a rolling road. */
export function Compass({ route }: { route: Route }): JSX.Element {
  const north = northOn(route);
  return (
    <svg class="compass" viewBox="-24 -24 48 48" role="img" aria-label={`Compass: ${route.direction} is to the right`}>
      <circle r="23" />
      <g transform={`rotate(${north})`}>
        <path class="north" d="M0-10 4 0h-8z" />
        <path d="M0 10 4 0h-8z" />
      </g>
      {[...'NESW'].map((letter, quarter) => (
        <text key={letter} class={quarter === 0 ? 'north' : ''} {...toward(MIDDLE, north + 90 * quarter, 16)}>
          {letter}
        </text>
      ))}
    </svg>
  );
}
