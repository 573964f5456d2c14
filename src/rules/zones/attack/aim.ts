import type { Facing, Placed, Point, Term, Unit } from '../../kit';
import {
  bearing,
  COVERS,
  facingsToward,
  firstOf,
  inWedge,
  modifierTerms,
  personAt,
  SIZES,
  sightLine,
  totalOf,
  unitObstacle,
  type WeaponKind,
  weaponKindOf,
} from '../../kit';
import { ableOf, inSeat, moverOf, whyStill } from '../crew';
import { lead, type Outcome, oddsOf, type Test, testOf } from '../d100';
import { isImmediate, mapOf } from '../movement/reach';
import { type Mount, RANGES, type Sheet, type Vehicle, type Weapon } from '../sheet';
import type { Blow, SeenUnit, TableView } from '../task';

// What an attack needs and what it would meet, for previews and for the real thing alike.

export const FRONT_ARC = 90;
const COVER_A_STEP = 2;

/** A weapon, and who would use it. `member` is undefined for a mount whose seat is empty. */
export interface Arm extends Weapon {
  id: string;
  member: number | undefined;
  arc: Mount['arc'];
  carried?: boolean;
}

export const kindOf = (weapon: Weapon): WeaponKind => weaponKindOf(weapon, { melee: weapon.range === 'melee' });

export function armsOf(sheet: Sheet): Arm[] {
  const carried = ableOf(sheet).flatMap((member) =>
    personAt(sheet, member).weapons.map(
      (weapon, i): Arm => ({ ...weapon, id: `${member}.${i}`, member, arc: 'all', carried: true }),
    ),
  );
  if (sheet.kind === 'figure') return carried;
  const mounted = sheet.mounts.flatMap((mount, i) =>
    mount.lost ? [] : { ...mount, id: `${i}`, member: inSeat(sheet, mount.seat) },
  );
  return sheet.harm.wrecked ? [] : [...mounted, ...(sheet.open ? carried : [])];
}

/** A roll to hit, and what is set against it. */
export interface Contest {
  test: Test;
  /** Null if it is unopposed. */
  defence: Test | null;
  /** Taken off the SL. */
  evasion: number;
}

/** A vehicle that cannot be driven cannot get out of the way. */
export function dodgeOf(sheet: Sheet): Test | null {
  return whyStill(sheet) ? null : testOf(sheet, moverOf(sheet) ?? 0, sheet.kind === 'figure' ? 'dodge' : 'pilot');
}

function meleeDefenceOf(sheet: Sheet): Test | null {
  const dodge = dodgeOf(sheet);
  if (sheet.kind === 'vehicle' || !dodge) return sheet.kind === 'vehicle' && sheet.opposesMelee ? dodge : null;
  const parry = testOf(sheet, 0, 'melee');
  return parry.target > dodge.target ? parry : dodge;
}

const zonesBeyond = (range: Weapon['range'], zones: number): number =>
  range === 'extreme' ? 0 : zones - RANGES.indexOf(range as (typeof RANGES)[number]);

/** Whether there is a line between two units. It is worked out at most once. */
export function sightBetween(view: TableView, a: SeenUnit, b: SeenUnit): () => boolean {
  let sees: boolean | undefined;
  return () => {
    sees ??= sightLine(view, a, b).sight !== 'blocked';
    return sees;
  };
}

/** The roll to hit, or the reason why there can be none. */
export function testToHit(
  view: TableView,
  unit: Unit<Sheet>,
  { member, range, arc, carried }: Arm,
  target: Placed,
  sees: () => boolean,
  rider?: number,
): Test | string {
  if (member === undefined) return 'Nobody at that seat';
  const melee = range === 'melee';
  const beyond = melee ? 0 : zonesBeyond(range, mapOf(view).zonesBetween(unit.pose, target.pose));
  const refusal =
    firstOf(
      melee && !isImmediate(unit, target) && 'Not within 2 m',
      beyond > 1 && 'Out of range',
      arc === 'front' &&
        !inWedge(unit.pose, unit.pose.heading, FRONT_ARC, unitObstacle(target).outline) &&
        'Out of arc',
    ) ?? firstOf(!sees() && 'No line of sight');
  if (refusal) return refusal;
  const edge = beyond === 1 || rider !== undefined ? 'disadvantage' : 'none';
  return { ...testOf(unit.sheet, member, melee ? 'melee' : 'ranged', [], edge), mounted: !carried };
}

/**
 * The contest, or the reason why there can be none. With `rider`, the target is that person, from `sizedUpRider`.
 * Rulings: a weapon reaches one zone further at Disadvantage, and a rider is picked out at Disadvantage.
 */
export function aim(
  view: TableView,
  unit: Unit<Sheet>,
  arm: Arm,
  target: Unit<Sheet>,
  sees = sightBetween(view, unit, target),
  rider?: number,
): Contest | string {
  const test = testToHit(view, unit, arm, target, sees, rider);
  if (typeof test === 'string') return test;
  if (arm.range === 'melee') {
    const defence = meleeDefenceOf(target.sheet);
    return { test, defence: defence && rider !== undefined ? { ...defence, member: rider } : defence, evasion: 0 };
  }
  return { test, defence: null, evasion: target.sheet.turn.evasion };
}

export const damageTerms = (sheet: Sheet, label: string, value: number): Term[] => [
  { label, value },
  ...modifierTerms(sheet, ['damage']),
];

/** Both facings, if the attack comes from exactly between two. The GM's ruling comes first. */
export function facingsStruck({ pose, sheet }: Unit<Vehicle>, from: Point): Facing[] {
  const facings = facingsToward(pose.heading, bearing(pose, from));
  if (sheet.harm.nextHit === 'as it lies') return facings;
  return [sheet.harm.nextHit === 'front' ? 'front' : (facings.find((facing) => facing !== 'front') ?? 'right')];
}

export const facingStruck = (target: Unit<Sheet>, from: Point): Facing | undefined =>
  target.sheet.kind === 'vehicle' ? facingsStruck({ ...target, sheet: target.sheet }, from)[0] : undefined;

export const armourOn = ({ armour }: Pick<Vehicle, 'armour'>, facing: Facing): number =>
  facing === 'front' ? armour.front : armour.side;

/** Ruling: a zone's cover shelters people, and vehicles no larger than Medium. */
export function coverOf(view: TableView, { sheet, pose }: Unit<Sheet>): number {
  const sheltered = sheet.kind === 'figure' || SIZES.indexOf(sheet.size) <= SIZES.indexOf('medium');
  return sheltered && pose.altitude === 0 ? COVER_A_STEP * COVERS.indexOf(mapOf(view).at(pose).cover) : 0;
}

/** The SL that a hit adds to its damage, or null for a miss. */
export function unopposedMargin({ passed, sl }: Outcome, evasion: number): number | null {
  return passed && sl >= evasion ? sl - evasion : null;
}

/** Each way to hit, with its share of all the rolls. */
function hitsOf({ test, defence, evasion }: Contest): { margin: number; share: number }[] {
  const theirOdds = defence ? oddsOf(defence) : [];
  return oddsOf(test).flatMap((mine) => {
    if (!defence) {
      const margin = unopposedMargin(mine, evasion);
      return margin === null ? [] : { margin, share: mine.share };
    }
    return theirOdds.flatMap((theirs) => {
      const ahead = lead(mine, test, theirs, defence);
      return ahead < 0
        ? []
        : { margin: mine.sl - theirs.sl, share: mine.share * theirs.share * (ahead === 0 ? 0.5 : 1) };
    });
  });
}

/** Roughly how much of a unit is lost to so much damage above its armour. */
export function lossFrom(sheet: Sheet, excess: number): number {
  if (excess <= 0) return 0;
  if (sheet.kind === 'vehicle') return Math.min(1, 0.12 + 0.06 * excess);
  const { wounds, taken } = personAt(sheet, 0);
  return Math.min(1, excess / Math.max(1, wounds - taken));
}

export interface Forecast {
  hit: number;
  /** The chance of getting through the armour. */
  harm: number;
  worth: number;
}

/** An attack's damage before it is rolled. */
export type Attempt = Pick<Blow, 'from' | 'terms' | 'penetration' | 'ranged'>;

export const attemptWith = ({ pose, sheet }: Unit<Sheet>, { name, damage, penetration, range }: Arm): Attempt => ({
  from: pose,
  terms: damageTerms(sheet, name, damage),
  penetration,
  ranged: range !== 'melee',
});

/** With cover, and after Penetrating. A person is taken to be hit in the body. */
export function armourAgainst(view: TableView, blow: Attempt, target: Unit<Sheet>): number {
  const { sheet } = target;
  const worn =
    sheet.kind === 'vehicle'
      ? armourOn(sheet, facingStruck(target, blow.from) as Facing)
      : personAt(sheet, 0).armour.body;
  return Math.max(0, worn + (blow.ranged ? coverOf(view, target) : 0) - blow.penetration);
}

export function forecast(view: TableView, contest: Contest, blow: Attempt, target: Unit<Sheet>): Forecast {
  const { sheet } = target;
  const above = totalOf(blow.terms) - armourAgainst(view, blow, target);
  const all = { hit: 0, harm: 0, worth: 0 };
  for (const { margin, share } of hitsOf(contest)) {
    all.hit += share;
    all.harm += above + margin > 0 ? share : 0;
    all.worth += share * lossFrom(sheet, above + margin);
  }
  return all;
}
