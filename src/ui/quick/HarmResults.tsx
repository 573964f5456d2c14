import type { JSX } from 'preact';
import { type HarmPreview, spanInWords } from '../../client/harm-preview';
import type { Unit } from '../../world/unit';
import type { QuickProps } from './item';

type Track = HarmPreview['track'];

/** Such as "24 → 15 of 38". */
function TrackFigures({ track }: { track: Track }): JSX.Element {
  const { left, after, note, label } = track ?? {};
  if (!left) return <span class="dim">{note}</span>;
  return (
    <span class="track-figures" title={label}>
      {after && `${left.value} → `}
      <b>{after ? spanInWords(after) : left.value}</b> of {left.of}
    </span>
  );
}

export function HarmHeader({ board, units, track: previewed }: QuickProps & { track?: Track }): JSX.Element {
  const [unit] = units;
  if (!unit || units.length > 1) return <h2>{units.length} units</h2>;
  const { tracks } = board.ruleset.card(board.link.view, unit);
  const track = previewed ?? (tracks[0] ? { ...tracks[0], after: null } : null);
  const { left, after } = track ?? {};
  const ends = left ? [left.value, after?.least ?? left.value, after?.most ?? left.value] : [];
  const share = (value: number): string => `${(100 * value) / (left?.of || 1)}%`;
  return (
    <header>
      <h2>{unit.name}</h2>
      <TrackFigures track={track} />
      {left && (
        <div
          class="harm-bar"
          data-heals={Math.max(...ends) > left.value}
          style={{ '--kept': share(Math.min(...ends)), '--changed': share(Math.max(...ends)) }}
        />
      )}
    </header>
  );
}

interface Props {
  results: (HarmPreview & { unit: Unit })[];
  heals: boolean;
  /** How many units there are, previewed or not. */
  of: number;
}

export function HarmResults({ results, heals, of }: Props): JSX.Element {
  return (
    <>
      {results.map(({ unit, sum, result, track, next }) => (
        <div key={unit.id}>
          {of > 1 && (
            <p class="harm-unit">
              <b>{unit.name}</b> <TrackFigures track={track} />
            </p>
          )}
          <p>
            {sum && `${sum} = `}
            <b class={heals ? 'good' : 'harm'}>{result}</b>
          </p>
          {next && <p class="risk">{next}</p>}
        </div>
      ))}
      {results.length > 0 && of > results.length && <p>And {of - results.length} more</p>}
    </>
  );
}
