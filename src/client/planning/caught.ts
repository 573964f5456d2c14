import type { AreaOfEffect } from '../../engine/contract/offer';
import type { Reader } from '../../engine/store/state';
import { areEnemies } from '../../world/sides';
import type { Unit } from '../../world/unit';

/** Someone in the area of an attack. `role` is null for an enemy. */
export interface Caught {
  unit: Unit;
  role: 'the shooter' | 'friend' | 'neutral' | null;
}

const ROLES: Caught['role'][] = ['the shooter', 'friend', 'neutral', null];

function roleOf(shooter: Unit, unit: Unit): Caught['role'] {
  if (unit.id === shooter.id) return 'the shooter';
  if (unit.side === shooter.side) return 'friend';
  return areEnemies(shooter, unit) ? null : 'neutral';
}

/** Those whom the shooter would least want to hit come first. */
export function caughtIn(view: Reader, shooter: Unit, area: AreaOfEffect | undefined): Caught[] {
  return (area?.caught ?? [])
    .flatMap((id) => view.get('unit', id) ?? [])
    .map((unit) => ({ unit, role: roleOf(shooter, unit) }))
    .sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role));
}

export const nameCaught = ({ unit, role }: Caught): string => (role ? `${unit.name} (${role})` : unit.name);
