import type { JSX } from 'preact';
import type { BoxRow, BoxTrack } from '../../engine/contract/diagram';

/** In a longer row the boxes are too narrow to write in. */
const MAX_WRITTEN = 7;
const MAX_IN_A_LINE = 15;

const markedIn = ({ boxes }: BoxRow): BoxRow['boxes'] => boxes.filter(({ marked }) => marked);

/** Rows of boxes that are struck off one by one, and the systems that they put at risk. */
export function Boxes({ track: { rows, effect, systems } }: { track: BoxTrack }): JSX.Element {
  const longest = Math.max(1, ...rows.map(({ boxes }) => boxes.length));
  const columns = Math.ceil(longest / Math.ceil(longest / MAX_IN_A_LINE));
  return (
    <div class="boxes" style={{ '--columns': columns }}>
      <header>
        <h3 class="caps">Damage</h3>
        {effect ? <b class="harm">{effect}</b> : <span class="dim">No penalty</span>}
      </header>
      {rows.map((row) => (
        <Row key={row.label} row={row} written={longest <= MAX_WRITTEN} />
      ))}
      {systems.length > 0 && (
        <ul class="systems" aria-label="Systems">
          {[...systems.entries()].map(([place, { name, note, meaning, lost }]) => (
            <li key={place} title={meaning} data-lost={lost}>
              {lost ? <s>{name}</s> : name} <small>{lost ? 'lost' : note}</small>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function Row({ row, written }: { row: BoxRow; written: boolean }): JSX.Element {
  const { label, tone, boxes, end } = row;
  const marked = markedIn(row);
  return (
    <div class="box-row" data-tone={tone} data-reached={marked.length > 0}>
      <span>
        {label} {!written && <b>{(marked.at(-1) ?? boxes[0])?.text}</b>}
      </span>
      <div role="img" aria-label={`${label}: ${marked.length} of ${boxes.length} marked`}>
        {[...boxes.entries()].map(([place, box]) => (
          <i key={place} data-marked={box.marked}>
            {written && box.text}
          </i>
        ))}
      </div>
      <small title={end?.meaning} data-passed={marked.length === boxes.length}>
        {end?.text}
      </small>
    </div>
  );
}
