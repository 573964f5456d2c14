import type { AreaOfEffect, Target } from '../../engine/contract/offer';
import { chainFrom, fuelIn } from '../../engine/space/explosion';
import type { Reader } from '../../engine/store/state';
import { isFuel } from '../../world/feature';
import { areEnemies, areFriends } from '../../world/sides';
import type { Unit } from '../../world/unit';

/** Someone in the area of an attack. `role` is null for an enemy. */
export interface Caught {
  unit: Unit;
  role: 'the shooter' | 'friend' | 'neutral' | null;
}

const ROLES: Caught['role'][] = ['the shooter', 'friend', 'neutral', null];

function roleOf(view: Reader, shooter: Unit, unit: Unit): Caught['role'] {
  if (unit.id === shooter.id) return 'the shooter';
  if (areFriends(shooter, unit)) return 'friend';
  return areEnemies(view, shooter, unit) ? null : 'neutral';
}

/** Those whom the shooter would least want to hit come first. */
export function caughtIn(view: Reader, shooter: Unit, area: AreaOfEffect | undefined): Caught[] {
  return (area?.caught ?? [])
    .flatMap((id) => view.get('unit', id) ?? [])
    .map((unit) => ({ unit, role: roleOf(view, shooter, unit) }))
    .sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role));
}

export const nameCaught = ({ unit, role }: Caught): string => (role ? `${unit.name} (${role})` : unit.name);

/** The target, with any fuel that a hit could set off added to its area. Offers leave this out, to stay quick. */
export function withExplosions(view: Reader, target: Target): Target {
  const { area, spot, refusal } = target;
  const struck = spot?.solid && isFuel(spot.solid) ? [spot.solid] : [];
  const [first, ...rest] = refusal ? [] : chainFrom(view, area ? fuelIn(view, area) : struck);
  if (!first) return target;
  const caught = [...(area?.caught ?? []), ...[first, ...rest].flatMap(({ units }) => units.map(({ id }) => id))];
  const { outline, source } = area ?? { outline: first.outline, source: first.fuel.centre };
  const explosions = (area ? [first, ...rest] : rest).map((each) => each.outline);
  return { ...target, area: { outline, source, explosions, caught: [...new Set(caught)] } };
}
