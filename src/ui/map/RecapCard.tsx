import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Board } from '../../client/board';
import { Sentence } from '../panel/Log';

const SHOWN_MS = 4000;
const MORE_MS_A_LINE = 1500;

/** What has just come of an attack or a crash, over the map. The log says the same to a screen reader. */
export function RecapCard({
  board: { recap, selection, animation },
  maxLines,
}: {
  board: Pick<Board, 'animation' | 'recap' | 'selection'>;
  maxLines: number;
}): JSX.Element | null {
  const lines = recap.lines.value;
  const playing = animation.moment.value.impactAhead;
  const movedOn = selection.chosen.value !== null;
  useEffect(() => {
    if (lines.length === 0 || playing) return;
    const timer = setTimeout(() => recap.dismiss(), SHOWN_MS + MORE_MS_A_LINE * Math.min(maxLines, lines.length));
    return () => clearTimeout(timer);
  }, [recap, lines, playing, maxLines]);
  if (lines.length === 0 || playing || movedOn) return null;
  return (
    <div class="recap" aria-hidden="true">
      {lines.length > maxLines && <small>{lines.length - maxLines} earlier in the log</small>}
      {lines.slice(-maxLines).map((line) => (
        <Sentence key={line.id} line={line} />
      ))}
    </div>
  );
}
