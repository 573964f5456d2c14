import type { MoveInput } from '../../engine/offer';
import type { Reader } from '../../engine/state';
import { stanceOf } from '../../geometry/pose';
import { forcedSteps, type Gait } from '../../movement/automaton';
import { FORWARD, lengthOf, REVERSE, type Step } from '../../movement/step';
import { gridOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import { BAND_LABEL, type Band, type BandTops, bandRange, bandTopsFor, bonusOf } from './bands';
import { looksOf } from './outward';
import type { HouseRules, Sheet, Vehicle } from './sheet';
import { steeringAutomaton, turningLength } from './steering';

/** A band, or Slow going backwards. */
export type Gear = Band | 'reverse';

export const GEAR_LABEL: Record<Gear, string> = { ...BAND_LABEL, reverse: 'Reverse' };

export const gearOf = ({ motion }: Vehicle): Gear => (motion.reversing ? 'reverse' : motion.band);
export const bandOf = (gear: Gear): Band => (gear === 'reverse' ? 'slow' : gear);

export const houseOf = (view: Reader): HouseRules => view.game.house as HouseRules;

export function bandTopsOf(sheet: Sheet): BandTops {
  if (sheet.kind === 'figure') return bandTopsFor(bonusOf(sheet.agility));
  return sheet.bandTops ?? bandTopsFor(bonusOf(sheet.agility) + sheet.movementModifier);
}

export const isImmobile = (sheet: Sheet): boolean => sheet.agility === 0 || bandTopsOf(sheet).slow < 1;

/** Changes gear, and brings the distance to coast into the new band. */
export function setGear(vehicle: Vehicle, gear: Gear, distance = vehicle.motion.distance): void {
  const band = bandOf(gear);
  const { min, max } = bandRange(bandTopsOf(vehicle), band);
  vehicle.motion = {
    ...vehicle.motion,
    band,
    reversing: gear === 'reverse',
    distance: Math.min(max, Math.max(min, distance)),
  };
}

export function gaitFor(view: Reader, { sheet, pose }: Unit<Vehicle>, gear: Gear): Gait {
  const band = bandOf(gear);
  const range = bandRange(bandTopsOf(sheet), band);
  const gait = { id: gear, label: GEAR_LABEL[gear], ...range };
  if (band === 'stationary') return { ...gait, automaton: [{ mayStop: true, steps: [] }] };
  const grid = gridOf(view.scene);
  const { scale } = view.scene;
  const reversing = gear === 'reverse';
  const automaton = steeringAutomaton({
    grid,
    scale,
    facing: stanceOf(grid, pose).facing,
    turningLength: turningLength(sheet.size, band, scale, houseOf(view).turningPerBand),
    run: sheet.motion.run,
    movementModifier: sheet.movementModifier,
    reversing,
  });
  return { ...gait, automaton, forced: { ...range, step: reversing ? REVERSE : FORWARD } };
}

export function moveInput(view: Reader, gaits: Gait[], rams = false): MoveInput {
  const underWay = (unit: Unit): boolean => ![null, 'stationary'].includes(looksOf(unit).band);
  return { kind: 'move', gaits, rams, passing: view.all('unit').flatMap((unit) => (underWay(unit) ? unit.id : [])) };
}

/** What a vehicle drives by itself when nobody steers it. */
export function coastOf(view: Reader, { sheet, pose }: Unit<Vehicle>): Step[] {
  const { band, distance, reversing } = sheet.motion;
  if (band === 'stationary') return [];
  const grid = gridOf(view.scene);
  const step = reversing ? REVERSE : FORWARD;
  const length = lengthOf(grid, stanceOf(grid, pose).facing, step);
  return Array.from({ length: forcedSteps(distance, bandRange(bandTopsOf(sheet), band), length) }, () => step);
}
