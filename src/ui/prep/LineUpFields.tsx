import type { JSX, TargetedEvent } from 'preact';
import { useState } from 'preact/hooks';
import type { LiningUp } from '../../client/lining-up';
import { plural } from '../../engine/store/words';
import type { GridKind } from '../../geometry/grid';
import { countIn } from '../../world/pictures/line-up';

/** It reports each keystroke, and shows `value` whenever it is not being typed in. */
function Count({ label, value, onType }: { label: string; value: number; onType(cells: number): void }): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const type = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    setTyped(currentTarget.value);
    onType(Number(currentTarget.value));
  };
  const shown = typed ?? (value > 0 ? Number(value.toFixed(2)) : '');
  return (
    <label class="field">
      <span>{label}</span>
      <input type="number" step="any" min={1} value={shown} onInput={type} onBlur={() => setTyped(null)} />
    </label>
  );
}

function adviceOf({ marks, upload: { plan } }: LiningUp, grid: GridKind): string {
  const [one, two] =
    grid === 'square'
      ? ['corner', 'two neighbouring corners of a square']
      : ['centre', 'the centres of two neighbouring hexes'];
  if (marks.value.length === 2) return `For a closer fit, drag a mark to a far ${one}.`;
  if (marks.value.length === 1) return `Now click the next ${one} along.`;
  return plan && grid === 'square'
    ? 'The file gives its own grid. To change it, type the cells or click two corners.'
    : `Type the cells, or zoom in and click ${two}.`;
}

export function LineUpFields({ lining, grid }: { lining: LiningUp; grid: GridKind }): JSX.Element {
  const box = lining.boxOn(grid);
  const marks = lining.marks.value.length;
  return (
    <>
      <div class="fields">
        <Count label="Cells across" value={countIn(grid, box, 'x')} onType={(cells) => lining.type('x', cells)} />
        <Count label="Cells down" value={countIn(grid, box, 'y')} onType={(cells) => lining.type('y', cells)} />
        {marks === 2 && (
          <Count
            label="Cells between marks"
            value={lining.steps.value}
            onType={(cells) => {
              lining.steps.value = cells;
            }}
          />
        )}
        {marks > 0 && (
          <button type="button" class="beside-field" onClick={() => lining.clearMarks()}>
            Clear the marks
          </button>
        )}
      </div>
      <p class="good" aria-live="polite">
        {adviceOf(lining, grid)}
      </p>
    </>
  );
}

/** What the file holds. */
export function contentsOf({ upload: { picture, plan, note } }: LiningUp): string {
  const size = picture && `${picture.pixels.join(' × ')} pixels`;
  const walls =
    plan && `${plural(plan.walls.length, 'wall')} (thin lines), ${plural(plan.portals.length, 'opening')} (thick)`;
  const lights = plan?.lights && plural(plan.lights.length, 'light');
  const faulty = plan?.faultyLights && `${plural(plan.faultyLights, 'faulty light')} left out`;
  return [size, walls, lights, faulty, note].filter(Boolean).join(' · ');
}
