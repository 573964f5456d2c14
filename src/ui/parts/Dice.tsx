import type { JSX } from 'preact';
import {
  type DieSymbol,
  isHostile,
  netOf,
  type PoolView,
  SYMBOL_DICE,
  type SymbolDie,
  symbolsOn,
  wordsFor,
} from '../../engine/store/symbol-dice';
import { capitalised } from '../../engine/store/words';

/** Each outline fills a square from -10 to 10. Triumph is a crown, and despair a skull. */
// biome-ignore format: a table
const SYMBOLS: Record<DieSymbol, string> = {
  S:   'M0-10L2.9-2.9L10 0L2.9 2.9L0 10L-2.9 2.9L-10 0L-2.9-2.9Z',
  A:   'M0-7L9.5 2.5L6 6L0 0L-6 6L-9.5 2.5Z',
  '!': 'M0-10L4.2-2L10-6.5L7.8 3.6H-7.8L-10-6.5L-4.2-2ZM-7.5 5.4H7.5V8.4H-7.5Z',
  F:   'M0-3.2L5.2-8.4L8.4-5.2L3.2 0L8.4 5.2L5.2 8.4L0 3.2L-5.2 8.4L-8.4 5.2L-3.2 0L-8.4-5.2L-5.2-8.4Z',
  T:   'M-8.6-6.4H8.6L0 8.8Z',
  X:   'M-5.4 5.6A8.8 8.6 0 1 1 5.4 5.6V9.6H2.7V6.8H1.3V9.6H-1.3V6.8H-2.7V9.6H-5.4ZM-6.4-1a2.6 2.8 0 1 0 5.2 0a2.6 2.8 0 1 0-5.2 0ZM1.2-1a2.6 2.8 0 1 0 5.2 0a2.6 2.8 0 1 0-5.2 0Z',
};

/** By the number of sides. A die is drawn in a square from -24 to 24. */
const BODIES = {
  6: 'M-19-19H19V19H-19Z',
  8: 'M0-23L23 0L0 23L-23 0Z',
  12: 'M0-22.5L22.6-6.1L14 20.5H-14L-22.6-6.1Z',
};

/** Where the symbols of a face go, by how many there are. */
const PLACES = [[], ['scale(1.12)'], ['translate(-8.3) scale(0.82)', 'translate(8.3) scale(0.82)']];

export function SymbolIcon({ symbol, size }: { symbol: DieSymbol; size: number }): JSX.Element {
  return (
    <svg class="die-symbol" width={size} height={size} viewBox="-10 -10 20 20" aria-hidden="true">
      <path d={SYMBOLS[symbol]} />
    </svg>
  );
}

/** Without a face it has not been rolled, and shows a question mark. */
export function Die({ die, face, size }: { die: SymbolDie; face?: number | undefined; size: number }): JSX.Element {
  const symbols = face === undefined ? undefined : symbolsOn(die, face);
  const shown = symbols ? wordsFor(symbols) : 'not rolled';
  const name = `${capitalised(die)}: ${shown}`;
  return (
    <svg class={`die die-${die}`} width={size} height={size} viewBox="-24 -24 48 48" role="img" aria-label={name}>
      <title>{name}</title>
      <path class="die-body" d={BODIES[SYMBOL_DICE[die].length]} />
      {!symbols && <path class="die-unrolled" d="M-5-4.5A5 4.8 0 1 1 2.6-0.4Q0 1 0 3.4M0 9V9.1" />}
      {symbols?.map((symbol, i) => (
        <path key={i} class="die-symbol" d={SYMBOLS[symbol]} transform={PLACES[symbols.length]?.[i]} />
      ))}
    </svg>
  );
}

export function Pool({ pool: { dice, rolled }, size }: { pool: PoolView; size: number }): JSX.Element {
  const side = (hostile: boolean): JSX.Element[] =>
    dice.flatMap((die, i) =>
      isHostile(die) === hostile ? [<Die key={i} die={die} face={rolled?.faces[i]} size={size} />] : [],
    );
  const [helpful, hostile] = [side(false), side(true)];
  return (
    <div class="dice-pool" style={{ '--die-size': `${size}px` }}>
      <div class="dice-row">
        {helpful}
        {helpful.length > 0 && hostile.length > 0 && <span class="dice-divider" />}
        {hostile}
      </div>
      {rolled && (
        <ul class="dice-net">
          {netOf(rolled.tally).map(({ symbol, words }) => (
            <li key={symbol}>
              <SymbolIcon symbol={symbol} size={Math.max(12, size * 0.38)} />
              {words}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
