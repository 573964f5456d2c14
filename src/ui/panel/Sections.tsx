import type { JSX } from 'preact';
import type { Section } from '../../engine/diagram';
import type { Unit } from '../../world/unit';

export function Sections({ unit, sections }: { unit: Unit; sections: Section[] }): JSX.Element {
  return (
    <ul class="sections" aria-label={`Hull of ${unit.name}`}>
      {sections.map(({ label, left }) => (
        <li key={label}>
          {label} {left && `${left.value} of ${left.of}`}
        </li>
      ))}
    </ul>
  );
}
