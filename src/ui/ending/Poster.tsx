import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import { type Part, partsIn } from '../../client/ending';
import type { Reader } from '../../engine/store/state';
import { plural, wordsOf } from '../../engine/store/words';
import { belongsToPlayers, isNeutral } from '../../world/sides';
import { IconButton } from '../parts/IconButton';
import { PartCard } from './PartCard';
import '../styles/table/poster.css';

/** The last explosion goes on for this long after its event. */
const AFTERMATH_MS = 1500;
const MAX_LARGE = 4;
const CARDS_A_ROW = 6;
const MAX_WIDE_ROWS = 24;
const MAX_ROWS = 30;
const LONG_OUTCOME_LETTERS = 42;

type Props = { board: Pick<Board, 'animation' | 'link' | 'ruleset'> };

/** It changes once the table has gone on to something else, and needs the map. */
const standingOf = (view: Reader): string =>
  JSON.stringify([
    view.all('log').at(-1)?.id,
    view.all('handout'),
    view.all('annotation').length,
    view.all('unit').map(({ pose }) => pose),
  ]);

/** The party over everyone else, where each fits on a line. */
function linesOf(parts: Part[]): Part[][] {
  const sides = [true, false].map((ours) => parts.filter(({ unit }) => belongsToPlayers(unit) === ours));
  if (parts.length > MAX_LARGE && sides.every(({ length }) => length > 0 && length <= CARDS_A_ROW)) return sides;
  const busiest = parts.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, MAX_ROWS);
  return [parts.filter((part) => busiest.includes(part))];
}

/** In a crowd, the party come first, then their enemies, and then whoever did most. */
const weightOf = ({ unit, facts }: Part): number =>
  facts.length + (belongsToPlayers(unit) ? 100 : 0) + (isNeutral(unit) ? 0 : 50);

function Ending({ board }: Props): JSX.Element | null {
  const { view } = board.link;
  const { outcome = '', victor, lasted } = view.fight;
  const isPlaying = board.animation.isPlaying.value;
  const [stage, setStage] = useState<'waiting' | 'up' | 'down'>('waiting');
  const [atTheEnd] = useState(() => standingOf(view));
  const hasGoneOn = standingOf(view) !== atTheEnd || board.link.gestures.of('ping').length > 0;
  useEffect(() => {
    if (hasGoneOn) return setStage('down');
    if (isPlaying || stage !== 'waiting') return;
    const timer = setTimeout(() => setStage('up'), AFTERMATH_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, stage, hasGoneOn]);
  if (stage !== 'up') return null;

  const parts = partsIn(view, board.ruleset);
  const lines = linesOf(parts);
  const size = parts.length <= MAX_LARGE ? 'large' : parts.length <= 2 * CARDS_A_ROW ? 'card' : 'row';
  return (
    <section
      class="poster"
      data-crowded={parts.length > MAX_WIDE_ROWS}
      data-roomy={lines.every(({ length }) => length <= MAX_LARGE)}
      aria-label="How everyone came through"
    >
      <header>
        <p class="caps">{wordsOf(view.scene.name, !!lasted && plural(lasted, 'round'))}</p>
        <h2 data-long={outcome.length > LONG_OUTCOME_LETTERS}>{outcome}</h2>
        {victor !== outcome && <p class="victor">{victor}</p>}
      </header>
      {lines.map((line, index) => (
        <ul key={index}>
          {line.map((part) => (
            <PartCard key={part.unit.id} board={board} part={part} size={size} />
          ))}
        </ul>
      ))}
      {parts.length > MAX_ROWS && <p class="dim">And {parts.length - MAX_ROWS} more</p>}
      <IconButton label="Back to the map" onClick={() => setStage('down')}>
        <X size={18} />
      </IconButton>
    </section>
  );
}

/** The outcome and everyone's part in it, over the whole table screen, until the table goes on. */
export function Poster({ board }: Props): JSX.Element | null {
  const { fight, game } = board.link.view;
  return fight.outcome && !board.link.roomStatus.replaying ? (
    <Ending key={`${game.encounter} ${game.fights}`} board={board} />
  ) : null;
}
