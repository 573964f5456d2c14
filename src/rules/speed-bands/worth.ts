import { type Blows, type Facing, memo, sum, totalOf, type Unit, worthOfAbandoning } from '../kit';
import { lineBetween, whyNotBear } from './attack/aim';
import { mountFor } from './attack/arcs';
import { armsOf, isMelee } from './attack/arms';
import { collisionBlow } from './collision';
import { armourLeft, blowOf, damageOdds } from './damage';
import { isImmobile } from './motion';
import type { Condition, SeenUnit } from './public-sheet';
import { enemiesOf, type Mount, publicSheetOf } from './public-sheet';
import type { Sheet } from './sheet';
import { armourOf, flies } from './sheet/numbers';
import type { Weapon } from './sheet/weapon';
import type { Mode, TableView } from './task';

// What blows are worth to the autopilot. It reads only public sheets, so Toughness and Integrity are guessed from Size.

type DamageProfile = Pick<Weapon, 'dice' | 'bonus' | 'penetration'>;

const PERSON = { armour: 2, toughness: 3, stamina: 12 };
const STAMINA_LEFT: Partial<Record<Condition, number>> = { light: 0.8, heavy: 0.5, critical: 0.25, wounded: 0.6 };
const GUESSED: Record<'carried' | 'mounted', DamageProfile> = {
  carried: { dice: 2, bonus: 3, penetration: 4 },
  mounted: { dice: 3, bonus: 4, penetration: 6 },
};
const GUESSED_CHANCE = 0.5;
/** The share of a burst's further shots that land, once the first does. */
const FOLLOW_UP: Partial<Record<Mode, number>> = { semi: 0.25, full: 0.3 };

const cachedMean = memo<number>(1000);

export const meanOf = (odds: number[]): number => sum(odds.map((chance, damage) => chance * damage));

/** Righteous Fury does a little even where nothing gets through. */
function meanDamage({ dice, bonus, penetration }: DamageProfile, armour: number, toughness: number): number {
  const edge = bonus - armourLeft(armour, penetration) - toughness;
  return cachedMean(
    `${dice} ${edge}`,
    () => meanOf(damageOdds(blowOf(dice, edge), { armour: 0, toughness: 0 })) + dice / 10,
  );
}

/** The share of a unit that this much damage uses up. */
export function shareOf(damage: number, unit: SeenUnit): number {
  const { drive, size, condition } = publicSheetOf(unit);
  const whole = drive === 'on foot' ? PERSON.stamina : Math.max(10, 8 * size - 22);
  return Math.min(1, damage / (whole * (STAMINA_LEFT[condition] ?? 1)));
}

function hitWorth(profile: DamageProfile, target: SeenUnit, facing: Facing): number {
  const { armour, size } = publicSheetOf(target);
  return shareOf(meanDamage(profile, armour[facing], Math.max(PERSON.toughness, size - 3)), target);
}

/** `chance` is in percent. A shot `at` the crew is at one of those who are exposed. */
export function shotWorth(weapon: Weapon, mode: Mode, chance: number, target: SeenUnit, at: Facing | 'crew'): number {
  const burst =
    mode === 'semi' || mode === 'full' ? 1 + (weapon[mode] - 1) * (FOLLOW_UP[mode] ?? 0) * (chance / 100) : 1;
  const each =
    at === 'crew'
      ? Math.min(1, meanDamage(weapon, PERSON.armour, PERSON.toughness) / PERSON.stamina) /
        (publicSheetOf(target).size > 5 ? 3 : 1)
      : hitWorth(weapon, target, mode === 'turret' ? 'front' : at);
  return (chance / 100) * Math.min(1, burst * each);
}

export const threatWorth = ({ mounting }: Mount, target: SeenUnit, facing: Facing): number =>
  GUESSED_CHANCE * hitWorth(GUESSED[mounting === 'carried' ? 'carried' : 'mounted'], target, facing);

/** A shot is judged against the rear or the exposed crew, and a ram at Cruising against a side. */
export function bestBlows(_: TableView, { sheet, pose }: Unit<Sheet>, enemy: SeenUnit): Blows {
  const level = pose.altitude === enemy.pose.altitude || (sheet.kind === 'vehicle' && flies(sheet));
  const aimedAt = publicSheetOf(enemy).exposed.length > 0 ? (['rear', 'crew'] as const) : (['rear'] as const);
  const hits = armsOf(sheet)
    .filter((arm) => arm.hardpoint?.state !== 'destroyed' && (level || !isMelee(arm)))
    .flatMap(({ weapon }) => aimedAt.map((at) => shotWorth(weapon, 'standard', 100, enemy, at)));
  const weapon = Math.max(0, ...hits);
  if (sheet.kind === 'figure' || isImmobile(sheet) || !level) return { weapon, ram: 0 };
  const { dice, bonuses, penetration } = collisionBlow(sheet.size, 'cruising', armourOf(sheet).front);
  const bonus = totalOf(bonuses);
  return { weapon, ram: hitWorth({ dice, bonus, penetration }, enemy, 'left') };
}

export function worthOfLeaving(view: TableView, unit: Unit<Sheet>): number {
  const worth = worthOfAbandoning(view.fight.round);
  if (worth === 0 || !isImmobile(unit.sheet)) return 0;
  const mounts = armsOf(unit.sheet).map((arm) => mountFor(unit.sheet, arm));
  const hasTarget = enemiesOf(view, unit).some((enemy) => {
    const line = lineBetween(view, unit, enemy);
    return mounts.some((mount) => !mount.destroyed && !whyNotBear(view, unit, mount, enemy, line));
  });
  return hasTarget ? 0 : worth;
}
