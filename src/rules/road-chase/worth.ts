import { areFriends, type Blows, isRollingRoad, outlookOf, posesOf, spanBetween, type Unit } from '../kit';
import { mandatoryOutlook, mandatorySteps, passabilityOf } from './advance';
import { type Arm, armsOf, type Part, partsOf } from './attack';
import { PERSONAL_A_HULL_POINT } from './harm/damage';
import { isDisabled, publicSheetOf } from './public-sheet';
import type { Manned, Mounted } from './sheet';
import { isManned, type Sheet } from './sheet';
import type { SeenUnit, TableView } from './task';
import { HEXES_A_BAND } from './task';

// What things are worth to the autopilot. Thresholds and soak cannot be seen, so they are guessed.

const GUESSED = { successes: 2, soak: 3, wounds: 10, hull: 18 };
export const CRASH = 0.5;
/** Speed lasts, so it is a better use of a manoeuvre than a second Advance. */
const FASTER = 0.45;

/** `chance` is in percent. */
export function attackWorth({ vehicle: own }: Manned, arm: Arm, target: SeenUnit, part: Part, chance: number): number {
  const { vehicle, rider } = publicSheetOf(target);
  const heavy = arm.class === 'fixed' && own?.scale === 'vehicle';
  const damage = (arm.damage + GUESSED.successes) * (heavy ? PERSONAL_A_HULL_POINT : 1);
  const share =
    part === 'rider'
      ? ((damage - GUESSED.soak) / GUESSED.wounds) * (rider?.state === 'wounded' ? 1.6 : 1)
      : ((damage - (vehicle?.armour ?? 0)) / GUESSED.hull) * (vehicle?.state === 'damaged' ? 1.6 : 1);
  const finished = part === 'vehicle' && vehicle?.state === 'disabled';
  return finished ? 0 : (chance / 100) * Math.min(1, Math.max(0.02, share));
}

export function bestBlows(_: TableView, { sheet }: Unit<Sheet>, enemy: SeenUnit): Blows {
  if (!isManned(sheet)) return { weapon: 0, ram: 0 };
  const arms = armsOf(sheet).filter(({ refusal }) => !refusal);
  const hits = arms.flatMap((arm) => partsOf(enemy).map((part) => attackWorth(sheet, arm, enemy, part, 100)));
  return { weapon: Math.max(0, ...hits), ram: sheet.vehicle && !isDisabled(sheet.vehicle) ? CRASH : 0 };
}

/**
 * By how far it could then go before the next crash, and on a road, how far along it that is.
 * The whole table is sent this, so only the units that everyone can see are in the way.
 */
export function facingWorth(view: TableView, unit: Unit<Mounted>): number {
  const passability = passabilityOf(view, unit);
  const unseen = view.all('unit').flatMap(({ id, hidden, fogged }) => (hidden || fogged ? id : []));
  const run = mandatorySteps(view, unit, HEXES_A_BAND);
  const { steps, crashes } = outlookOf(view, unit, run, {
    ...passability,
    through: [...passability.through, ...unseen],
  });
  const end = posesOf(view.scene, unit, steps).at(-1) ?? unit.pose;
  const progress = isRollingRoad(view.scene) ? end.x - unit.pose.x : 0;
  return (steps.length + progress) / 100 - (crashes ? CRASH / 10 : 0);
}

/** Faster is better while the next mandatory move stays clear. Braking comes after the Advance, which may steer clear. */
export function speedWorth(view: TableView, unit: Unit<Mounted>, by: 1 | -1): number {
  const { vehicle, turn } = unit.sheet;
  const crashesAt = (speed: number): boolean =>
    mandatoryOutlook(view, { ...unit, sheet: { ...unit.sheet, vehicle: { ...vehicle, speed } } }, true).crashes;
  if (by < 0) return turn.advanced && crashesAt(vehicle.speed) && !crashesAt(vehicle.speed - 1) ? CRASH : 0;
  if (vehicle.speed === 0) return 1;
  return turn.advanced && !crashesAt(vehicle.speed + 1) ? FASTER : 0;
}

/** What a further Advance costs once the action is spent: its strain matters more, the less there is to spare. */
export function strainCost({ turn, rider }: Manned): number {
  const strains = turn.acted && turn.manoeuvres > 0 && !turn.advance;
  return strains ? 0.1 + (0.6 * rider.strain) / Math.max(1, rider.strainThreshold) : 0;
}

/** The next mandatory move is shown as clear of whatever is moving, but that may well still be there. */
export function trafficCost(view: TableView, unit: Unit<Mounted>): number {
  const run = unit.sheet.vehicle.speed * HEXES_A_BAND;
  const isNear = view.all('unit').some((other) => !areFriends(unit, other) && spanBetween(view, unit, other) <= run);
  return isNear && mandatoryOutlook(view, unit, false).crashes ? CRASH / 2 : 0;
}
