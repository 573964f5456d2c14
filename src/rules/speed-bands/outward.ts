import type { Facing } from '../../world/facing';
import type { Unit } from '../../world/unit';
import type { Band } from './bands';
import type { Sheet, Vehicle } from './sheet';

export type Condition = 'Undamaged' | 'Lightly damaged' | 'Heavily damaged' | 'Critically damaged' | 'Destroyed';
export type Health = 'Unhurt' | 'Wounded' | 'Down';

/** The Critical Damage at which a vehicle is a wreck. */
export const WRECKED_AT = 9;

/** What anyone can tell by looking. */
export interface Outward {
  kind: 'outward';
  model: string;
  drive: Vehicle['drive'] | 'on foot';
  size: number;
  armour: Record<Facing, number>;
  lastHit: Facing | null;
  /** Null on foot. */
  band: Band | null;
  reversing: boolean;
  weapons: string[];
  condition: Condition | Health;
}

export function conditionOf({
  integrity,
  lost,
  critical,
}: Pick<Vehicle, 'integrity' | 'lost' | 'critical'>): Condition {
  if (critical >= WRECKED_AT) return 'Destroyed';
  if (critical > 0) return 'Critically damaged';
  if (lost > Math.ceil(integrity / 2)) return 'Heavily damaged';
  return lost > 0 ? 'Lightly damaged' : 'Undamaged';
}

export function outwardOf(sheet: Sheet | Outward): Outward {
  if (sheet.kind === 'outward') return sheet;
  const { model, size } = sheet;
  const common = { kind: 'outward' as const, model, size, weapons: sheet.weapons.map(({ name }) => name) };
  if (sheet.kind === 'figure') {
    const { armour, lost, wounds } = sheet;
    return {
      ...common,
      drive: 'on foot',
      armour: { front: armour, right: armour, rear: armour, left: armour },
      lastHit: null,
      band: null,
      reversing: false,
      condition: lost >= wounds ? 'Down' : lost > 0 ? 'Wounded' : 'Unhurt',
    };
  }
  return {
    ...common,
    drive: sheet.drive,
    armour: sheet.armour,
    lastHit: sheet.lastHit === 'none' ? null : sheet.lastHit,
    band: sheet.motion.band,
    reversing: sheet.motion.reversing,
    condition: conditionOf(sheet),
  };
}

export const looksOf = (unit: Unit): Outward => outwardOf(unit.sheet as Sheet | Outward);

/** The whole sheet, if the view holds it. */
export function knownSheet(unit: Unit): Sheet | null {
  const sheet = unit.sheet as Sheet | Outward;
  return sheet.kind === 'outward' ? null : sheet;
}

export const isUnderWay = (unit: Unit): boolean => ![null, 'stationary'].includes(looksOf(unit).band);

export function isOut(unit: Unit): boolean {
  const { condition } = looksOf(unit);
  return condition === 'Destroyed' || condition === 'Down';
}

export function canAct(unit: Unit): boolean {
  const sheet = knownSheet(unit);
  return !isOut(unit) && !(sheet?.kind === 'vehicle' && sheet.crew.aboard === 'nobody');
}
