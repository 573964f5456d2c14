import { enemiesInPlay, type Facing, personAt, type Unit, type View } from '../kit';
import { gunnerOf, mainGunOf } from './attack/arms';
import type { Band } from './bands';
import type { Sheet, Vehicle } from './sheet';
import type { HouseRules } from './sheet/house';
import { armourOf, hasMotiveSystems, integrityOf, isOpenTopped, isWreck, livingOf } from './sheet/numbers';
import { isDown } from './sheet/person';
import type { Hardpoint, Mounting, Weapon } from './sheet/weapon';

/** How a unit looks. `howHurt` is as near as anyone can tell from that. */
// biome-ignore format: a table
export const CONDITIONS = {
  undamaged: { label: 'Undamaged',          howHurt: 0 },
  light:     { label: 'Lightly damaged',    howHurt: 0.25 },
  heavy:     { label: 'Heavily damaged',    howHurt: 0.6 },
  critical:  { label: 'Critically damaged', howHurt: 0.9 },
  flipped:   { label: 'On its roof',        howHurt: 1 },
  destroyed: { label: 'Destroyed',          howHurt: 1 },
  unhurt:    { label: 'Unhurt',             howHurt: 0 },
  wounded:   { label: 'Wounded',            howHurt: 0.5 },
  down:      { label: 'Down',               howHurt: 1 },
};
export type Condition = keyof typeof CONDITIONS;

export type Status = 'burning' | 'out-of-control' | 'fallen' | 'freefall' | 'immobile' | 'stunned';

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
  condition: Condition;
  statuses: Status[];
}

export function conditionOf(vehicle: Vehicle): Condition {
  const { lost, critical, harm } = vehicle;
  if (isWreck(vehicle)) return harm.destroyed ? 'destroyed' : 'flipped';
  if (critical > 0) return 'critical';
  if (lost > Math.ceil(integrityOf(vehicle) / 2)) return 'heavy';
  return lost > 0 ? 'light' : 'undamaged';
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

export function carriedMount({ name, range, cone, class: kind }: Weapon): Mount {
  const melee = kind === 'melee';
  return { name, range, cone, melee, mounting: 'carried', facing: 'front', locked: false, destroyed: false };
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
  const stunned = living.length > 0 && living.every(({ state }) => state.stunned > 0) && 'stunned';
  if (sheet.kind === 'figure')
    return ([living[0]?.state.onFire && 'burning', stunned] as const).flatMap((status) => status || []);
  const { harm } = sheet;
  const others = [
    harm.control !== 'kept' && 'out-of-control',
    harm.fallen !== 'no' && 'fallen',
    harm.falling && 'freefall',
    harm.motive === 'destroyed' && 'immobile',
    stunned,
  ] as const;
  return [harm.burning > 0 && ('burning' as const), ...(isWreck(sheet) ? [] : others)].flatMap(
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
    const condition = isDown(person) ? 'down' : person.lost > 0 ? 'wounded' : 'unhurt';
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
      mounts: person.weapons.map(carriedMount),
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

export type SeenUnit = Unit<Sheet | PublicSheet>;

export const publicSheetOf = ({ sheet }: SeenUnit): PublicSheet => toPublicSheet(sheet);

export const conditionLabel = (unit: SeenUnit): string => CONDITIONS[publicSheetOf(unit).condition].label;

export const isUnderWay = (unit: SeenUnit): boolean => ![null, 'stationary'].includes(publicSheetOf(unit).band);

const OUT: Condition[] = ['destroyed', 'flipped', 'down'];

export const isOut = (unit: SeenUnit): boolean => OUT.includes(publicSheetOf(unit).condition);

export const enemiesOf = (view: View<Sheet, PublicSheet, HouseRules>, unit: SeenUnit): SeenUnit[] =>
  enemiesInPlay(view, unit, (enemy) => !isOut(enemy));

export const canAct = (unit: SeenUnit): boolean => !isOut(unit) && !publicSheetOf(unit).abandoned;

/** One that has lost its drive may still career on. */
export const isImmobilised = (unit: SeenUnit): boolean =>
  publicSheetOf(unit).statuses.includes('immobile') && !isUnderWay(unit);
