import { type WeaponKind, weaponKindOf } from '../../kit';
import type { Weapon } from '../sheet/weapon';
import type { Mode } from '../task';

/** Not the weapon's own rates, which may be secret. */
const SHOTS_SHOWN: Partial<Record<Mode, number>> = { semi: 3, full: 6 };

export function looksOf(weapon: Weapon, mode: Mode): { weapon: WeaponKind; count?: number } {
  const { class: size, cone, blast } = weapon;
  const kind = weaponKindOf(weapon, { melee: size === 'melee', cone, heavy: size === 'heavy' || blast > 0 });
  const count = SHOTS_SHOWN[mode];
  return { weapon: kind, ...(count && { count }) };
}
