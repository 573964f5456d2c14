import type { JSX } from 'preact';
import { type Caught, nameCaught } from '../../client/planning/caught';
import { Warning } from '../parts/Warning';

/** Everyone in the area of an attack. It is a warning if any of them is no enemy. */
export function CaughtList({ caught }: { caught: readonly Caught[] }): JSX.Element | null {
  if (caught.length === 0) return null;
  const names = caught.map((each, place) => (
    <span key={each.unit.id}>
      {place > 0 && ', '}
      {each.role ? <b>{nameCaught(each)}</b> : nameCaught(each)}
    </span>
  ));
  return (
    <div class="caught" role="note" aria-label="In the area">
      {caught.some(({ role }) => role) ? <Warning>Catches {names}</Warning> : <p class="dim">Catches {names}</p>}
    </div>
  );
}
