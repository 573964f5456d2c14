import { enemiesInPlay, type Facing, personAt, type Reader, sheetIfKnown, type Unit } from '../kit';
import { gunnerOf, mainGunOf } from './attack/arms';
import type { Band } from './bands';
import type { Sheet, Vehicle } from './sheet';
import { armourOf, hasMotiveSystems, integrityOf, isOpenTopped, isWreck, livingOf } from './sheet/numbers';
import { isDown } from './sheet/person';
import type { Hardpoint, Mounting } from './sheet/weapon';

export type Condition =
  'Undamaged' | 'Lightly damaged' | 'Heavily damaged' | 'Critically damaged' | 'On its roof' | 'Destroyed';
type Health = 'Unhurt' | 'Wounded' | 'Down';
export type Status = 'Burning' | 'Out of Control' | 'Fallen' | 'Freefall' | 'Immobile' | 'Stunned';

/** A weapon as it looks from outside. A coaxial one has the mounting and facing of its main gun. */
export interface Mount {
  name: string;
  mounting: Exclude<Mounting, 'coaxial'> | 'carried';
  facing: Facing;
  range: number;
  melee: boolean;
  cone: boolean;
  locked: boolean;
  destroyed: boolean;
}

/** What anyone can tell by looking. */
export interface PublicSheet {
  kind: 'public';
  model: string;
  drive: Vehicle['drive'] | 'on foot';
  size: number;
  armour: Record<Facing, number>;
  lastHit: Facing | null;
  /** Null on foot. */
  band: Band | null;
  reversing: boolean;
  mounts: Mount[];
  hasMotive: boolean;
  /** The people who can be shot at. */
  exposed: { member: number; name: string }[];
  /** A vehicle with nobody left standing. It drops out of the turn order, so that is no secret. */
  abandoned: boolean;
  condition: Condition | Health;
  statuses: Status[];
}

export function conditionOf(vehicle: Vehicle): Condition {
  const { lost, critical, harm } = vehicle;
  if (isWreck(vehicle)) return harm.destroyed ? 'Destroyed' : 'On its roof';
  if (critical > 0) return 'Critically damaged';
  if (lost > Math.ceil(integrityOf(vehicle) / 2)) return 'Heavily damaged';
  return lost > 0 ? 'Lightly damaged' : 'Undamaged';
}

export function mountOf(vehicle: Vehicle, hardpoint: Hardpoint): Mount {
  const { weapon, state } = hardpoint;
  const aimedBy = (hardpoint.mounting === 'coaxial' && mainGunOf(vehicle, hardpoint)) || hardpoint;
  return {
    name: weapon.name,
    mounting: aimedBy.mounting === 'coaxial' ? 'fixed' : aimedBy.mounting,
    facing: aimedBy.facing,
    range: weapon.range,
    melee: weapon.class === 'melee',
    cone: weapon.cone,
    locked: aimedBy.state === 'locked' || state === 'locked',
    destroyed: state === 'destroyed',
  };
}

/** Everyone in an open vehicle, and whoever stands up to man a pintle. */
function exposedOf(vehicle: Vehicle): number[] {
  const pintles = vehicle.hardpoints.flatMap(({ mounting, state }, index) =>
    mounting === 'pintle' && state !== 'destroyed' ? gunnerOf(vehicle, index) : [],
  );
  return livingOf(vehicle).filter((member) => isOpenTopped(vehicle) || pintles.includes(member));
}

function statusesOf(sheet: Sheet): Status[] {
  const living = livingOf(sheet).map((member) => personAt(sheet, member));
  const stunned = living.length > 0 && living.every(({ state }) => state.stunned > 0) && 'Stunned';
  if (sheet.kind === 'figure')
    return ([living[0]?.state.onFire && 'Burning', stunned] as const).flatMap((status) => status || []);
  const { harm } = sheet;
  const others = [
    harm.control !== 'kept' && 'Out of Control',
    harm.fallen !== 'no' && 'Fallen',
    harm.falling && 'Freefall',
    harm.motive === 'destroyed' && 'Immobile',
    stunned,
  ] as const;
  return [harm.burning > 0 && ('Burning' as const), ...(isWreck(sheet) ? [] : others)].flatMap(
    (status) => status || [],
  );
}

export function toPublicSheet(sheet: Sheet | PublicSheet): PublicSheet {
  if (sheet.kind === 'public') return sheet;
  // Spelled out in both, because spreading the common part took most of this function's time.
  const { model, size } = sheet;
  const [armour, statuses] = [armourOf(sheet), statusesOf(sheet)];
  if (sheet.kind === 'figure') {
    const person = personAt(sheet, 0);
    const mounts = person.weapons.map(({ name, range, cone, class: kind }): Mount => {
      return {
        name,
        range,
        cone,
        mounting: 'carried',
        facing: 'front',
        melee: kind === 'melee',
        locked: false,
        destroyed: false,
      };
    });
    const condition = isDown(person) ? 'Down' : person.lost > 0 ? 'Wounded' : 'Unhurt';
    return {
      kind: 'public',
      model,
      size,
      armour,
      statuses,
      drive: 'on foot',
      lastHit: null,
      band: null,
      reversing: false,
      mounts,
      hasMotive: false,
      exposed: [],
      abandoned: false,
      condition,
    };
  }
  return {
    kind: 'public',
    model,
    size,
    armour,
    statuses,
    drive: sheet.drive,
    lastHit: sheet.lastHit === 'none' ? null : sheet.lastHit,
    band: sheet.motion.band,
    reversing: sheet.motion.reversing,
    mounts: sheet.hardpoints.map((hardpoint) => mountOf(sheet, hardpoint)),
    hasMotive: hasMotiveSystems(sheet),
    exposed: exposedOf(sheet).map((member) => ({ member, name: personAt(sheet, member).name })),
    abandoned: livingOf(sheet).length === 0,
    condition: conditionOf(sheet),
  };
}

export const publicSheetOf = (unit: Unit): PublicSheet => toPublicSheet(unit.sheet as Sheet | PublicSheet);

export const isUnderWay = (unit: Unit): boolean => ![null, 'stationary'].includes(publicSheetOf(unit).band);

export const knownSheet = (unit: Unit): Sheet | null => sheetIfKnown(unit as Unit<Sheet>);

export const isOut = (unit: Unit): boolean =>
  ['Destroyed', 'On its roof', 'Down'].includes(publicSheetOf(unit).condition);

export const enemiesOf = (view: Reader, unit: Unit): Unit[] => enemiesInPlay(view, unit, (enemy) => !isOut(enemy));

export const canAct = (unit: Unit): boolean => !isOut(unit) && !publicSheetOf(unit).abandoned;
