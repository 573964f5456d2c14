import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { partsIn } from '../../client/ending';
import { mayPlay } from '../../engine/store/seat';
import { PartCard } from './PartCard';

/** Everyone's part in the last fight, as a list, with a player's own units first. */
export function Parts({ board }: { board: Pick<Board, 'link' | 'ruleset'> }): JSX.Element {
  const { view, seat } = board.link;
  const parts = partsIn(view, board.ruleset).toSorted(
    (a, b) => Number(mayPlay(seat, b.unit)) - Number(mayPlay(seat, a.unit)),
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <ul class="parts" aria-label="How everyone came through" tabIndex={0}>
      {parts.map((part) => (
        <PartCard key={part.unit.id} board={board} part={part} size="row" />
      ))}
    </ul>
  );
}
