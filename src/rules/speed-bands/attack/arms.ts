import { personAt } from '../../kit';
import type { Sheet, Vehicle } from '../sheet';
import { holderOf, isOpenTopped, livingOf } from '../sheet/numbers';
import { isDown } from '../sheet/person';
import { type Hardpoint, mountedWeapon, type Weapon } from '../sheet/weapon';

/** A weapon in the hands of one person. */
export interface Arm {
  id: string;
  member: number;
  weapon: Weapon;
  /** Null for a personal weapon, which is then at `index` among that person's. */
  hardpoint: Hardpoint | null;
  index: number;
}

export const mainGunOf = ({ hardpoints }: Vehicle, { mainGun }: Hardpoint): Hardpoint | undefined =>
  hardpoints.find(({ name }) => name === mainGun);

/** The Gunner at each hardpoint, standing or not. Those who name no hardpoint take the rest in order. */
export function gunnersByHardpoint(vehicle: Vehicle): (number | undefined)[] {
  const { crew, hardpoints } = vehicle;
  const gunners = crew.flatMap(({ posts }, member) => (posts.gunner ? member : []));
  const named = hardpoints.map((_, index) => {
    const here = gunners.filter((member) => personAt(vehicle, member).hardpoint === index + 1);
    return here.find((member) => !isDown(personAt(vehicle, member))) ?? here[0];
  });
  const others = gunners.filter((member) => !named.includes(member));
  return named.map((member) => member ?? others.shift());
}

/** A weapon with no Gunner of its own is the first Gunner's, or with none at all, the Operator's. */
export function gunnerOf(vehicle: Vehicle, index: number): number | undefined {
  const manning = gunnersByHardpoint(vehicle);
  const standing = livingOf(vehicle).filter((member) => personAt(vehicle, member).posts.gunner);
  const gunner = [manning[index], ...manning].find((member) => standing.includes(member ?? -1));
  return gunner ?? standing[0] ?? holderOf(vehicle, 'operator');
}

function mountedArms(vehicle: Vehicle): Arm[] {
  return vehicle.hardpoints.flatMap((hardpoint, index) => {
    const main = hardpoint.slaved ? mainGunOf(vehicle, hardpoint) : undefined;
    const users = new Set([gunnerOf(vehicle, index), main && gunnerOf(vehicle, vehicle.hardpoints.indexOf(main))]);
    return [...users].flatMap((member) =>
      member === undefined
        ? []
        : { id: `${member}.mount${index}`, member, weapon: mountedWeapon(hardpoint), hardpoint, index },
    );
  });
}

/** A slit is enough to shoot through, but not to swing a blade. */
function canUse(sheet: Sheet, weapon: Weapon): boolean {
  return sheet.kind === 'figure' || isOpenTopped(sheet) || (sheet.traits.slits && weapon.class !== 'melee');
}

export function personalArms(sheet: Sheet, member: number): Arm[] {
  return personAt(sheet, member).weapons.map((weapon, index) => ({
    id: `${member}.own${index}`,
    member,
    weapon,
    hardpoint: null,
    index,
  }));
}

/** Every weapon that someone is in a position to use. */
export function armsOf(sheet: Sheet): Arm[] {
  const personal = livingOf(sheet).flatMap((member) =>
    personalArms(sheet, member).filter(({ weapon }) => canUse(sheet, weapon)),
  );
  return [...(sheet.kind === 'vehicle' ? mountedArms(sheet) : []), ...personal];
}

export const armWith = (sheet: Sheet, id: string): Arm | undefined => armsOf(sheet).find((arm) => arm.id === id);

/** The weapons that the gunner of this one may fire along with it. */
export function slavedTo(sheet: Sheet, { hardpoint, member }: Arm): Arm[] {
  return armsOf(sheet).filter(
    (arm) => hardpoint && arm.member === member && arm.hardpoint?.slaved && arm.hardpoint.mainGun === hardpoint.name,
  );
}

/** The weapon on the sheet itself, to be changed. */
export function weaponOn(sheet: Sheet, { hardpoint, member, index }: Arm): Weapon {
  return (
    hardpoint && sheet.kind === 'vehicle' ? sheet.hardpoints[index]?.weapon : personAt(sheet, member).weapons[index]
  ) as Weapon;
}

export const isMelee = ({ weapon }: Arm): boolean => weapon.class === 'melee';

export const strikesArea = ({ cone, blast }: Weapon): boolean => cone || blast > 0;

export function labelOf(sheet: Sheet, { weapon, member }: Arm): string {
  return sheet.crew.length > 1 ? `${weapon.name} (${personAt(sheet, member).name})` : weapon.name;
}
