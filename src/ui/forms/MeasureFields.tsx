import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GridKind } from '../../geometry/grid';
import { LENGTH_UNITS, type LengthUnit, type Measure, whyNotAMeasure } from '../../world/measure';

interface Props {
  grid: GridKind;
  /** Its length is NaN while the box is empty. */
  measure: Measure;
  onChange(measure: Measure): void;
}

/** "A cell is [5] [feet]", and on squares what a diagonal counts. */
export function MeasureFields({ grid, measure, onChange }: Props): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const type = ({ value, valueAsNumber }: HTMLInputElement): void => {
    setTyped(value);
    onChange({ ...measure, length: valueAsNumber });
  };
  return (
    <div class="measure-fields">
      <label class="field">
        <span>A cell is</span>
        <input
          type="number"
          step="any"
          min={0}
          value={typed ?? (Number.isNaN(measure.length) ? '' : measure.length)}
          aria-invalid={whyNotAMeasure(measure) !== null}
          onInput={({ currentTarget }) => type(currentTarget)}
          onBlur={() => setTyped(null)}
        />
      </label>
      <select
        aria-label="Unit of length"
        value={measure.unit}
        onChange={({ currentTarget }) => onChange({ ...measure, unit: currentTarget.value as LengthUnit })}
      >
        {LENGTH_UNITS.map((unit) => (
          <option key={unit}>{unit}</option>
        ))}
      </select>
      {grid === 'square' && (
        <label class="field">
          <span>A diagonal is</span>
          <select
            aria-label="A diagonal is"
            value={measure.diagonal}
            onChange={({ currentTarget }) => onChange({ ...measure, diagonal: currentTarget.value === '1' ? 1 : 1.5 })}
          >
            <option value={1}>1 cell</option>
            <option value={1.5}>1.5 cells</option>
          </select>
        </label>
      )}
    </div>
  );
}
