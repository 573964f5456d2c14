import { outlookOf } from '../../chase/outlook';
import { posesOf } from '../../engine/move';
import type { Reader } from '../../engine/state';
import type { Unit } from '../../world/unit';
import { footingOf, mandatoryOutlook, mandatorySteps } from './advance';
import type { Arm, Part } from './attack';
import { PERSONAL_A_HULL_POINT } from './damage';
import { looksOf } from './outward';
import type { Manned, Mounted } from './sheet';
import { HEXES_A_BAND } from './task';

// What things are worth to the autopilot. Thresholds and soak cannot be seen, so they are guessed.

const GUESSED = { successes: 2, soak: 3, wounds: 10, hull: 18 };
export const CRASH = 0.5;

/** `chance` is in percent. */
export function attackWorth({ vehicle: own }: Manned, arm: Arm, target: Unit, part: Part, chance: number): number {
  const { vehicle, rider } = looksOf(target);
  const heavy = arm.class === 'fixed' && own?.scale === 'vehicle';
  const damage = (arm.damage + GUESSED.successes) * (heavy ? PERSONAL_A_HULL_POINT : 1);
  const share =
    part === 'rider'
      ? ((damage - GUESSED.soak) / GUESSED.wounds) * (rider?.condition === 'Wounded' ? 1.6 : 1)
      : ((damage - (vehicle?.armour ?? 0)) / GUESSED.hull) * (vehicle?.condition === 'Damaged' ? 1.6 : 1);
  const finished = part === 'vehicle' && vehicle?.condition === 'Disabled';
  return finished ? 0 : (chance / 100) * Math.min(1, Math.max(0.02, share));
}

/** By how far along the road it could then go. The whole table is sent this, so no unit counts as in the way. */
export function facingWorth(view: Reader, unit: Unit<Mounted>): number {
  const footing = { ...footingOf(view, unit), through: view.all('unit').map(({ id }) => id) };
  const { steps } = outlookOf(view, unit, mandatorySteps(view, unit, HEXES_A_BAND), footing);
  const end = posesOf(view.scene, unit, steps).at(-1) ?? unit.pose;
  return view.scene.route ? (steps.length + end.x - unit.pose.x) / 100 : 0;
}

/** Faster is better while the next mandatory move stays clear. Braking comes after the Advance, which may steer clear. */
export function speedWorth(view: Reader, unit: Unit<Mounted>, by: 1 | -1): number {
  const { vehicle, turn } = unit.sheet;
  const crashesAt = (speed: number): boolean =>
    mandatoryOutlook(view, { ...unit, sheet: { ...unit.sheet, vehicle: { ...vehicle, speed } } }, true).crashes;
  if (by < 0) return turn.advanced && crashesAt(vehicle.speed) && !crashesAt(vehicle.speed - 1) ? CRASH : 0;
  if (vehicle.speed === 0) return 1;
  return view.scene.route && turn.advanced && !crashesAt(vehicle.speed + 1) ? 0.05 : 0;
}
