import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Board } from '../../client/board';
import { Sentence } from '../panel/Log';
import '../styles/events.css';

const SHOWN_MS = 5000;
const MORE_MS_A_LETTER = 60;

/** What an event says, over the map, for long enough to read. The log says the same to a screen reader. */
export function SaidLines({ board: { narration } }: { board: Pick<Board, 'narration'> }): JSX.Element | null {
  const lines = narration.lines.value;
  useEffect(() => {
    if (lines.length === 0) return;
    const letters = lines.flatMap(({ says }) => says).join('').length;
    const timer = setTimeout(() => narration.dismiss(), SHOWN_MS + MORE_MS_A_LETTER * letters);
    return () => clearTimeout(timer);
  }, [narration, lines]);
  if (lines.length === 0) return null;
  return (
    <div class="said" aria-hidden="true">
      {lines.map((line) => (line.secret ? <Sentence key={line.id} line={line} /> : <q key={line.id}>{line.says}</q>))}
    </div>
  );
}
