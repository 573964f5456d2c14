import { capitalised, type Loadout, type WeaponRow, wordsOf } from '../kit';
import { FIXED_ARC } from './attack';
import { RANGES, type Sheet, SKILLS, type Weapon } from './sheet';
import { HEXES_A_BAND, type TableView } from './task';

const CHARACTERISTICS = ['brawn', 'agility', 'intellect', 'cunning', 'willpower', 'presence'] as const;

function weaponRow({ name, damage, critical, range }: Omit<Weapon, 'class'>, kind: string): WeaponRow {
  const hexes = RANGES.indexOf(range) * HEXES_A_BAND;
  return {
    name,
    damage: `${damage}`,
    range: kind === 'melee' || hexes === 0 ? 'Engaged' : `${capitalised(range)}, ${hexes} hexes`,
    arc: kind === 'fixed' ? `${2 * FIXED_ARC}° front` : 'All round',
    note: wordsOf(capitalised(kind), `Critical ${critical}`),
  };
}

export function loadout(_: TableView, { vehicle, rider }: Sheet): Loadout {
  const weapons = (vehicle?.weapons ?? []).map((each) => ({
    ...weaponRow(each, 'fixed'),
    ...(each.lost && { trouble: 'Lost' }),
  }));
  if (!rider) return { weapons, people: [] };
  const skills = [
    ...CHARACTERISTICS.map((key) => ({ label: capitalised(key), value: `${rider[key]}` })),
    ...SKILLS.map((key) => ({ label: capitalised(key), value: `${rider.skills[key]}` })),
  ];
  const carried = rider.weapons.map((each) => ({
    ...weaponRow(each, each.class),
    ...(vehicle && each.class === 'power' && { trouble: 'Not while mounted' }),
  }));
  return { weapons, people: [{ name: 'Rider', note: `Soak ${rider.soak}`, skills, weapons: carried }] };
}
