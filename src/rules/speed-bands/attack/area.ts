import type { AreaOfEffect, Placed, Point } from '../../kit';
import { areEnemies, bearing, convexHull, distanceToRing, METRES_A_CELL, outlineAt, sum, toward } from '../../kit';
import type { SeenUnit } from '../public-sheet';
import { isOut } from '../public-sheet';
import type { Weapon } from '../sheet/weapon';
import type { Mode, TableView } from '../task';
import { shotWorth } from '../worth';
import { facingStruck, lineBetween } from './aim';
import { inArc, metresBetween } from './arcs';
import { strikesArea } from './arms';

// Blasts and cones. What the card shows and what the hit strikes both come from `caughtBy`.

const CONE_DEGREES = 30;
const DEGREES_A_SEGMENT = 7.5;

/** Where the harm spreads from. */
export const sourceOf = (weapon: Weapon, shooter: Placed, target: Placed): Placed => (weapon.cone ? shooter : target);

/** Ruling: a hit with a blast or a cone also strikes whatever else is in it, friend or foe. */
export function caughtBy(view: TableView, weapon: Weapon, shooter: SeenUnit, target: Placed): SeenUnit[] {
  if (!strikesArea(weapon)) return [];
  const cone = { degrees: bearing(shooter.pose, target.pose), width: CONE_DEGREES };
  const source = sourceOf(weapon, shooter, target);
  const reach = weapon.cone ? weapon.range : weapon.blast;
  // The shooter may be firing from a pose that is only planned.
  const units = view.all('unit').map((unit) => (unit.id === shooter.id ? shooter : unit));
  return units.filter((other) => {
    if (other.id === target.id || !other.present || other.pose.altitude !== target.pose.altitude) return false;
    if (weapon.cone && (other.id === shooter.id || !inArc(shooter, cone, other))) return false;
    if (metresBetween(view, source, other) > reach || isOut(other)) return false;
    return lineBetween(view, source, other).sight.sight !== 'blocked';
  });
}

/** Only such a shot may be fired without someone choosing it. */
export const strikesOnlyEnemies = (view: TableView, weapon: Weapon, shooter: SeenUnit, target: SeenUnit): boolean =>
  [target, ...caughtBy(view, weapon, shooter, target)].every((other) => areEnemies(view, shooter, other));

const bearingsAcross = (middle: number, width: number): number[] =>
  Array.from({ length: width / DEGREES_A_SEGMENT + 1 }, (_, index) => middle - width / 2 + index * DEGREES_A_SEGMENT);

/** Like any range, a blast's and a cone's are measured from the edge of a footprint. */
function edgeOf(view: TableView, weapon: Weapon, shooter: SeenUnit, target: Placed): Point[] {
  const { footprint, pose } = sourceOf(weapon, shooter, target);
  const hull = outlineAt(footprint, pose);
  const cells = (weapon.cone ? weapon.range : weapon.blast) / METRES_A_CELL[view.scene.scale];
  if (!weapon.cone)
    return hull.flatMap((corner) => bearingsAcross(0, 360).map((degrees) => toward(corner, degrees, cells)));
  const beyond = cells + Math.hypot(footprint.length, footprint.width) / 2;
  const far = bearingsAcross(bearing(pose, target.pose), CONE_DEGREES).map((degrees) =>
    toward(pose, degrees, beyond + cells - distanceToRing(hull, toward(pose, degrees, beyond))),
  );
  return [{ x: pose.x, y: pose.y }, ...far];
}

/** All that the weapons of one attack would cover. There is none unless one of them strikes an area. */
export function areaOf(
  view: TableView,
  weapons: Weapon[],
  shooter: SeenUnit,
  target: Placed,
): AreaOfEffect | undefined {
  const wide = weapons.filter(strikesArea);
  if (!wide[0]) return undefined;
  const others = wide.flatMap((weapon) => caughtBy(view, weapon, shooter, target));
  return {
    outline: convexHull(wide.flatMap((weapon) => edgeOf(view, weapon, shooter, target))),
    source: sourceOf(wide[0], shooter, target).pose,
    caught: [...new Set([target, ...others].map(({ id }) => id))],
  };
}

/**
 * A shot's `worth` against its target alone, with whoever else it would catch.
 * No gain makes up for catching the shooter, a friend or a neutral, so such a shot is always a loss.
 */
export function worthWithArea(
  view: TableView,
  weapons: Weapon[],
  shooter: SeenUnit,
  target: SeenUnit,
  { mode, chance, worth }: { mode: Mode; chance: number; worth: number },
): number {
  const shares = weapons.flatMap((weapon) =>
    caughtBy(view, weapon, shooter, target).map((other) => {
      const facing = facingStruck(view, sourceOf(weapon, shooter, target), other);
      return shotWorth(weapon, mode, chance, other, facing) * (areEnemies(view, shooter, other) ? 1 : -1);
    }),
  );
  const losses = shares.filter((share) => share < 0);
  return losses.length > 0 ? sum(losses) : worth + sum(shares);
}
