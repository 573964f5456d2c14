import { capitalised, type Loadout, type PersonRow, type WeaponRow, wordsOf } from '../kit';
import { FRONT_ARC } from './attack/aim';
import { roleOf } from './crew';
import { type Mount, type Person, type Sheet, SKILLS, type Weapon } from './sheet';
import type { TableView } from './task';

const weaponRow = ({
  name,
  damage,
  range,
  penetration,
  spread,
  seat,
  arc,
  lost,
}: Weapon & Partial<Mount>): WeaponRow => ({
  name,
  damage: `${damage} + SL`,
  range: capitalised(range),
  arc: arc === 'front' ? `${FRONT_ARC}° front` : 'All round',
  note: wordsOf(!!seat && `Seat ${seat}`, penetration > 0 && `Penetrating ${penetration}`, spread && 'Spread'),
  ...(lost && { trouble: 'Wrecked' }),
});

function personRow(person: Person, isAboard: boolean): PersonRow {
  const { name, wounds, taken, skills, perception, agility, weapons } = person;
  return {
    name,
    note: wordsOf(isAboard && roleOf(person), `${Math.max(0, wounds - taken)} of ${wounds} Wounds`),
    skills: [
      ...SKILLS.map((skill) => ({ label: capitalised(skill), value: `${skills[skill]}` })),
      { label: 'Perception Bonus', value: `${perception}` },
      { label: 'Agility Bonus', value: `${agility}` },
    ],
    weapons: weapons.map(weaponRow),
  };
}

export const loadout = (_: TableView, sheet: Sheet): Loadout => ({
  weapons: sheet.kind === 'vehicle' ? sheet.mounts.map(weaponRow) : [],
  people: sheet.crew.map((person) => personRow(person, sheet.kind === 'vehicle')),
});
