import { z } from 'zod';
import type { AttackMode, Offer, Target } from '../../engine/contract/offer';
import type { Refusal } from '../../engine/store/refusal';
import { plural } from '../../engine/store/words';
import type { Weighed } from '../../engine/store/worth';
import { WEAPON_KINDS } from '../../world/drawn/weapon-kind';
import type { Unit } from '../../world/unit';

// The parts of an attack offer that are the same under any rules.

/** What the rules say of an attack that can be made. */
export type Shot = Omit<Target, 'id' | 'args' | 'attackMode' | 'unit' | 'label' | 'refusal'>;

/** The mode of a weapon that is known by its place in a list. Weapons of one name are numbered. */
export function modeAt(weapons: readonly { name: string }[], index: number): AttackMode {
  const name = weapons[index]?.name ?? '';
  const label = weapons.filter((each) => each.name === name).length > 1 ? `${name} ${index + 1}` : name;
  return { id: `${index}`, group: label, label };
}

/** An enemy as the target of one attack mode. `args` are added to the action. */
export function targetFor(attackMode: string, args: Target['args'], enemy: Unit, shot: Shot | Refusal): Target {
  const target = { id: `${attackMode} ${enemy.id}`, args, attackMode, unit: enemy.id, label: enemy.name };
  return 'refused' in shot ? { ...target, note: '', refusal: shot.refused } : { ...target, ...shot };
}

/** Its note counts the units that can be attacked, and it is refused when all its modes are. */
export function attackWith(
  attackModes: AttackMode[],
  targets: Target[],
  { noWeapon = 'Unarmed', noTarget = 'No target' } = {},
): Offer {
  const inReach = new Set(targets.flatMap(({ unit, refusal }) => (refusal ? [] : unit))).size;
  return {
    id: 'attack',
    label: 'Attack',
    note: inReach > 0 ? plural(inReach, 'target') : noTarget,
    icon: 'attack',
    slot: 'action',
    input: { kind: 'target', attackModes, targets },
    refusal: attackModes.every(({ refusal }) => refusal) ? (attackModes[0]?.refusal ?? noWeapon) : undefined,
  };
}

/** Of those that are not refused, the first that is worth most. */
export const bestShot = <Each extends Weighed>(shots: readonly (Each | Refusal)[]): Each | undefined =>
  shots.filter((shot): shot is Each => !('refused' in shot)).sort((a, b) => (b.worth ?? 0) - (a.worth ?? 0))[0];

/** A weapon's field for `weaponKindOf`. */
export const LOOKS_LIKE = z
  .enum(['guess', ...WEAPON_KINDS])
  .optional()
  .meta({ title: 'Looks like', labels: { guess: 'Its name' } });
