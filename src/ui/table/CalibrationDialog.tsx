import type { Signal } from '@preact/signals';
import type { JSX, TargetedEvent } from 'preact';
import { useState } from 'preact/hooks';
import { CARD_INCHES, type Calibration, fromDiagonal } from '../../client/camera/calibration';
import { Dialog } from '../parts/Dialog';

const CARD_ASPECT = 85.6 / 53.98;
/** In CSS pixels to the inch: from a wall-sized projection to a small laptop. */
const [COARSEST, FINEST] = [8, 220];

/** Tells this screen how large it is, so that its cells match the miniatures. */
export function CalibrationDialog({
  calibration,
  onClose,
}: {
  calibration: Signal<Calibration | null>;
  onClose(): void;
}): JSX.Element {
  const [draft, setDraft] = useState(calibration.value ?? { devicePixelsAnInch: 60 * devicePixelRatio, cellInches: 1 });
  const pixelsAnInch = draft.devicePixelsAnInch / devicePixelRatio;
  const whenValid =
    (change: (value: number) => Partial<Calibration>) =>
    ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void => {
      if (input.value && input.validity.valid) setDraft({ ...draft, ...change(input.valueAsNumber) });
    };
  const finish = (value: Calibration | null): void => {
    calibration.value = value;
    onClose();
  };
  return (
    <Dialog wide title="Match the miniatures" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          finish(draft);
        }}
      >
        <div class="fields">
          <label class="field">
            <span>A cell, in inches</span>
            <input
              type="number"
              required
              min={0.25}
              max={4}
              step="any"
              defaultValue={draft.cellInches}
              onInput={whenValid((cellInches) => ({ cellInches }))}
            />
          </label>
          <label class="field">
            <span>Diagonal, in inches</span>
            <input
              type="number"
              min={7}
              max={300}
              step="any"
              onInput={whenValid((inches) => ({ devicePixelsAnInch: fromDiagonal(inches, screen, devicePixelRatio) }))}
            />
          </label>
        </div>
        <label class="field">
          <span>Or lay a bank card on the outline, and slide until they match</span>
          <input
            type="range"
            min={COARSEST}
            max={FINEST}
            step={0.1}
            value={pixelsAnInch}
            onInput={whenValid((pixels) => ({ devicePixelsAnInch: pixels * devicePixelRatio }))}
          />
        </label>
        <div class="bank-card" style={{ width: `${CARD_INCHES * pixelsAnInch}px`, aspectRatio: CARD_ASPECT }} />
        <footer>
          <span class="dim">{draft.devicePixelsAnInch.toFixed(1)} pixels to the inch</span>
          <button type="button" onClick={() => finish(null)}>
            Zoom freely
          </button>
          <button type="submit" class="primary">
            Use this size
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
