import { enemiesInPlay } from '../kit';
import type { Body } from './harm/scale';
import { boxesOf, rowReached, rowsOf, scaleOf } from './harm/track';
import type { Arm, Gun, PublicSheet, Sheet, System, Vehicle, Weapon } from './sheet';
import type { SeenUnit, TableView } from './task';

export const hasLost = ({ systems }: Vehicle, ...kinds: System['kind'][]): boolean =>
  systems.some(({ kind, lost }) => lost && kinds.includes(kind));

export const partsOf = ({ systems, weapons }: Vehicle): (System | Gun)[] => [...weapons, ...systems];

const soakOf = (sheet: Sheet): number =>
  sheet.armour + (sheet.kind === 'figure' ? sheet.soak : Math.round(sheet.size * sheet.toughness));

export function bodyOf(sheet: Sheet): Body {
  const { size, damage } = sheet;
  const scale = scaleOf(sheet);
  return {
    scale,
    size,
    damage,
    stuns: scale === 'vehicle' ? 0 : sheet.stuns,
    soak: soakOf(sheet),
    boxes: boxesOf(sheet),
  };
}

function conditionOf(sheet: Sheet): string {
  const { scale, boxes, damage, stuns } = bodyOf(sheet);
  const onFoot = sheet.kind === 'figure';
  if (damage >= boxes) return onFoot ? 'Down' : 'Destroyed';
  if (stuns >= boxes) return 'Knocked out';
  if (!onFoot && sheet.abandoned) return 'Abandoned';
  if (damage === 0 && stuns > 0) return 'Stunned';
  if (damage === 0) return onFoot ? 'Unhurt' : partsOf(sheet).some(({ lost }) => lost) ? 'Damaged' : 'Undamaged';
  if (scale === 'vehicle') return `${rowReached(boxes, damage)?.name} damage`;
  return onFoot ? 'Wounded' : 'Damaged';
}

export function armsOf(sheet: Sheet): Arm[] {
  const jammed = sheet.kind === 'vehicle' && hasLost(sheet, 'turret');
  return sheet.weapons.map((weapon: Weapon & Partial<Gun>) => {
    const { name, deals, size, increment, range, mount, lost = false } = weapon;
    return { name, deals, size, increment, range, lost, fixed: mount === 'fixed' || (mount === 'turret' && jammed) };
  });
}

export function toPublicSheet(sheet: Sheet | PublicSheet): PublicSheet {
  if (sheet.kind === 'public') return sheet;
  const { scale, size, boxes, damage, stuns } = bodyOf(sheet);
  const vehicle = sheet.kind === 'vehicle' ? sheet : null;
  return {
    kind: 'public',
    model: sheet.model,
    onFoot: !vehicle,
    size,
    scale,
    armour: sheet.armour,
    speed: vehicle?.speed ?? 0,
    moving: sheet.kind === 'figure' ? sheet.moving : sheet.speed > 0,
    reversing: vehicle?.reversing ?? false,
    condition: conditionOf(sheet),
    abandoned: vehicle?.abandoned ?? false,
    out: Math.max(damage, stuns) >= boxes,
    stranded: vehicle?.speed === 0 && (vehicle.topSpeed === 0 || hasLost(vehicle, 'engine', 'fuel', 'wheels')),
    lost: vehicle ? partsOf(vehicle).flatMap(({ name, lost }) => (lost ? name : [])) : [],
    arms: armsOf(sheet),
  };
}

export const publicSheetOf = (unit: SeenUnit): PublicSheet => toPublicSheet(unit.sheet);

export const isOut = (unit: SeenUnit): boolean => publicSheetOf(unit).out;

/** Ruling: a vehicle that can neither move nor fire is out of the fight. */
export function canAct(unit: SeenUnit): boolean {
  const { out, abandoned, stranded, arms } = publicSheetOf(unit);
  return !out && !abandoned && !(stranded && arms.every(({ lost }) => lost));
}

export const enemiesOf = (view: TableView, unit: SeenUnit): SeenUnit[] =>
  enemiesInPlay(view, unit, (enemy) => !isOut(enemy));

export const HUMAN_SOAK = 12;

/** A unit's body, or where its numbers are hidden, that of an ordinary one which looks the same. */
export function likelyBody(sheet: Sheet | PublicSheet): Body {
  if (sheet.kind !== 'public') return bodyOf(sheet);
  const { scale, size, armour, onFoot, condition, out } = sheet;
  const boxes = boxesOf({ scale, size });
  const row = rowsOf(boxes).find(({ name }) => condition.startsWith(name));
  const damage = out ? boxes : Math.min(boxes - 1, row ? row.start + 1 : 0);
  return { scale, size, boxes, damage, stuns: 0, soak: armour + (onFoot ? HUMAN_SOAK : size) };
}
