import type { JSX } from 'preact';
import type { Section } from '../../engine/contract/diagram';
import { capitalised } from '../../engine/store/words';
import { UNIT_COLOURS } from '../../render/palette';
import type { Unit } from '../../world/unit';

/** The hull, cut into its segments. Each drains as it loses Hull Points. */
export function Sections({ unit, sections }: { unit: Unit; sections: Section[] }): JSX.Element {
  const columns = sections.length === 4 ? 2 : Math.min(3, sections.length);
  return (
    <ul
      class="sections"
      aria-label={`Hull of ${unit.name}`}
      style={{ '--columns': columns, '--paint': UNIT_COLOURS[unit.colour] }}
    >
      {sections.map((section) => (
        <Plate key={section.label} section={section} />
      ))}
    </ul>
  );
}

function Plate({ section: { label, note, left, damaged, lost, contents } }: { section: Section }): JSX.Element {
  const state = lost ? 'lost' : damaged ? 'damaged' : 'whole';
  return (
    <li aria-label={`Segment ${label}`} data-state={state}>
      <header>
        <b class="section-label">{label}</b>
        <span class="section-faces" title={`Hit on a d6 of ${note}`}>
          on {note}
        </span>
        {left && !lost ? (
          <span class="section-left">
            <b>{left.value}</b>/{left.of}
          </span>
        ) : (
          <span class="section-left">{state === 'damaged' ? 'Hit' : capitalised(state)}</span>
        )}
      </header>
      {left && <div class="section-bar" style={{ '--left': `${(100 * left.value) / left.of}%` }} />}
      <ol>
        {[...contents.entries()].map(([slot, part]) => (
          <li key={slot} class={part.tone} title={`${part.name}: slot ${slot + 1} for a critical`}>
            {part.lost ? <s>{part.name}</s> : part.name}
          </li>
        ))}
      </ol>
    </li>
  );
}
