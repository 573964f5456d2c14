import type { JSX } from 'preact';
import type { Health } from '../../client/health';
import '../styles/health-bar.css';

const ROUGHLY = ['Out', 'Nearly out', 'Badly hurt', 'Hurt', 'Hurt'];

/** A thin bar in quarters, as wide as its parent. It is amber at a half and coral at a quarter. */
export function HealthBar({ health: { left, figures } }: { health: Health }): JSX.Element {
  return (
    <span
      class="health-bar"
      role="img"
      aria-label={figures ?? (left === 1 ? 'Unhurt' : ROUGHLY[Math.ceil(left * 4)])}
      data-state={left <= 0.25 ? 'low' : left <= 0.5 ? 'half' : 'sound'}
      style={{ '--left': `${left * 100}%` }}
    />
  );
}
