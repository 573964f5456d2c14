import { enemiesInPlay, personAt, type Reader, sheetIfKnown, type Unit } from '../kit';
import { ableOf, roleOf, speedOf, whyStill } from './crew';
import {
  DRIVER,
  FRESH_TURN,
  isAble,
  type Mount,
  ORDINARY_PERSON,
  type Pedestrian,
  PISTOL,
  type Sheet,
  type Size,
  type Speed,
  UNHARMED,
  type Vehicle,
} from './sheet';

/** What anyone can tell by looking. */
export interface PublicSheet {
  kind: 'public';
  model: string;
  size: Size;
  speed: Speed | null;
  condition: string;
  able: boolean;
  weapons: Pick<Mount, 'name' | 'range' | 'arc'>[];
  /** Those in an open vehicle, who can be attacked. Their names are not for all to see. */
  riders: { member: number; role: string }[];
  vehicle:
    | (Pick<Vehicle, 'armour' | 'flies' | 'opposesMelee'> &
        Omit<Vehicle['harm'], 'slowed' | 'criticals'> & { driven: boolean; evading: boolean; underWay: boolean })
    | null;
}

function conditionOf(sheet: Sheet): string {
  const able = ableOf(sheet).length > 0;
  if (sheet.kind === 'figure') return !able ? 'Down' : sheet.crew[0]?.taken ? 'Wounded' : 'Unhurt';
  if (sheet.harm.wrecked) return 'Wrecked';
  if (!able) return sheet.crew.length > 0 ? 'Crew down' : 'Empty';
  if (speedOf(sheet) === null) return 'Immobilised';
  if (whyStill(sheet)) return 'Short of crew';
  const { criticals, slowed, burning } = sheet.harm;
  const damaged = criticals.length > 0 || slowed > 0 || burning || sheet.mounts.some(({ lost }) => lost);
  const down = sheet.crew.length - ableOf(sheet).length;
  if (down > 0) return damaged ? `Damaged, ${down} down` : `${down} down`;
  return damaged ? 'Damaged' : 'Undamaged';
}

function ridersOf(sheet: Sheet): PublicSheet['riders'] {
  if (sheet.kind === 'figure' || !sheet.open || sheet.harm.wrecked) return [];
  const members = ableOf(sheet);
  const roles = members.map((member) => roleOf(personAt(sheet, member)));
  return roles.map((role, i) => {
    const alike = members.filter((_, other) => roles[other] === role);
    const member = members[i] as number;
    return { member, role: alike.length > 1 ? `${role} ${alike.indexOf(member) + 1}` : role };
  });
}

function publicVehicle(sheet: Vehicle): PublicSheet['vehicle'] {
  const { armour, flies, opposesMelee, turn } = sheet;
  const { burning, wild, wrecked, lastHit, nextHit } = sheet.harm;
  const motion = { driven: !whyStill(sheet), evading: turn.evasion > 0, underWay: turn.pace !== null };
  return { armour, flies, opposesMelee, burning, wild, wrecked, lastHit, nextHit, ...motion };
}

export function toPublicSheet(sheet: Sheet | PublicSheet): PublicSheet {
  if (sheet.kind === 'public') return sheet;
  const isVehicle = sheet.kind === 'vehicle';
  const mounted = isVehicle ? sheet.mounts.filter(({ lost }) => !lost) : [];
  const carried = isVehicle && !sheet.open ? [] : sheet.crew.filter(isAble).flatMap(({ weapons }) => weapons);
  return {
    kind: 'public',
    model: sheet.model,
    size: sheet.size,
    speed: speedOf(sheet),
    condition: conditionOf(sheet),
    able: ableOf(sheet).length > 0 && !(isVehicle && sheet.harm.wrecked),
    weapons: [
      ...mounted.map(({ name, range, arc }) => ({ name, range, arc })),
      ...carried.map(({ name, range }) => ({ name, range, arc: 'all' as const })),
    ],
    riders: ridersOf(sheet),
    vehicle: isVehicle ? publicVehicle(sheet) : null,
  };
}

const looks = new WeakMap<Unit, PublicSheet>();

export function publicSheetOf(unit: Unit): PublicSheet {
  if (!looks.has(unit)) looks.set(unit, toPublicSheet(unit.sheet as Sheet | PublicSheet));
  return looks.get(unit) as PublicSheet;
}

export const isKnown = (unit: Unit): unit is Unit<Sheet> => sheetIfKnown(unit) !== null;

export const canAct = (unit: Unit): boolean => publicSheetOf(unit).able;

const GUESSED = { mountedDamage: 9, evasion: 1 };

/** The unit with its whole sheet if the view holds it, and otherwise with a fair guess, for weighing choices. */
export function sizedUp(unit: Unit): Unit<Sheet> {
  if (isKnown(unit)) return unit;
  const { model, size, speed, able, weapons, vehicle } = publicSheetOf(unit);
  const person = { ...ORDINARY_PERSON, seat: DRIVER, taken: able ? 0 : ORDINARY_PERSON.wounds };
  const turn = { ...FRESH_TURN, evasion: vehicle?.evading ? GUESSED.evasion : 0 };
  const common = { model, size, speed: speed ?? 'slow', modifiers: [], turn };
  const carried = weapons.map((weapon) => ({ ...PISTOL, ...weapon }));
  if (!vehicle) return { ...unit, sheet: { kind: 'figure', ...common, crew: [{ ...person, weapons: carried }] } };
  const { armour, flies, opposesMelee, wrecked, nextHit, driven } = vehicle;
  const sheet: Vehicle = {
    kind: 'vehicle',
    ...common,
    armour,
    flies,
    opposesMelee,
    crewNeeded: driven ? 1 : 2,
    passengers: 0,
    handling: 0,
    passengersCrew: false,
    open: false,
    mounts: carried.map((weapon) => ({ ...weapon, damage: GUESSED.mountedDamage, seat: DRIVER, lost: false })),
    crew: [person],
    harm: { ...UNHARMED, wrecked, nextHit },
  };
  return { ...unit, sheet };
}

/** One of an open vehicle's people, as if they stood where it is. Its evasion still protects them. */
export function sizedUpRider(unit: Unit, member: number): Unit<Pedestrian> {
  const { model, speed, crew, modifiers, turn } = sizedUp(unit).sheet;
  const person = (isKnown(unit) && crew[member]) || ORDINARY_PERSON;
  return { ...unit, sheet: { kind: 'figure', model, size: 'medium', speed, crew: [person], modifiers, turn } };
}

export const enemiesOf = (view: Reader, unit: Unit): Unit[] => enemiesInPlay(view, unit, canAct);
