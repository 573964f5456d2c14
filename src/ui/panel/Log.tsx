import { ChevronDown, ChevronUp, EyeOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type LogLine, RECENT_LOG } from '../../engine/store/log';
import { Arithmetic, RolledPool } from '../parts/Arithmetic';

export const hasDice = ({ sums, pool }: LogLine): boolean => !!(sums?.length || pool);

/** In order, resting on the newest line, with the arithmetic of every roll. */
export function Log({ lines }: { lines: readonly LogLine[] }): JSX.Element {
  const [tall, setTall] = useState(false);
  const label = tall ? 'Show the sheet again' : 'Give the log the whole panel';
  const latestRoll = lines.findLast(hasDice);
  return (
    <section class="log" aria-label="Log" data-tall={tall}>
      <header>
        <h3 class="caps">Log</h3>
        <button
          type="button"
          class="quiet square small"
          aria-label={label}
          title={label}
          onClick={() => setTall(!tall)}
        >
          {tall ? <ChevronDown size={18} /> : <ChevronUp size={18} />}
        </button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div role="log" aria-label="What has happened" tabIndex={0}>
        <ol>
          {lines.slice(-RECENT_LOG).map((line) => (
            <Line key={line.id} line={line} earlier={line !== latestRoll} />
          ))}
        </ol>
      </div>
    </section>
  );
}

export function Sentence({ line: { says, verdict, gmVerdict, secret, round } }: { line: LogLine }): JSX.Element {
  const result = gmVerdict ?? verdict;
  return (
    <p class="sentence">
      <span>
        {secret && <EyeOff size={13} aria-label="Secret" />}
        {says.map((part) => (typeof part === 'string' ? part : <b key={part.name}>{part.name}</b>))}
      </span>
      {result ? <strong class={result.tone}>{result.text}</strong> : round > 0 && <small>Round {round}</small>}
    </p>
  );
}

export function Line({ line, earlier }: { line: LogLine; earlier?: boolean }): JSX.Element {
  return (
    <li data-earlier={earlier}>
      <Sentence line={line} />
      {line.sums?.map((sum, place) => (
        <Arithmetic key={`${line.id} ${place}`} sum={sum} />
      ))}
      {line.pool && <RolledPool pool={line.pool} />}
    </li>
  );
}
