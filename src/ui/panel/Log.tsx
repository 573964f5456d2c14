import { EyeOff } from 'lucide-preact';
import { Fragment, type JSX } from 'preact';
import { type LogLine, RECENT_LOG, type Sum, type Term } from '../../engine/log';

/** Newest first, with the arithmetic of every roll. */
export function Log({ lines }: { lines: readonly LogLine[] }): JSX.Element {
  const shown = lines.slice(-RECENT_LOG).reverse();
  return (
    <section class="log" aria-label="Log">
      <h3 class="caps">Log</h3>
      <ol aria-live="polite" aria-label="What has happened, newest first">
        {shown.map((line) => (
          <Line key={line.id} line={line} />
        ))}
      </ol>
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
