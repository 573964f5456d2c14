import { capitalised, type Loadout, type PersonRow, signed, type WeaponRow, wordsOf } from '../../kit';
import { mountOf } from '../public-sheet';
import type { Sheet, Vehicle } from '../sheet';
import { CHARACTERISTICS, type Person, postsOf, SKILLS, UNTRAINED } from '../sheet/person';
import { type Hardpoint, mountedWeapon, type Weapon } from '../sheet/weapon';
import type { TableView } from '../task';

function weaponRow(weapon: Weapon): WeaponRow {
  const { name, dice, bonus, penetration, range, semi, full, clip, loaded, reloading, blast } = weapon;
  return {
    name,
    damage: `${dice}d10${bonus === 0 ? '' : signed(bonus)}`,
    range: weapon.class === 'melee' ? 'Melee' : `${range} m`,
    arc: 'All round',
    note: wordsOf(
      penetration > 0 && `Pen ${penetration}`,
      semi > 0 && `Semi ${semi}`,
      full > 0 && `Full ${full}`,
      blast > 0 && `Blast ${blast} m`,
      weapon.cone && 'Cone',
      weapon.twinLinked && 'Twin-Linked',
      weapon.storm && 'Storm',
    ),
    ...(clip > 0 && { ammunition: { value: loaded, of: clip } }),
    ...(clip > 0 && loaded === 0 && { trouble: reloading > 0 ? 'Reloading' : 'Empty' }),
  };
}

function mountedRow({ house: { arcs } }: TableView, vehicle: Vehicle, hardpoint: Hardpoint): WeaponRow {
  const { mounting, facing, locked } = mountOf(vehicle, hardpoint);
  const width = mounting === 'carried' ? 360 : locked ? arcs.fixed : arcs[mounting];
  const row = weaponRow(mountedWeapon(hardpoint));
  return {
    ...row,
    arc: width >= 360 ? 'All round' : `${width}° ${facing}`,
    note: wordsOf(capitalised(hardpoint.mounting), row.note),
    ...(hardpoint.state !== 'working' && { trouble: capitalised(hardpoint.state) }),
  };
}

const keysOf = <Key extends string>(titles: Record<Key, string>): Key[] => Object.keys(titles) as Key[];

function personRow(person: Person, isAboard: boolean): PersonRow {
  const { name, wounds, lost, armour, characteristics, skills, weapons } = person;
  const trained = keysOf(SKILLS).filter((skill) => skills[skill] > UNTRAINED);
  const posts = isAboard && (postsOf(person).join(', ') || 'Passenger');
  return {
    name,
    note: wordsOf(posts, `${wounds - lost} of ${wounds} Wounds`, `Armour ${armour}`),
    skills: [
      ...keysOf(CHARACTERISTICS).map((key) => ({ label: CHARACTERISTICS[key], value: `${characteristics[key]}` })),
      ...trained.map((skill) => ({ label: SKILLS[skill], value: signed(skills[skill]) })),
    ],
    weapons: weapons.map(weaponRow),
  };
}

export const loadout = (view: TableView, sheet: Sheet): Loadout => ({
  weapons: sheet.kind === 'vehicle' ? sheet.hardpoints.map((hardpoint) => mountedRow(view, sheet, hardpoint)) : [],
  people: sheet.crew.map((person) => personRow(person, sheet.kind === 'vehicle')),
});
