import { ChevronDown, ChevronUp, EyeOff } from 'lucide-preact';
import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type LogLine, RECENT_LOG, type Sum, type Term } from '../../engine/log';

/** In order, resting on the newest line, with the arithmetic of every roll. */
export function Log({ lines }: { lines: readonly LogLine[] }): JSX.Element {
  const [tall, setTall] = useState(false);
  const label = tall ? 'Show the sheet again' : 'Give the log the whole panel';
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
      <div role="log" aria-label="What has happened">
        <ol>
          {lines.slice(-RECENT_LOG).map((line) => (
            <Line key={line.id} line={line} />
          ))}
        </ol>
      </div>
    </section>
  );
}

function Line({ line: { says, verdict, gmVerdict, sums = [], secret, round } }: { line: LogLine }): JSX.Element {
  const result = gmVerdict ?? verdict;
  return (
    <li>
      <p>
        <span>
          {secret && <EyeOff size={13} aria-label="Secret" />}
          {says.map((part) => (typeof part === 'string' ? part : <b key={part.name}>{part.name}</b>))}
        </span>
        {result ? <strong class={result.tone}>{result.text}</strong> : round > 0 && <small>Round {round}</small>}
      </p>
      {sums.map((sum) => (
        <Arithmetic key={sum.total.label} sum={sum} />
      ))}
    </li>
  );
}

const figure = (text: string | number, label: string): JSX.Element => (
  <span class="figure">
    <b>{String(text).replace('-', '−')}</b> {label}
  </span>
);

const sizeOf = ({ faces, value }: Term): string | number => faces?.join(' + ') ?? Math.abs(value);

function Arithmetic({ sum: { terms, total, rolled } }: { sum: Sum }): JSX.Element {
  return (
    <div class="arithmetic">
      {terms.map((term, index) => (
        <Fragment key={term.label}>
          {index > 0 && <i>{term.value < 0 || term.subtracted ? '−' : '+'}</i>}
          {figure(sizeOf(term), term.label)}
        </Fragment>
      ))}
      <i>=</i>
      {figure(total.value, total.label)}
      {rolled !== undefined && <span class="rolled">{figure(rolled, 'rolled')}</span>}
    </div>
  );
}
