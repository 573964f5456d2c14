import type { JSX } from 'preact';
import type { Sum, Term } from '../../engine/store/log';
import type { PoolView } from '../../engine/store/symbol-dice';
import { Pool } from './Dice';

/** A figure stays with its sign when the line wraps. */
const figure = (sign: string, text: string | number, label: string): JSX.Element => (
  <span key={label} class="term">
    {sign && <i>{sign}</i>}
    <span class="figure">
      <b>{String(text).replace('-', '−')}</b> {label}
    </span>
  </span>
);

const signOf = ({ value, subtracted }: Term, index: number): string =>
  value < 0 || subtracted ? '−' : index > 0 ? '+' : '';

export function Arithmetic({ sum: { who, terms, total, rolled } }: { sum: Sum }): JSX.Element {
  return (
    <div class="arithmetic">
      {who && <small class="who">{who}</small>}
      {terms.map((term, index) =>
        figure(signOf(term, index), term.faces?.join('+') ?? Math.abs(term.value), term.label),
      )}
      <span class="result">
        {figure('=', total.value, total.label)}
        {rolled !== undefined && <span class="rolled">{figure('', rolled, 'rolled')}</span>}
      </span>
    </div>
  );
}

export function RolledPool({ pool }: { pool: PoolView }): JSX.Element {
  return (
    <div class="rolled-pool">
      <Pool pool={pool} size={24} />
      <small>{pool.reasons.join(' · ')}</small>
    </div>
  );
}
