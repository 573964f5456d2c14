import { enemiesInPlay, personAt, sheetIfKnown, type Unit } from '../kit';
import { ableOf, roleOf, speedOf, whyStill } from './crew';
import {
  DRIVER,
  FRESH_TURN,
  isAble,
  ORDINARY_PERSON,
  type Pedestrian,
  PISTOL,
  type Sheet,
  UNHARMED,
  type Vehicle,
} from './sheet';
import type { PublicSheet } from './sheet/public';
import type { SeenUnit, TableView } from './task';

/** Each critical hit on its record, and each lasting effect, counts one. */
export const damageCount = ({ harm, mounts }: Vehicle): number =>
  harm.criticals.length + harm.slowed + Number(harm.burning) + mounts.filter(({ lost }) => lost).length;

function conditionOf(sheet: Sheet): string {
  const able = ableOf(sheet).length > 0;
  if (sheet.kind === 'figure') return !able ? 'Down' : sheet.crew[0]?.taken ? 'Wounded' : 'Unhurt';
  if (sheet.harm.wrecked) return 'Wrecked';
  if (!able) return sheet.crew.length > 0 ? 'Crew down' : 'Empty';
  if (speedOf(sheet) === null) return 'Immobilised';
  if (whyStill(sheet)) return 'Short of crew';
  const damaged = damageCount(sheet) > 0;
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
  const sound = motion.driven && damageCount(sheet) === 0 && sheet.crew.every(isAble);
  return { armour, flies, opposesMelee, burning, wild, wrecked, lastHit, nextHit, sound, ...motion };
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
    harmed: isVehicle ? damageCount(sheet) > 0 : personAt(sheet, 0).taken > 0,
    weapons: [
      ...mounted.map(({ name, range, arc }) => ({ name, range, arc })),
      ...carried.map(({ name, range }) => ({ name, range, arc: 'all' as const })),
    ],
    riders: ridersOf(sheet),
    vehicle: isVehicle ? publicVehicle(sheet) : null,
  };
}

const publicSheets = new WeakMap<SeenUnit, PublicSheet>();

export function publicSheetOf(unit: SeenUnit): PublicSheet {
  const sheet = publicSheets.get(unit) ?? toPublicSheet(unit.sheet);
  publicSheets.set(unit, sheet);
  return sheet;
}

export const isKnown = (unit: SeenUnit): unit is Unit<Sheet> => sheetIfKnown(unit) !== null;

export const canAct = (unit: SeenUnit): boolean => publicSheetOf(unit).able;

const GUESSED = { mountedDamage: 9, evasion: 1 };

/** The unit with its whole sheet if the view holds it, and otherwise with a fair guess, for weighing choices. */
export function sizedUp(unit: SeenUnit): Unit<Sheet> {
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
export function sizedUpRider(unit: SeenUnit, member: number): Unit<Pedestrian> {
  const { model, speed, crew, modifiers, conditions, turn } = sizedUp(unit).sheet;
  const person = (isKnown(unit) && crew[member]) || ORDINARY_PERSON;
  return {
    ...unit,
    sheet: { kind: 'figure', model, size: 'medium', speed, crew: [person], modifiers, conditions, turn },
  };
}

export const enemiesOf = (view: TableView, unit: SeenUnit): SeenUnit[] => enemiesInPlay(view, unit, canAct);
