import type { Facing, Grid, Solid, Stride, Unit } from '../kit';
import { bearing, courseOf, isUnit, middle, outlineOf, poseOf } from '../kit';
import { type Band, bandsAboveStationary } from './bands';
import { facingToward } from './damage';
import type { SeenUnit } from './public-sheet';
import { publicSheetOf } from './public-sheet';
import type { Vehicle } from './sheet';
import { armourOf } from './sheet/numbers';
import type { Blow } from './task';

// biome-ignore format: a table
const IMPACT_BRACKETS = [
  { upToSize: 4,  dice: 1, perBand: 1, fast: 1, maximum: 2 },
  { upToSize: 6,  dice: 2, perBand: 2, fast: 2, maximum: 4 },
  { upToSize: 8,  dice: 3, perBand: 3, fast: 3, maximum: 6 },
  { upToSize: 10, dice: 4, perBand: 5, fast: 4, maximum: 8 },
] as const;

/** What a thing of this size and armour deals by striking at this speed. */
export function collisionBlow(size: number, band: Band, armour: number, testFailed = false): Blow {
  const row = IMPACT_BRACKETS.findIndex(({ upToSize }) => size <= upToSize);
  const bracket = IMPACT_BRACKETS[Math.max(0, testFailed ? row - 1 : row)] ?? IMPACT_BRACKETS[0];
  const penetration = armour + (band === 'fast' || band === 'maximum' ? bracket[band] : 0);
  return {
    dice: bracket.dice,
    bonuses: [{ label: 'speed', value: bracket.perBand * bandsAboveStationary(band) }],
    penetration: testFailed ? Math.ceil(penetration / 2) : penetration,
  };
}

/** One thing striking another, before any dice. */
export interface Collision {
  /** The compass direction in which the blow lands. */
  degrees: number;
  leading: Facing;
  /** Scenery has the same armour all round. */
  struck: Facing;
  targetArmour: number;
  /** The target is at least as large as the rammer, which so takes a blow too. */
  hitsBack: boolean;
}

export function collisionOf(grid: Grid, rammer: Unit<Vehicle>, stride: Stride, target: SeenUnit | Solid): Collision {
  const pose = poseOf(grid, stride.from);
  const centre = isUnit(target) ? target.pose : middle(outlineOf(target));
  // Ruling: the facings are those that meet along the line of travel. A swing has none, so it goes centre to centre.
  const degrees = courseOf(grid, stride.from.facing, stride.step)?.degrees ?? bearing(pose, centre);
  const struck = isUnit(target) ? facingToward(target, degrees + 180) : 'front';
  return {
    degrees,
    leading: facingToward({ ...rammer, pose }, degrees),
    struck,
    targetArmour: isUnit(target) ? publicSheetOf(target).armour[struck] : target.material.armour,
    hitsBack: (isUnit(target) ? publicSheetOf(target) : target.material).size >= rammer.sheet.size,
  };
}

export function rammingBlow(vehicle: Vehicle, { leading }: Collision, testFailed: boolean): Blow {
  return collisionBlow(vehicle.size, vehicle.motion.band, armourOf(vehicle)[leading], testFailed);
}

/** A vehicle hits back at the rammer's own speed. Anything else has no speed, but adds its Toughness Bonus to Pen. */
export function returnBlow(band: Band, target: SeenUnit | Solid, { targetArmour }: Collision, toughness: number): Blow {
  if (!isUnit(target)) return collisionBlow(target.material.size, 'stationary', targetArmour + toughness);
  const { size, drive } = publicSheetOf(target);
  return drive === 'on foot'
    ? collisionBlow(size, 'stationary', targetArmour + toughness)
    : collisionBlow(size, band, targetArmour);
}

/** A metre for each point of damage, in whole cells. */
export function cellsPushed(damage: number, metresACell: number, stepLength: number): number {
  return Math.floor(damage / metresACell / stepLength);
}
