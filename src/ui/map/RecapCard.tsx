import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Board } from '../../client/board';
import { hasDice, Line, Sentence } from '../panel/Log';

const SHOWN_MS = 4000;
const SHOWN_WITH_DICE_MS = 12_000;
const MORE_MS_A_LINE = 1500;

/** What has just come of an attack or a crash, over the map. The log says the same to a screen reader. */
export function RecapCard({
  board: { recap, selection, animation },
  maxLines,
  withDice,
}: {
  board: Pick<Board, 'animation' | 'recap' | 'selection'>;
  maxLines: number;
  /** For a screen with no log: the last roll's arithmetic is shown, and it all stays longer. */
  withDice?: boolean;
}): JSX.Element | null {
  const lines = recap.lines.value;
  const playing = animation.moment.value.impactAhead;
  const movedOn = selection.chosen.value !== null;
  useEffect(() => {
    if (lines.length === 0 || playing) return;
    const ms = (withDice ? SHOWN_WITH_DICE_MS : SHOWN_MS) + MORE_MS_A_LINE * Math.min(maxLines, lines.length);
    const timer = setTimeout(() => recap.dismiss(), ms);
    return () => clearTimeout(timer);
  }, [recap, lines, playing, maxLines, withDice]);
  if (lines.length === 0 || playing || movedOn) return null;
  const roll = withDice && lines.findLast(hasDice);
  return (
    <div class="recap" aria-hidden={!withDice}>
      {lines.length > maxLines && <small>{lines.length - maxLines} earlier in the log</small>}
      {lines.slice(-maxLines).map((line) =>
        line === roll ? (
          <ul key={line.id}>
            <Line line={line} />
          </ul>
        ) : (
          <Sentence key={line.id} line={line} />
        ),
      )}
    </div>
  );
}
