import { capitalised, type Loadout, type PersonRow, signed, type WeaponRow, wordsOf } from '../../kit';
import type { TableView } from '../task';
import type { Gun, Weapon } from './parts';
import { type Person, SKILLS, vigourOf } from './person';
import type { Sheet } from './shape';

const ATTRIBUTES = ['agility', 'might', 'wits'] as const;

function weaponRow({ house }: TableView, weapon: Gun & Partial<Weapon>): WeaponRow {
  const { name, damage, range, accuracy, melee, reflex, group, capital, used, destroyed } = weapon;
  return {
    name,
    damage: `${damage}`,
    range: melee ? 'Melee' : `${range * house.increments} hexes`,
    arc: 'All round',
    note: wordsOf(
      !!group && `Group ${group}`,
      !melee && `Increment ${range}`,
      accuracy !== 0 && `Accuracy ${signed(accuracy)}`,
      reflex && 'Reflex',
      capital && 'Capital',
    ),
    ...((destroyed || used) && { trouble: destroyed ? 'Destroyed' : 'Used this turn' }),
  };
}

const personRow = (person: Person, isAboard: boolean): PersonRow => ({
  name: person.name,
  note: wordsOf(
    isAboard && (person.active ? 'Crew' : 'Passenger'),
    `Vigour ${vigourOf(person)} of ${person.vigour}`.replace('-', '−'),
    `Resilience ${person.resilience}`,
  ),
  skills: [...ATTRIBUTES, ...SKILLS].map((key) => ({ label: capitalised(key), value: `${person[key]}` })),
  weapons: [],
});

export const loadout = (view: TableView, sheet: Sheet): Loadout => ({
  weapons: sheet.weapons.map((weapon) => weaponRow(view, weapon)),
  people: sheet.crew.map((person) => personRow(person, sheet.kind === 'vehicle')),
});
