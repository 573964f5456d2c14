import type { Facing, Placed, Refusal, Spot, Term, Unit } from '../../kit';
import {
  bearing,
  distance,
  facingsToward,
  firstOf,
  GRAZE,
  METRES_A_CELL,
  personAt,
  refuse,
  sightLine,
} from '../../kit';
import { SPEED_MODIFIER } from '../bands';
import { equipmentTerms, sizeModifier, type Test, testOf } from '../d100';
import { betterOf, facingToward } from '../damage';
import type { SeenUnit } from '../public-sheet';
import { type Mount, publicSheetOf } from '../public-sheet';
import type { Sheet } from '../sheet';
import { altitudeMetres } from '../sheet/house';
import { characteristicOf } from '../sheet/numbers';
import { UNTRAINED } from '../sheet/person';
import type { Weapon } from '../sheet/weapon';
import type { Mode, Shot, TableView } from '../task';
import { arcOf, inArc, isAdjacent, metresAbove, metresBetween, mountFor } from './arcs';
import { type Arm, isMelee, slavedTo, strikesArea } from './arms';
import { hasLocation, LOCATION_NAMES } from './location';

// biome-ignore format: a table
export const MODES: Record<Mode, { label: string; toHit: number; halfActions: number }> = {
  standard: { label: 'Standard',      toHit: 10,  halfActions: 1 },
  semi:     { label: 'Semi-auto',     toHit: 0,   halfActions: 1 },
  full:     { label: 'Full auto',     toHit: -10, halfActions: 1 },
  hull:     { label: 'Called: Hull',   toHit: -10, halfActions: 2 },
  turret:   { label: 'Called: Turret', toHit: -10, halfActions: 2 },
  motive:   { label: 'Called: Motive', toHit: -20, halfActions: 2 },
  weapon:   { label: 'Called: Weapon', toHit: -30, halfActions: 2 },
};

export const isCalled = (mode: Mode): mode is Exclude<Mode, 'standard' | 'semi' | 'full'> =>
  MODES[mode].halfActions === 2;

export const shotsIn = (weapon: Weapon, mode: Mode): number => (mode === 'semi' || mode === 'full' ? weapon[mode] : 1);

export function modesOf(weapon: Weapon): Mode[] {
  const area = strikesArea(weapon);
  return (Object.keys(MODES) as Mode[]).filter((mode) => shotsIn(weapon, mode) > 0 && !(area && isCalled(mode)));
}

/** Each way to attack with a weapon: in each of its modes, alone or with the weapons that are slaved to it. */
export function usesOf(sheet: Sheet, arm: Arm): { id: string; arm: Arm; mode: Mode; withSlaved: boolean }[] {
  const hasSlaved = slavedTo(sheet, arm).length > 0;
  return modesOf(arm.weapon).flatMap((mode) => {
    const alone = { id: `${arm.id}:${mode}`, arm, mode, withSlaved: false };
    return hasSlaved && !isCalled(mode) ? [alone, { ...alone, id: `${alone.id}+slaved`, withSlaved: true }] : alone;
  });
}

const POINT_BLANK_METRES = 2;
/** Ruling: a patch of ground is as hard to hit as a person. */
const GROUND_SIZE = 4;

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

/** The top counts as a side, and the bottom as the rear. Ruling: only a shot steeper than 45° strikes either. */
export function facingStruck(view: TableView, shooter: Placed, target: SeenUnit): Facing {
  const degrees = bearing(target.pose, shooter.pose);
  const up = metresAbove(view, shooter, target);
  const along = distance(shooter.pose, target.pose) * METRES_A_CELL[view.scene.scale];
  if (Math.abs(up) <= along + GRAZE) return facingToward(target, degrees);
  if (up < 0) return 'rear';
  const nearer = [-45, 45]
    .flatMap((by) => facingsToward(target.pose.heading, degrees + by))
    .filter((each) => each === 'left' || each === 'right');
  return betterOf(target, nearer);
}

/** How two units lie to each other, whatever the weapon. It is the costly part of an attack's odds, so it is worked out once. */
export interface Line {
  metres: number;
  facing: Facing;
  sight: ReturnType<typeof sightLine>;
}

export function lineBetween(view: TableView, shooter: Placed, target: SeenUnit | Spot): Line {
  const sight = sightLine(view, shooter, target, { altitudeMetres: altitudeMetres(view) });
  const facing = 'solid' in target ? 'front' : facingStruck(view, shooter, target);
  return { metres: metresBetween(view, shooter, target), facing, sight };
}

/** Why a weapon cannot be brought to bear. Anyone could tell this by looking. */
export function whyNotBear(
  view: TableView,
  shooter: SeenUnit,
  mount: Mount,
  target: Placed,
  { metres, sight }: Line,
): string | undefined {
  const inRange = mount.cone ? metres <= mount.range : rangeTerm(metres, mount.range);
  return firstOf(
    mount.melee ? !isAdjacent(shooter, target) && 'Not adjacent' : !inRange && 'Out of range',
    !inArc(shooter, arcOf(view, shooter, mount), target) && 'Outside the arc',
    sight.sight === 'blocked' && `Behind ${sight.inTheWay[0]?.name ?? 'something'}`,
  );
}

/** Why a weapon cannot be used in this way at all, whatever the target. */
export function whyNotFire(sheet: Sheet, arm: Arm, mode: Mode): string | undefined {
  const { weapon, hardpoint, member } = arm;
  const person = personAt(sheet, member);
  const skill = isMelee(arm) ? 'ws' : 'bs';
  return firstOf(
    hardpoint?.state === 'destroyed' && 'Destroyed',
    hardpoint?.state === 'jammed' && 'Jammed',
    hardpoint && !characteristicOf(sheet, person, skill) && `The vehicle’s ${skill.toUpperCase()} is 0`,
    weapon.clip > 0 &&
      weapon.loaded < shotsIn(weapon, mode) &&
      (weapon.loaded === 0 ? 'Needs reloading' : 'Too few rounds'),
    !hardpoint && weapon.class === 'heavy' && !person.state.braced && 'Needs bracing',
  );
}

type Aimed = Pick<Shot, 'mode' | 'member' | 'maneuver' | 'aim'>;

export function attackTest(
  view: TableView,
  shooter: Unit<Sheet>,
  arm: Arm,
  target: SeenUnit | Spot,
  line: Line,
  { mode, member, maneuver, aim }: Aimed,
): Test | Refusal {
  const { sheet } = shooter;
  const refusal = firstOf(
    whyNotFire(sheet, arm, mode),
    whyNotBear(view, shooter, mountFor(sheet, arm), target, line),
    isCalled(mode) &&
      ('solid' in target || !hasLocation(target, mode, line.facing)) &&
      `No ${LOCATION_NAMES[mode]} to hit`,
  );
  if (refusal) return refuse(refusal);

  const { weapon, hardpoint } = arm;
  const { band, size } =
    'solid' in target ? { band: null, size: target.solid?.material.size ?? GROUND_SIZE } : publicSheetOf(target);
  const { state, skills } = personAt(sheet, arm.member);
  const vehicle = sheet.kind === 'vehicle' ? sheet : null;
  const melee = isMelee(arm);
  const charging = maneuver === 'charge';
  const attempt = {
    member: arm.member,
    roll: 'attack',
    characteristic: melee ? 'ws' : 'bs',
    byVehicle: hardpoint !== null,
  } as const;
  return testOf(sheet, attempt, [
    charging
      ? { label: 'charge', value: 20 }
      : { label: isCalled(mode) ? 'called' : MODES[mode].label.toLowerCase(), value: maneuver ? 0 : MODES[mode].toHit },
    { label: 'aim', value: aim ?? state.aim },
    { label: 'own speed', value: vehicle && !charging ? SPEED_MODIFIER[vehicle.motion.band] : 0 },
    { label: 'its speed', value: band && !charging ? SPEED_MODIFIER[band] : 0 },
    { label: 'size', value: member === undefined ? sizeModifier(size) : 0 },
    (!melee && rangeTerm(line.metres, weapon.range)) || { label: 'range', value: 0 },
    { label: 'cover', value: line.sight.sight === 'cover' && !melee ? view.house.cover : 0 },
    { label: 'twin', value: weapon.twinLinked ? 20 : 0 },
    { label: 'shaken', value: vehicle && vehicle.harm.shaken > 0 && !melee ? -10 : 0 },
    ...(vehicle && hardpoint
      ? [
          { label: 'untrained', value: skills[vehicle.skill] === UNTRAINED ? UNTRAINED : 0 },
          { label: 'impaired', value: hardpoint.state === 'impaired' ? -20 : 0 },
          { label: 'jolted', value: hardpoint.jolted > 0 ? -10 : 0 },
          ...equipmentTerms(vehicle, 'attack'),
        ]
      : []),
  ]);
}

/** The hits from a test that passed by so many degrees. */
export function hitsFor(weapon: Weapon, mode: Mode, degrees: number): number {
  const burst = mode === 'full' ? degrees : mode === 'semi' ? 1 + Math.floor((degrees - 1) / 2) : 1;
  const hits = Math.min(shotsIn(weapon, mode), burst) + Number(weapon.twinLinked && degrees >= 2);
  return weapon.storm ? 2 * hits : hits;
}
