import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { GmBoard } from '../../client/gm-board';
import { BRUSHES } from '../../client/tools/fog';
import { capitalised } from '../../engine/store/words';
import { fogOf } from '../../engine/visibility/fog';
import { FOG_RANGE, type FogMode } from '../../world/fog';
import '../styles/gm/fog.css';

const MODES: [string, FogMode][] = [
  ['Off', 'off'],
  ['Painted', 'painted'],
  ['Line of sight', 'sight'],
];

const ABOUT: Record<FogMode, string> = {
  off: 'Players see the whole map, and every unit that you have not hidden.',
  painted: 'Players see the ground that you reveal, and whoever stands on it.',
  sight: 'Players see what the party sees. Explored ground stays, dimmed and without enemies.',
};

const STROKES: [string, boolean][] = [
  ['Reveal', true],
  ['Cover', false],
];

const SIZES = Object.entries(BRUSHES).map(([name, radius]): [string, number] => [capitalised(name), radius]);

interface ChoiceProps<Value> {
  legend: string;
  options: [label: string, Value][];
  value: Value;
  onPick(value: Value): unknown;
}

function Choice<Value>({ legend, options, value, onPick }: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset class="segmented">
      <legend>{legend}</legend>
      {options.map(([label, each]) => (
        <button key={label} type="button" aria-pressed={each === value} onClick={() => onPick(each)}>
          {label}
        </button>
      ))}
    </fieldset>
  );
}

export function FogPanel({ board }: { board: Pick<GmBoard, 'distances' | 'link' | 'tools'> }): JSX.Element {
  const { fog: tool } = board.tools;
  const { unit, figure, cellsIn } = board.distances;
  const { mode, range } = fogOf(board.link.view);
  // What the party has once seen cannot be taken back, so line of sight begins only when its range is settled.
  const [starting, setStarting] = useState(false);
  const shown = starting ? 'sight' : mode;
  const rangeField = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (starting) rangeField.current?.select();
  }, [starting]);
  const pick = (picked: FogMode): void => {
    const waits = picked === 'sight' && mode !== 'sight';
    setStarting(waits);
    if (!waits) void tool.change({ kind: 'mode', mode: picked });
  };
  const typedRange = (): number => {
    const input = rangeField.current as HTMLInputElement;
    const typed = input.valueAsNumber ? Math.round(cellsIn(input.valueAsNumber)) : range;
    const cells = Math.min(FOG_RANGE.max, Math.max(FOG_RANGE.min, typed));
    input.valueAsNumber = figure(cells);
    return cells;
  };
  const start = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!starting) return;
    await tool.change({ kind: 'mode', mode: 'sight', range: typedRange() });
    setStarting(false);
  };
  return (
    <section class="catalogue fog-panel" aria-label="Fog">
      <Choice legend="Fog" options={MODES} value={shown} onPick={pick} />
      <p class="dim">{ABOUT[shown]}</p>
      {shown === 'sight' && (
        <form onSubmit={start} noValidate>
          <label>
            Range of sight, in {unit}
            <input
              key={figure(range)}
              ref={rangeField}
              type="number"
              min={figure(FOG_RANGE.min)}
              max={figure(FOG_RANGE.max)}
              step={figure(1)}
              defaultValue={figure(range)}
              onChange={() => starting || tool.change({ kind: 'range', range: typedRange() })}
            />
          </label>
          {starting && (
            <button type="submit" class="primary">
              Turn on line of sight
            </button>
          )}
        </form>
      )}
      {mode !== 'off' && !starting && (
        <>
          <Choice
            legend="Brush"
            options={STROKES}
            value={tool.reveal.value}
            onPick={(reveal) => {
              tool.reveal.value = reveal;
            }}
          />
          <Choice
            legend="Size"
            options={SIZES}
            value={tool.radius.value}
            onPick={(radius) => {
              tool.radius.value = radius;
            }}
          />
          <footer>
            {STROKES.map(([verb, reveal]) => (
              <button key={verb} type="button" class="small" onClick={() => tool.change({ kind: 'all', reveal })}>
                {verb} all
              </button>
            ))}
          </footer>
        </>
      )}
    </section>
  );
}
