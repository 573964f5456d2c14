import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { BRUSHES } from '../../client/tools/fog';
import { fogOf } from '../../engine/fog';
import { capitalised } from '../../engine/log';
import { FOG_RANGE, type FogMode } from '../../world/fog';
import '../styles/fog.css';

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

export function FogPanel({ board }: { board: Board }): JSX.Element {
  const { fog: tool } = board.tools;
  const { mode, range } = fogOf(board.link.view);
  const setRange = (input: HTMLInputElement): void => {
    const wanted = Math.min(FOG_RANGE.max, Math.max(FOG_RANGE.min, Math.round(input.valueAsNumber) || range));
    input.valueAsNumber = wanted;
    void tool.change({ kind: 'range', range: wanted });
  };
  return (
    <section class="catalogue fog-panel" aria-label="Fog">
      <Choice legend="Fog" options={MODES} value={mode} onPick={(mode) => tool.change({ kind: 'mode', mode })} />
      <p class="dim">{ABOUT[mode]}</p>
      {mode === 'sight' && (
        <label>
          Range of sight, in {board.cellName}
          <input
            key={range}
            type="number"
            {...FOG_RANGE}
            defaultValue={range}
            onChange={(event) => setRange(event.currentTarget)}
          />
        </label>
      )}
      {mode !== 'off' && (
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
