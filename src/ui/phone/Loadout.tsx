import type { JSX } from 'preact';
import type { PersonRow, Loadout as Rows, WeaponRow } from '../../engine/contract/card';
import '../styles/player/loadout.css';

/** A unit's weapons and its people. One person's skills are open, and those of a crew unfold. */
export function Loadout({ loadout: { weapons, people } }: { loadout: Rows }): JSX.Element {
  const [only] = people.length === 1 ? people : [];
  const arms = [...weapons, ...(only?.weapons ?? [])];
  return (
    <>
      {arms.length > 0 && (
        <section class="loadout" aria-label="Weapons">
          <h3 class="caps">Weapons</h3>
          <Weapons rows={arms} />
        </section>
      )}
      {people.length > 0 && (
        <section class="loadout" aria-label="Crew and skills">
          <h3 class="caps">{only ? 'Skills' : 'Crew and skills'}</h3>
          {[...people.entries()].map(([place, person]) => (
            <Person key={place} person={only ? { ...only, weapons: [] } : person} open={!!only} />
          ))}
        </section>
      )}
    </>
  );
}

function Weapons({ rows }: { rows: WeaponRow[] }): JSX.Element {
  return (
    <ul class="weapons">
      {[...rows.entries()].map(([place, { name, damage, range, arc, note, ammunition, trouble }]) => (
        <li key={place} aria-label={name}>
          <p>
            <b>{name}</b> {trouble && <strong class="risk">{trouble}</strong>} <small>{note}</small>
          </p>
          <Figures
            figures={[
              { label: 'Damage', value: damage },
              { label: 'Range', value: range },
              { label: 'Arc', value: arc },
              ...(ammunition ? [{ label: 'Ammunition', value: `${ammunition.value} of ${ammunition.of}` }] : []),
            ]}
          />
        </li>
      ))}
    </ul>
  );
}

function Person({ person: { name, note, skills, weapons }, open }: { person: PersonRow; open: boolean }): JSX.Element {
  return (
    <details open={open}>
      <summary>
        <b>{name}</b> <small>{note}</small>
      </summary>
      <Figures figures={skills} />
      {weapons.length > 0 && <Weapons rows={weapons} />}
    </details>
  );
}

function Figures({ figures }: { figures: PersonRow['skills'] }): JSX.Element {
  return (
    <dl>
      {figures.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
