import { capitalised, type Loadout, type PersonRow, type WeaponRow, wordsOf } from '../kit';
import { personAt, postsOf } from './crew';
import { armsOf } from './public-sheet';
import type { Post, Sheet } from './sheet';
import type { TableView } from './task';

function weaponRows({ house }: TableView, sheet: Sheet): WeaponRow[] {
  return armsOf(sheet).map(({ name, deals, size, increment, range, fixed, lost }, index) => ({
    name,
    damage: `d20+${sheet.weapons[index]?.damage}`,
    range: `${range} m`,
    arc: fixed ? `${house.fixedArc}° front` : 'All round',
    note: wordsOf(capitalised(deals), `Size ${size}`, `Increment ${increment} m`),
    ...(lost && { trouble: 'Lost' }),
  }));
}

function personRow(sheet: Sheet, post: Post): PersonRow {
  const { dexterity, agility, guns } = personAt(sheet, post);
  const drives = sheet.kind === 'vehicle' && post === 'driver' && { Drive: sheet.driver.drive };
  const skills = { Dexterity: dexterity, Agility: agility, ...drives, 'Weapon skill': guns };
  return {
    name: sheet.kind === 'figure' ? sheet.model : capitalised(post),
    note: '',
    skills: Object.entries(skills).map(([label, value]) => ({ label, value: `${value}` })),
    weapons: [],
  };
}

export const loadout = (view: TableView, sheet: Sheet): Loadout => ({
  weapons: weaponRows(view, sheet),
  people: sheet.kind === 'vehicle' && sheet.abandoned ? [] : postsOf(sheet).map((post) => personRow(sheet, post)),
});
