import type { JSX } from 'preact';
import type { BoxRow } from '../../engine/diagram';

export function Boxes({ rows }: { rows: BoxRow[] }): JSX.Element {
  return (
    <div class="boxes">
      {rows.map(({ label, boxes }) => (
        <p key={label}>
          {label}: {boxes.filter(({ marked }) => marked).length} of {boxes.length}
        </p>
      ))}
    </div>
  );
}
