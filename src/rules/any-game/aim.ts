import * as kit from '../kit';
import { chanceOf, diceFor, type Test, testOf } from './dice';
import { armourOn, trackOf } from './harm';
import type { House } from './house';
import { canAct, howHurt, publicSheet, rangeOf, type Weapon } from './sheet';
import type { Seen, Unit, View } from './task';

/** The worth of an attack whose odds are the table's, so that the autopilot still closes in and declares it. */
const UNKNOWN_WORTH = 0.15;

/** What can be said of an attack before any dice. */
export interface Aim {
  report: string;
  /** Without what goes without saying. */
  brief: string;
  facing: kit.Facing;
  helps: kit.Term[];
}

/** Ruling: a neighbouring cell is within any weapon's reach. */
const reachOf = ({ scene }: View, { sheet }: Seen, weapon: Weapon): number =>
  Math.max(1, kit.inCells(scene, rangeOf(weapon), sheet.unit));

export function arcOf(view: View, unit: Seen, weapon: Weapon): kit.Arc {
  const range = reachOf(view, unit, weapon) + Math.max(0, unit.footprint.length - 1) / 2;
  return { degrees: kit.wrap(unit.pose.heading + weapon.points, 360), width: weapon.arc, range };
}

export function aimAt(view: View, unit: Seen, weapon: Weapon, target: kit.Placed | Seen): Aim | kit.Refusal {
  const cells = kit.cellsBetween(view, unit, target);
  const far = kit.cellsInWords(view.scene, cells);
  if (cells > reachOf(view, unit, weapon)) return kit.refuse(`Out of range, at ${far}`);
  const outline = kit.outlineAt(target.footprint, target.pose);
  if (!kit.inWedge(unit.pose, unit.pose.heading + weapon.points, weapon.arc, outline)) return kit.refuse('Out of arc');
  const { sight, inTheWay } = kit.sightLine(view, unit, target);
  if (sight === 'blocked') return kit.refuse(`Behind ${inTheWay[0]?.name ?? 'something'}`);
  const band = weapon.bands
    ?.toSorted((a, b) => a.upTo - b.upTo)
    .find(({ upTo }) => cells <= Math.max(1, kit.inCells(view.scene, upTo, unit.sheet.unit)));
  const [facing = 'front'] = kit.facingsToward(target.pose.heading, kit.bearing(target.pose, unit.pose));
  const called = [band?.name, band?.modifier && kit.signed(band.modifier)].filter(Boolean).join(' ');
  const faced = 'sheet' in target && !publicSheet(target.sheet).onFoot;
  const [range, covered] = [called ? `${far} (${called})` : far, sight === 'cover'];
  const report = kit.wordsOf(range, 'in arc', covered ? 'cover' : 'no cover', faced && `strikes ${facing}`);
  const brief = kit.wordsOf(range, covered && 'cover', faced && facing);
  const cover = { label: 'cover', value: covered ? -view.house.cover : 0 };
  return { report, brief, facing, helps: [{ label: band?.name || 'range', value: band?.modifier ?? 0 }, cover] };
}

export const hitDice = (house: House, weapon: Weapon): string | undefined => weapon.toHit || house.toHit;
export const alwaysHits = (house: House, weapon: Weapon): boolean => !hitDice(house, weapon) && house.against === '0';

/** Null where the table decides. Ruling: the stats in a number to roll under are the attacker's. */
export function hitTest(view: View, unit: Unit, weapon: Weapon, target: Seen, aim: Aim): Test | kit.Refusal | null {
  const { against, wins } = view.house;
  const typed = { roll: 'attack', dice: hitDice(view.house, weapon), against, helps: aim.helps } as const;
  return testOf(view, unit, typed, wins === 'low' ? unit : target);
}

/** A weapon's dice for damage, with the sheet's modifiers. There are none where the table rolls it. */
export function damageOf(unit: Unit, { damage }: Weapon): kit.Formula | kit.Refusal | undefined {
  const dice = damage ? diceFor(unit, damage) : undefined;
  if (!dice || 'refused' in dice) return dice;
  return { ...dice, stats: [...dice.stats, ...kit.modifierTerms(unit.sheet, ['damage'])] };
}

/** The share of what an enemy has left that one hit would take. One with hidden numbers is guessed to be like the attacker. */
function harmWorth(unit: Unit, weapon: Weapon, target: Seen, facing: kit.Facing): number {
  const dice = damageOf(unit, weapon);
  if (!dice || 'refused' in dice) return UNKNOWN_WORTH;
  const known = kit.sheetIfKnown(target);
  const track = trackOf(known ?? unit.sheet, weapon.track);
  const left = Math.max(1, known ? track.max - track.lost : track.max * (1 - howHurt(target.sheet)));
  const share = kit.meanOver(dice, (total) =>
    Math.min(1, Math.max(0, total - (known ? armourOn(known, facing) : 0)) / left),
  );
  return track === trackOf(known ?? unit.sheet) ? share : share / 4;
}

/** What the best of its weapons would take of an enemy, from the best side. */
export const weaponWorth = (unit: Unit, enemy: Seen): number =>
  Math.max(0, ...unit.sheet.weapons.flatMap((arm) => kit.FACINGS.map((side) => harmWorth(unit, arm, enemy, side))));

export function shotAt(view: View, unit: Seen, weapon: Weapon, target: Seen, brief = false): kit.Shot | kit.Refusal {
  const aim = aimAt(view, unit, weapon, target);
  if ('refused' in aim) return aim;
  const [sheet, facing] = [kit.sheetIfKnown(unit), publicSheet(target.sheet).onFoot ? undefined : aim.facing];
  if (!sheet) return { note: aim.brief, facing, worth: UNKNOWN_WORTH };
  const test = hitTest(view, { ...unit, sheet }, weapon, target, aim);
  const known = test && !('refused' in test) ? test : undefined;
  const chance = known ? chanceOf(known) : alwaysHits(view.house, weapon) ? 100 : null;
  const dice = hitDice(view.house, weapon);
  const unknown = test && 'refused' in test ? test.refused || `${dice} against ${view.house.against}` : undefined;
  // With no odds to go by, each point of help counts for a tenth.
  const guess = 0.6 * 1.1 ** Math.min(4, kit.totalOf(aim.helps));
  return {
    note: kit.wordsOf(chance !== null && `${chance}%`, dice || brief ? aim.brief : aim.report, !brief && unknown),
    worth: (chance === null ? guess : chance / 100) * harmWorth({ ...unit, sheet }, weapon, target, aim.facing),
    facing,
    terms: known?.number,
    confirm: dice || chance ? undefined : 'Attack',
  };
}

/** What a unit could attack from a pose, and who could attack it there. `wanted` is the weapon last looked at. */
export function previewFire(view: View, unit: Unit, wanted: string | null): kit.FirePreview {
  const picked = unit.sheet.weapons.filter((_, index) => `${index}` === wanted);
  const weapons = picked.length > 0 ? picked : unit.sheet.weapons;
  const best = (from: Seen, arms: Weapon[], at: Seen, enemy: Seen) => {
    const shot = kit.bestShot<kit.Shot>(arms.map((weapon) => shotAt(view, from, weapon, at, true)));
    return shot ? { unit: enemy.id, note: shot.note, facing: shot.facing, worth: shot.worth } : [];
  };
  const enemies = kit.enemiesInPlay(view, unit, canAct);
  return {
    arc: weapons[0] ? arcOf(view, unit, weapons[0]) : null,
    shots: enemies.flatMap((enemy) => best(unit, weapons, enemy, enemy)),
    threats: enemies.flatMap((enemy) => best(enemy, enemy.sheet.weapons, unit, enemy)),
  };
}
