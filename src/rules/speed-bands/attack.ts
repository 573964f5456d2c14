import { type Refusal, refuse } from '../../engine/command';
import { nameOf, type Term } from '../../engine/log';
import { featuresNear } from '../../engine/scenery';
import type { Reader } from '../../engine/state';
import { bearing } from '../../geometry/angle';
import { gap } from '../../geometry/polygon';
import { outlineAt } from '../../geometry/pose';
import type { Facing } from '../../world/facing';
import { METRES_A_CELL } from '../../world/scene';
import { sightBetween } from '../../world/sight';
import type { Unit } from '../../world/unit';
import { SPEED_MODIFIER } from './bands';
import { rollTest, sizeModifier, type Test, testOf } from './d100';
import { facingToward, harmUnit, rollOwnBlow } from './damage';
import { houseOf } from './motion';
import { looksOf } from './outward';
import type { Sheet, Weapon } from './sheet';
import type { BandPlay } from './task';

const STANDARD_ATTACK = 10;
const POINT_BLANK_METRES = 2;

// biome-ignore format: a table
const RANGES = [
  { upTo: 0.5, label: 'short range',   value: 10 },
  { upTo: 2,   label: 'range',         value: 0 },
  { upTo: 3,   label: 'long range',    value: -10 },
  { upTo: 4,   label: 'extreme range', value: -30 },
] as const;

/** Null beyond four times the weapon's range. */
export function rangeTerm(metres: number, range: number): Term | null {
  if (metres <= POINT_BLANK_METRES) return { label: 'point blank', value: 30 };
  const row = RANGES.find(({ upTo }) => metres <= range * upTo);
  return row ? { label: row.label, value: row.value } : null;
}

export interface Shot {
  test: Test;
  facing: Facing;
}

/** A standard attack: one shot, one hit. */
export function shotAt(view: Reader, shooter: Unit<Sheet>, weapon: Weapon, target: Unit): Shot | Refusal {
  const { sheet } = shooter;
  const cells = gap(outlineAt(shooter.footprint, shooter.pose), outlineAt(target.footprint, target.pose));
  const range = rangeTerm(Math.round(cells * METRES_A_CELL[view.scene.scale] * 100) / 100, weapon.range);
  if (!range) return refuse('Out of range');
  const sight = sightBetween(shooter, target, featuresNear(view, shooter.pose));
  if (sight === 'blocked') return refuse('Out of sight');

  const { band, size } = looksOf(target);
  const skill = { label: 'skill', value: sheet.kind === 'figure' ? sheet.ballistic : sheet.crew.ballistic };
  const test = testOf(sheet, 'attack', skill, [
    { label: 'standard', value: STANDARD_ATTACK },
    { label: 'own speed', value: sheet.kind === 'vehicle' ? SPEED_MODIFIER[sheet.motion.band] : 0 },
    { label: 'its speed', value: band ? SPEED_MODIFIER[band] : 0 },
    { label: 'size', value: sizeModifier(size) },
    range,
    { label: 'cover', value: sight === 'cover' ? houseOf(view).cover : 0 },
  ]);
  return { test, facing: facingToward(target, bearing(target.pose, shooter.pose)) };
}

/** `target` may be as it was in passing. Gives whether the attack could be made. */
export function attack(play: BandPlay, shooterId: string, weaponIndex: number, target: Unit): boolean {
  const shooter = play.unit<Sheet>(shooterId);
  const weapon = shooter.sheet.weapons[weaponIndex];
  const shot = weapon && shotAt(play, shooter, weapon, target);
  if (!shot || 'refused' in shot) return false;

  const { passed, sum } = rollTest(play, shooter, `${weapon.name} to hit`, shot.test);
  const where = looksOf(target).drive === 'on foot' ? '' : `, ${shot.facing}`;
  const verdict = passed
    ? ({ text: `Hit${where}`, tone: 'harm' } as const)
    : ({ text: 'Miss', tone: 'plain' } as const);
  play.log({ says: [nameOf(shooter), ' fires at ', nameOf(target)], verdict, sums: [sum] }, shooter, target);
  play.show({ kind: 'shot', unit: shooterId, target: target.id, hit: passed });
  if (!passed) return true;
  const blow = {
    dice: weapon.dice,
    bonuses: [{ label: 'weapon', value: weapon.bonus }],
    penetration: weapon.penetration,
  };
  const rolled = rollOwnBlow(play, shooterId, `${weapon.name} damage`, blow);
  harmUnit(play, target.id, shot.facing, rolled, [`${weapon.name} strikes `, nameOf(target)]);
  return true;
}
