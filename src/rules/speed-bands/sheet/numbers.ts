import { FACINGS, type Facing, personAt, type Term, totalOf } from '../../kit';
import { bonusOf } from '../bands';
import { fitted, type Sheet, type Vehicle } from '.';
import { CHARACTERISTICS, type Characteristic, isDown, type Person } from './person';

// The numbers in play, once the crew, the equipment and the damage are counted.

/** The indexes in the crew of everyone who is not down. */
export const livingOf = ({ crew }: Sheet): number[] => crew.flatMap((person, member) => (isDown(person) ? [] : member));

export function holderOf(sheet: Sheet, post: keyof Person['posts']): number | undefined {
  return livingOf(sheet).find((member) => sheet.kind === 'figure' || personAt(sheet, member).posts[post]);
}

/** A characteristic as someone uses it through the vehicle. Null if the vehicle has none of it. */
export function characteristicOf(sheet: Sheet, person: Person | undefined, name: Characteristic): Term[] | null {
  const label = CHARACTERISTICS[name]
    .toLowerCase()
    .replace(/^(\w)\w+ skill$/, (_, first: string) => `${first.toUpperCase()}S`);
  const own = { label, value: person?.characteristics[name] ?? 0 };
  const rating = sheet.kind === 'figure' ? '-' : sheet.characteristics[name].replace('−', '-');
  if (!/\d/.test(rating)) return [own];
  if (/^[-+]/.test(rating)) return [own, { label: 'vehicle', value: Number(rating) }];
  return Number(rating) === 0 ? null : [{ label, value: Number(rating) }];
}

/** Whether the vehicle's characteristic is one such as +10, which only modifies a person's. */
export const modifiesCrew = (sheet: Sheet, name: Characteristic): boolean =>
  sheet.kind === 'vehicle' && /^[-+−]\d/.test(sheet.characteristics[name]);

/** The vehicle's own value of a characteristic, with its Operator's where it has none. */
function ownValue(sheet: Sheet, name: Characteristic): number {
  const terms = characteristicOf(sheet, sheet.crew[holderOf(sheet, 'operator') ?? 0], name) ?? [];
  return Math.max(0, totalOf(terms));
}

export const agilityOf = (sheet: Sheet): number => ownValue(sheet, 'agility');
export const toughnessBonusOf = (sheet: Sheet): number => bonusOf(ownValue(sheet, 'toughness'));

export const movementModifierOf = (vehicle: Vehicle): number => fitted(vehicle, 'movement', vehicle.movementModifier);
export const integrityOf = (vehicle: Vehicle): number => Math.max(1, fitted(vehicle, 'integrity', vehicle.integrity));
export const crewLimitOf = (vehicle: Vehicle): number => fitted(vehicle, 'crew limit', vehicle.crewLimit);

export function armourOf(sheet: Sheet): Record<Facing, number> {
  const on = (facing: Facing): number => {
    if (sheet.kind === 'figure') return personAt(sheet, 0).armour;
    const plated = fitted(sheet, 'all armour', sheet.armour[facing]);
    return Math.max(
      0,
      (facing === 'front' ? fitted(sheet, 'front armour', plated) : plated) - sheet.harm.armourLost[facing],
    );
  };
  return Object.fromEntries(FACINGS.map((facing) => [facing, on(facing)])) as Record<Facing, number>;
}

export const isOpenTopped = ({ traits, harm }: Vehicle): boolean => traits.openTopped || traits.bike || harm.tornOpen;

export const hasMotiveSystems = (vehicle: Vehicle): boolean =>
  vehicle.characteristics.agility !== '0' && vehicle.harm.motive !== 'destroyed';

export const isWreck = ({ harm }: Vehicle): boolean => harm.destroyed || harm.flipped;

/** A wreck that came down at speed, and has not yet come to rest. */
export const isCrashing = (sheet: Sheet): boolean =>
  sheet.kind === 'vehicle' && sheet.harm.destroyed && sheet.harm.falling;

export const flies = ({ drive }: Vehicle): boolean => drive === 'skimmer' || drive === 'flyer';
