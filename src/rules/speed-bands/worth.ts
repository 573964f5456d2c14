import { sum } from '../../engine/dice';
import { memo } from '../../geometry/memo';
import type { Facing } from '../../world/facing';
import type { Unit } from '../../world/unit';
import { armourLeft, blowOf, damageOdds } from './damage';
import { looksOf, type Mount, type Outward } from './outward';
import type { Weapon } from './sheet/weapon';
import type { Mode } from './task';

// What blows are worth to the autopilot. It goes by looks alone, so Toughness and Integrity are guessed from Size.

type Punch = Pick<Weapon, 'dice' | 'bonus' | 'penetration'>;

const PERSON = { armour: 2, toughness: 3, stamina: 12 };
const STAMINA_LEFT: Partial<Record<Outward['condition'], number>> = {
  'Lightly damaged': 0.8,
  'Heavily damaged': 0.5,
  'Critically damaged': 0.25,
  Wounded: 0.6,
};
const GUESSED: Record<'carried' | 'mounted', Punch> = {
  carried: { dice: 2, bonus: 3, penetration: 4 },
  mounted: { dice: 3, bonus: 4, penetration: 6 },
};
const GUESSED_CHANCE = 0.5;
/** The share of a burst's further shots that land, once the first does. */
const FOLLOW_UP: Partial<Record<Mode, number>> = { semi: 0.25, full: 0.3 };

const means = memo<number>(1000);

export const meanOf = (odds: number[]): number => sum(odds.map((chance, damage) => chance * damage));

/** Righteous Fury does a little even where nothing gets through. */
function meanDamage({ dice, bonus, penetration }: Punch, armour: number, toughness: number): number {
  const edge = bonus - armourLeft(armour, penetration) - toughness;
  return means(
    `${dice} ${edge}`,
    () => meanOf(damageOdds(blowOf(dice, edge), { armour: 0, toughness: 0 })) + dice / 10,
  );
}

/** The share of a unit that this much damage uses up. */
export function shareOf(damage: number, unit: Unit): number {
  const { drive, size, condition } = looksOf(unit);
  const whole = drive === 'on foot' ? PERSON.stamina : Math.max(10, 8 * size - 22);
  return Math.min(1, damage / (whole * (STAMINA_LEFT[condition] ?? 1)));
}

function hitWorth(punch: Punch, target: Unit, facing: Facing): number {
  const { armour, size } = looksOf(target);
  return shareOf(meanDamage(punch, armour[facing], Math.max(PERSON.toughness, size - 3)), target);
}

/** `chance` is in percent. A shot `at` the crew is at one of those who are exposed. */
export function shotWorth(weapon: Weapon, mode: Mode, chance: number, target: Unit, at: Facing | 'crew'): number {
  const burst =
    mode === 'semi' || mode === 'full' ? 1 + (weapon[mode] - 1) * (FOLLOW_UP[mode] ?? 0) * (chance / 100) : 1;
  const each =
    at === 'crew'
      ? Math.min(1, meanDamage(weapon, PERSON.armour, PERSON.toughness) / PERSON.stamina) /
        (looksOf(target).size > 5 ? 3 : 1)
      : hitWorth(weapon, target, mode === 'turret' ? 'front' : at);
  return (chance / 100) * Math.min(1, burst * each);
}

export const threatWorth = ({ mounting }: Mount, target: Unit, facing: Facing): number =>
  GUESSED_CHANCE * hitWorth(GUESSED[mounting === 'carried' ? 'carried' : 'mounted'], target, facing);
