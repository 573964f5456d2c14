import type { JSX } from 'preact';
import { EXTRA_KINDS, EXTRA_NAMES } from '../../road-tiles/extras';
import {
  dieOf,
  firstFaceOf,
  MAX_DIE,
  MAX_PINS,
  MAX_ROWS,
  type Pin,
  type RoadDesign,
  type Row,
} from '../../road-tiles/road-rules';
import type { TableName } from '../../road-tiles/shapes';
import { MAX_ROUTE_TILES } from '../../world/lands/land';
import { remarkOn } from './ShapeDialog';
import { Count, ShapeRows } from './ShapeRows';

// The pages of the road's dialog.

interface Props<Value> {
  value: Value;
  onChange(value: Value): void;
}

const LEAVING: Record<TableName, string> = {
  highway: 'by a highway',
  slip: 'by a slip-road',
  'off-road': 'across country',
};

export function TableRows({ from, value: rows, onChange }: Props<Row[]> & { from: TableName }): JSX.Element {
  const die = dieOf(rows);
  const facesOf = ({ weight }: Row, index: number): string => {
    const first = firstFaceOf(rows, index);
    return weight > 1 ? `${first}–${first + weight - 1}` : weight === 1 ? String(first) : '';
  };
  return (
    <>
      <p class="dim">
        For leaving a tile {LEAVING[from]}.{' '}
        {rows.length > 1 && (
          <>
            The weights add up to a <b>d{die}</b>.
          </>
        )}
        {rows.length === 1 && 'With one row, nothing is rolled.'}
      </p>
      <ShapeRows
        noun="row"
        from={from}
        items={rows}
        most={MAX_ROWS}
        newItem={(shape) => ({ shape, weight: 1 })}
        remarkOn={({ shape }) => remarkOn(shape)}
        before={(row, index) => <span class="road-faces">{facesOf(row, index)}</span>}
        after={(row, index) => (
          <>
            <span class="dim">Weight</span>
            <Count
              label={`Weight of row ${index + 1}`}
              value={row.weight}
              most={MAX_DIE}
              onChange={(weight) => onChange(rows.with(index, { ...row, weight }))}
            />
            <span class="road-chance" style={{ '--share': row.weight / (die || 1) }}>
              {Math.round((100 * row.weight) / (die || 1))}%
            </span>
          </>
        )}
        onChange={onChange}
      />
    </>
  );
}

interface PinProps extends Props<Pin[]> {
  /** The furthest tile that anyone is on. */
  reached: number;
  /** Why a pin on a tile will not be laid, if it will not. */
  whyIdle(tile: number): string;
}

export function PinRows({ value: pins, reached, whyIdle, onChange }: PinProps): JSX.Element {
  return (
    <>
      <p class="dim">
        A pinned tile is laid with no roll when the road first gets that far. It fits the road that comes in, and off
        the road it brings a highway with it.
      </p>
      <ShapeRows
        noun="pin"
        from="highway"
        items={pins}
        most={MAX_PINS}
        newItem={(shape) => ({ shape, tile: Math.max(reached, ...pins.map(({ tile }) => tile)) + 1 })}
        remarkOn={({ tile }) => (tile > 0 ? whyIdle(tile) : '')}
        before={(pin, index) => (
          <span class="road-tile-number">
            <span class="dim">Tile</span>
            <Count
              label={`Tile of pin ${index + 1}`}
              value={pin.tile}
              most={MAX_ROUTE_TILES}
              onChange={(tile) => onChange(pins.with(index, { ...pin, tile }))}
            />
          </span>
        )}
        onChange={onChange}
      />
    </>
  );
}

const CAUSES = { threat: 'A Threat may add', advantage: 'An Advantage may add' } as const;

export function Extras({ value, onChange }: Props<RoadDesign['extras']>): JSX.Element {
  return (
    <>
      <p class="dim">
        Each net Threat or Advantage on a terrain check adds one thing to the tile. They are proposed in turn, and a
        Threat’s bad ground only where it suits the land.
      </p>
      <div class="road-extras">
        {(['threat', 'advantage'] as const).map((cause) => (
          <fieldset key={cause}>
            <legend class="caps">{CAUSES[cause]}</legend>
            {EXTRA_KINDS.map((kind) => (
              <label key={kind}>
                <input
                  type="checkbox"
                  checked={value[cause].includes(kind)}
                  onChange={({ currentTarget: { checked } }) => {
                    const others = value[cause].filter((each) => each !== kind);
                    onChange({ ...value, [cause]: checked ? [...others, kind] : others });
                  }}
                />
                {EXTRA_NAMES[kind]}
              </label>
            ))}
          </fieldset>
        ))}
      </div>
    </>
  );
}
