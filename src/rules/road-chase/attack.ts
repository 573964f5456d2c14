import type { Arc, Placed, Refusal, Term, Unit } from '../kit';
import {
  bearing,
  capitalised,
  nameOf,
  queueExtra,
  refuse,
  showsNumbers,
  sideStruck,
  sightLine,
  spanBetween,
  turnBetween,
  type WeaponKind,
  weaponKindOf,
} from '../kit';
import { checkOf, rollCheck } from './check';
import { braceTerm, harmRider, harmVehicle, toScale } from './harm/damage';
import type { Check, Influence } from './pool';
import { canAct, publicSheetOf } from './public-sheet';
import type { Vehicle } from './sheet';
import { type Manned, RANGES, type Weapon } from './sheet';
import type { SeenUnit, TableView } from './task';
import { HEXES_A_BAND, type RoadPlay } from './task';

const MELEE_DIFFICULTY = 2;
const RIDER_SILHOUETTE = 1;
/** Ruling: a fixed weapon bears this far to either side of the nose. */
export const FIXED_ARC = 60;

/** A personal weapon, or one fixed to the vehicle. */
export interface Arm extends Omit<Weapon, 'class'> {
  id: string;
  class: Weapon['class'] | 'fixed';
  refusal?: string;
}

/** What an attack is aimed at. */
export type Part = 'vehicle' | 'rider';

export function armsOf({ rider, vehicle }: Manned): Arm[] {
  const personal = rider.weapons.map((weapon, index) => ({
    ...weapon,
    id: `personal-${index}`,
    refusal: vehicle && weapon.class === 'power' ? 'Not while mounted' : undefined,
  }));
  const fixed = (vehicle?.weapons ?? []).map(({ lost, ...weapon }, index) => ({
    ...weapon,
    id: `fixed-${index}`,
    class: 'fixed' as const,
    refusal: lost ? 'Lost' : undefined,
  }));
  return [...personal, ...fixed];
}

export const kindOf = (arm: Arm): WeaponKind =>
  weaponKindOf(arm, { melee: arm.class === 'melee' || arm.range === 'engaged', heavy: arm.class === 'power' });

export function arcOf({ pose }: SeenUnit, arm: Pick<Arm, 'class' | 'range'>): Arc {
  const melee = arm.class === 'melee' || arm.range === 'engaged';
  // Half a hex more, so that the furthest hexes lie wholly inside.
  const range = (melee ? 1 : RANGES.indexOf(arm.range) * HEXES_A_BAND) + 0.5;
  return { degrees: pose.heading, width: arm.class === 'fixed' ? 2 * FIXED_ARC : 360, range };
}

export function partsOf(target: SeenUnit): Part[] {
  const { vehicle, rider } = publicSheetOf(target);
  const exposed = rider && rider.state !== 'down' && (!vehicle || vehicle.open);
  return [
    ...(vehicle && vehicle.state !== 'destroyed' ? (['vehicle'] as const) : []),
    ...(exposed ? (['rider'] as const) : []),
  ];
}

/** Mounted, every personal attack uses the points of Agility put into it, and a light weapon gains one. */
function basisOf({ rider, vehicle, turn }: Manned, arm: Arm): Check['basis'] | undefined {
  if (!vehicle || arm.class === 'fixed') return undefined;
  const points = Math.min(rider.agility, turn.split ?? rider.agility);
  return arm.class === 'light'
    ? { label: 'Agility points (light)', value: points + 1 }
    : { label: 'Agility points', value: points };
}

export function attackCheck(
  view: TableView,
  shooter: Unit<Manned>,
  arm: Arm,
  target: SeenUnit,
  part: Part,
): Check | Refusal {
  const { vehicle, evading } = publicSheetOf(target);
  const size = part === 'vehicle' && vehicle ? vehicle.silhouette : RIDER_SILHOUETTE;
  return checkAgainst(view, shooter, arm, target, { size, evading, defence: vehicle?.defence ?? 0 });
}

export function checkAgainst(
  view: TableView,
  shooter: Unit<Manned>,
  arm: Arm,
  target: Placed,
  { size, evading, defence }: { size: number; evading: boolean; defence: number },
): Check | Refusal {
  if (arm.refusal) return refuse(arm.refusal);
  const hexes = spanBetween(view, shooter, target);
  const band = Math.max(1, Math.ceil(hexes / HEXES_A_BAND));
  const melee = arm.class === 'melee' || arm.range === 'engaged';
  if (melee ? hexes > 1 : band > RANGES.indexOf(arm.range)) return refuse(melee ? 'Not adjacent' : 'Out of range');
  const offNose = Math.abs(turnBetween(shooter.pose.heading, bearing(shooter.pose, target.pose)));
  if (arm.class === 'fixed' && offNose > FIXED_ARC + 1e-6) return refuse('Not ahead');
  const { sight } = sightLine(view, shooter, target);
  if (sight === 'blocked') return refuse('Out of sight');

  const { sheet } = shooter;
  const gap = size - (arm.class === 'fixed' ? (sheet.vehicle?.silhouette ?? RIDER_SILHOUETTE) : RIDER_SILHOUETTE);
  const influences: Influence[] = [
    melee
      ? { label: 'Melee', adds: 'difficulty', count: MELEE_DIFFICULTY }
      : { label: `${capitalised(RANGES[band] ?? '')} range`, adds: 'difficulty', count: band },
    {
      label: 'Mounted',
      adds: 'difficulty',
      count: sheet.vehicle && arm.class !== 'fixed' ? view.house.dualWielding : 0,
    },
    { label: 'Silhouette', adds: 'difficulty', count: Math.abs(gap) >= 2 ? -Math.sign(gap) : 0 },
    { label: 'Evading', adds: 'harder', count: Number(evading) },
    { label: 'Cover', adds: 'setback', count: Number(sight === 'cover') },
    { label: 'Defence', adds: 'setback', count: defence },
  ];
  const skill = arm.class === 'fixed' ? 'gunnery' : arm.class === 'melee' ? 'melee' : 'ranged';
  return checkOf(sheet, skill, influences, basisOf(sheet, arm));
}

/** The damage of a hit before armour, on the scale of what it strikes. */
export function damageTerms(
  shooter: Manned,
  arm: Arm,
  successes: number,
  braced: Term[],
  struck: Vehicle['scale'],
): Term[] {
  const brawn = arm.class === 'melee' ? [{ label: 'brawn', value: shooter.rider.brawn }] : [];
  const hit = [
    { label: 'weapon', value: arm.damage },
    ...brawn,
    { label: successes === 1 ? 'success' : 'successes', value: successes },
  ];
  return toScale(hit, braced, (arm.class === 'fixed' && shooter.vehicle?.scale) || 'personal', struck);
}

/** The first weapon with which a roadside enemy can fire at someone who passes. */
export function roadsideArm(
  view: TableView,
  shooter: Unit<Manned>,
  passer: SeenUnit,
): { arm: Arm; part: Part } | undefined {
  if (!canAct(shooter)) return undefined;
  const [part] = partsOf(passer);
  const arm =
    part && armsOf(shooter.sheet).find((each) => !('refused' in attackCheck(view, shooter, each, passer, part)));
  return arm && part && { arm, part };
}

/** `target` may be as it was in passing. Gives whether the attack could be made. */
export function attack(play: RoadPlay, shooter: Unit<Manned>, arm: Arm, target: SeenUnit, part: Part): boolean {
  const check = attackCheck(play, shooter, arm, target, part);
  if ('refused' in check) return false;
  const { passed, successes, advantages, triumphs, shown } = rollCheck(
    play,
    shooter,
    `${arm.name} at ${target.name}`,
    check,
  );
  const verdict = passed ? ({ text: 'Hit', tone: 'harm' } as const) : ({ text: 'Miss', tone: 'plain' } as const);
  play.log(
    { says: [nameOf(shooter), ' attacks ', nameOf(target), ` with ${arm.name}`], pool: shown.pool, verdict },
    shooter,
    target,
  );
  play.show({ kind: 'shot', unit: shooter.id, weapon: kindOf(arm), target: target.id, hit: passed });
  if (!passed) return true;

  const struck = play.unit(target.id);
  const { vehicle } = struck.sheet;
  const onVehicle = part === 'vehicle' && vehicle !== null;
  const terms = damageTerms(
    shooter.sheet,
    arm,
    successes,
    braceTerm(play, struck),
    onVehicle ? vehicle.scale : 'personal',
  );
  const says = [`${arm.name} hits `, nameOf(target), onVehicle || !vehicle ? '' : ', the rider'];
  const damage = (onVehicle ? harmVehicle : harmRider)(play, target.id, terms, says, {
    gmOnly: !showsNumbers(shooter),
    facing: sideStruck(play, target, shooter),
  });
  queueExtra(play, target.id, arm.onHit);
  if (damage === 0 || (triumphs === 0 && advantages < arm.critical)) return true;
  const struckBy = { unit: target.id, cause: arm.name };
  play.queue(onVehicle ? { kind: 'critical', ...struckBy, bonus: 0, byAttack: true } : { kind: 'injury', ...struckBy });
  return true;
}
