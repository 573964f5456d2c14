import { ChevronDown, ChevronUp, EyeOff, Undo2 } from 'lucide-preact';
import { Fragment, type JSX, type TargetedKeyboardEvent } from 'preact';
import { useState } from 'preact/hooks';
import { type LogLine, RECENT_LOG } from '../../engine/store/log';
import { Arithmetic, RolledPool } from '../parts/Arithmetic';

export const hasDice = ({ sums, pool }: LogLine): boolean => !!(sums?.length || pool);

/** The latest step, where it wrote in the log. */
export interface Undoable {
  /** The id of its last line. */
  line: string;
  label: string;
  undo(): unknown;
}

interface Props {
  lines: readonly LogLine[];
  undoable?: Undoable;
  /** What the GM can do about a line. */
  buttonsFor?(line: LogLine): JSX.Element;
}

/** In order, resting on the newest line. Each event is one line, which unfolds to all its words and its arithmetic. */
export function Log({ lines, undoable, buttonsFor }: Props): JSX.Element {
  const [tall, setTall] = useState(false);
  const label = tall ? 'Show the sheet again' : 'Give the log the whole panel';
  const recent = lines.slice(-RECENT_LOG);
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
      <div role="log" aria-label="What has happened" onKeyDown={stepAlong}>
        <ol>
          {recent.map((line, place) => (
            <Fragment key={line.id}>
              {opensRound(line, recent[place - 1]) && (
                <li class="log-round">
                  <h4>{line.round > 0 ? `Round ${line.round}` : 'Between fights'}</h4>
                </li>
              )}
              <FoldedLine
                line={line}
                buttons={line.harms && buttonsFor?.(line)}
                isLast={place === recent.length - 1}
                undoable={undoable?.line === line.id ? undoable : undefined}
              />
            </Fragment>
          ))}
        </ol>
      </div>
    </section>
  );
}

const opensRound = ({ round, encounter }: LogLine, before?: LogLine): boolean =>
  round !== (before?.round ?? 0) || (round > 0 && encounter !== before?.encounter);

const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

/** Tab stops only at the newest line, and these keys go to the others. None of them reaches the map. */
function stepAlong(event: TargetedKeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (step || event.key === 'Enter' || event.key === ' ') event.stopPropagation();
  if (!step) return;
  event.preventDefault();
  const lines = [...event.currentTarget.querySelectorAll('summary')];
  const from = lines.findIndex((line) => line.closest('li')?.contains(document.activeElement));
  lines[Math.max(0, Math.min(lines.length - 1, from + step))]?.focus();
}

interface LineProps {
  line: LogLine;
  isLast: boolean;
  undoable?: Undoable;
  buttons?: JSX.Element;
}

function FoldedLine({ line, isLast, undoable, buttons }: LineProps): JSX.Element {
  return (
    <li class="log-line">
      <details onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}>
        <summary class="sentence" tabIndex={isLast ? 0 : -1}>
          <Words line={line} />
          {!line.verdict && !line.gmVerdict && <Total line={line} />}
        </summary>
        <Workings line={line} />
      </details>
      {buttons}
      {undoable && (
        <button
          type="button"
          class="quiet square"
          aria-label={`Take back: ${undoable.label}`}
          title={`Undo: ${undoable.label}`}
          data-once
          onClick={undoable.undo}
        >
          <Undo2 size={15} />
        </button>
      )}
    </li>
  );
}

function Words({ line: { says, verdict, gmVerdict, secret, said } }: { line: LogLine }): JSX.Element {
  const result = gmVerdict ?? verdict;
  const words = says.map((part) => (typeof part === 'string' ? part : <b key={part.name}>{part.name}</b>));
  return (
    <>
      <span>
        {secret && <EyeOff size={13} aria-label="Secret" />}
        {said && !secret ? <q>{words}</q> : words}
      </span>
      {result && <strong class={result.tone}>{result.text}</strong>}
    </>
  );
}

/** A line with no verdict, such as a roll for initiative, has its one sum for a result. */
function Total({ line: { sums = [] } }: { line: LogLine }): JSX.Element | null {
  const [sum, ...others] = sums;
  if (!sum || others.length > 0 || sum.rolled !== undefined) return null;
  return <strong class="plain">{String(sum.total.value).replace('-', '−')}</strong>;
}

function Workings({ line: { id, sums, pool } }: { line: LogLine }): JSX.Element {
  return (
    <>
      {sums?.map((sum, place) => (
        <Arithmetic key={`${id} ${place}`} sum={sum} />
      ))}
      {pool && <RolledPool pool={pool} />}
    </>
  );
}

export function Sentence({ line }: { line: LogLine }): JSX.Element {
  return (
    <p class="sentence">
      <Words line={line} />
      {!line.verdict && !line.gmVerdict && line.round > 0 && <small>Round {line.round}</small>}
    </p>
  );
}

export function Line({ line }: { line: LogLine }): JSX.Element {
  return (
    <li>
      <Sentence line={line} />
      <Workings line={line} />
    </li>
  );
}
