import type { Coasting, Gait, MoveInput, Passability, Range, Scene, Stance, Step, Unit } from '../kit';
import {
  coastAlong,
  FORWARD,
  gridOf,
  hasLeaps,
  METRES_A_CELL,
  poseOf,
  REVERSE,
  stanceOf,
  steeringAutomaton,
  stepsOnward,
  terrainOf,
  withLeaps,
} from '../kit';
import {
  BAND_LABEL,
  BANDS,
  type Band,
  type BandTops,
  bandRange,
  bandsAboveStationary,
  bandTopsFor,
  bonusOf,
} from './bands';
import { isOut, isUnderWay } from './public-sheet';
import type { Sheet, Vehicle } from './sheet';
import { agilityOf, isCrashing, isWreck, movementModifierOf } from './sheet/numbers';
import { lengthInMetres, turningLength } from './steering';
import type { TableView } from './task';

/** A band, or Slow going backwards. */
export type Gear = Band | 'reverse';

export const GEAR_LABEL: Record<Gear, string> = { ...BAND_LABEL, reverse: 'Reverse' };

export const gearOf = ({ motion }: Vehicle): Gear => (motion.reversing ? 'reverse' : motion.band);
export const bandOf = (gear: Gear): Band => (gear === 'reverse' ? 'slow' : gear);

/** In metres, for Size 1 to 10. */
const HEIGHTS = [0.3, 0.6, 1.1, 1.7, 1.8, 2, 2.2, 2.5, 3.2, 4];

export function footprint(sheet: Sheet, { scale }: Scene): Unit['footprint'] {
  // Narrow enough that someone of ordinary size can turn round inside a one-metre cell.
  const across = lengthInMetres(sheet.size) * 0.6;
  const { length, width } = sheet.kind === 'vehicle' ? sheet : { length: across, width: across };
  return {
    length: length / METRES_A_CELL[scale],
    width: width / METRES_A_CELL[scale],
    height: (HEIGHTS[sheet.size - 1] ?? 1) * (sheet.kind === 'vehicle' && sheet.drive === 'walker' ? 2 : 1),
  };
}

export function bandTopsOf(sheet: Sheet): BandTops {
  if (sheet.kind === 'figure') return bandTopsFor(bonusOf(agilityOf(sheet)));
  return sheet.bandTops ?? bandTopsFor(bonusOf(agilityOf(sheet)) + movementModifierOf(sheet));
}

export function isImmobile(sheet: Sheet): boolean {
  return (
    agilityOf(sheet) === 0 ||
    bandTopsOf(sheet).slow < 1 ||
    (sheet.kind === 'vehicle' && sheet.harm.motive === 'destroyed')
  );
}

/** Whether a move that it was making is over. */
export const isHalted = (unit: Unit<Sheet>): boolean =>
  !unit.present || unit.sheet.turn.halted || (isOut(unit) && !isCrashing(unit.sheet));

const TOP_BAND = { working: 'maximum', impaired: 'cruising', locked: 'slow', destroyed: 'stationary' } as const;

/** Whether its Motive Systems can still hold a band. */
export const isWithinReach = ({ harm }: Vehicle, band: Band): boolean =>
  bandsAboveStationary(band) <= bandsAboveStationary(TOP_BAND[harm.motive]);

/** Long enough for any vehicle to turn at once, as if it had driven in on a straight. */
export const RUN_IN = 20;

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

/** Ruling: a ramp clears two hexes for each band above Stationary. */
const flightAt = (band: Band): number => 2 * Math.max(1, bandsAboveStationary(band));

/** In cells: enough for a diagonal, and not for two straight steps. */
const ONE_STEP = 1.5;

const GEARS: Gear[] = [...BANDS, 'reverse'];

const gaitId = (gear: Gear, jumps: boolean): string => (jumps ? `${gear} jump` : gear);

export const gearIn = (gait: string): Gear =>
  GEARS.find((gear) => gait === gaitId(gear, false) || gait === gaitId(gear, true)) ?? 'stationary';

export function gaitFor(view: TableView, { sheet, pose }: Unit<Vehicle>, gear: Gear, jumps = false): Gait {
  const band = bandOf(gear);
  const range = bandRange(bandTopsOf(sheet), band);
  const driven = sheet.turn.rest?.driven ?? 0;
  const gait = {
    id: gaitId(gear, jumps),
    label: GEAR_LABEL[gear],
    min: Math.max(0, range.min - driven),
    max: Math.max(0, range.max - driven),
  };
  if (band === 'stationary') return { ...gait, automaton: [{ mayStop: true, steps: [] }] };
  const grid = gridOf(view.scene);
  const { scale } = view.scene;
  const reversing = gear === 'reverse';
  const length = turningLength(sheet.size, band, scale, view.house.turningPerBand);
  const steering = steeringAutomaton({
    grid,
    facing: stanceOf(grid, pose).facing,
    turningLength: length,
    // At 1 dm a cell, a move starts with a free turn, unless it is going on after a pause.
    run: scale === 'dm' && driven === 0 ? length : sheet.motion.run,
    sharpest: grid.kind === 'square' ? 2 : 1,
    halfTurns: grid.kind === 'square',
    drift: scale === 'dm' ? ONE_STEP : movementModifierOf(sheet),
    reversing,
  });
  return {
    ...gait,
    ...(jumps && { risky: true }),
    ...(reversing && { rival: true }),
    automaton: hasLeaps(view) ? withLeaps(steering, flightAt(band), Number(jumps)) : steering,
    forced: { ...range, step: reversing ? REVERSE : FORWARD },
  };
}

export function passabilityOf(view: TableView, { sheet, pose }: Unit<Sheet>): Passability {
  return {
    through: [],
    terrain: pose.altitude > 0 ? null : terrainOf(view, sheet.kind === 'vehicle' ? 'driving' : 'walking'),
  };
}

export const unitsUnderWay = (view: TableView): string[] =>
  view.all('unit').flatMap((unit) => (isUnderWay(unit) ? unit.id : []));

export function moveInput(view: TableView, unit: Unit<Sheet>, gaits: Gait[], rams = false): MoveInput {
  const pending = unit.sheet.turn.floorIt !== 'none' || unit.sheet.turn.rest !== null;
  return { kind: 'move', gaits, rams, passing: unitsUnderWay(view), passability: passabilityOf(view, unit), pending };
}

const coastingIn = ({ motion: { band, reversing } }: Vehicle, range: Range): Coasting => ({
  range,
  reversing,
  flight: flightAt(band),
});

/** The whole steps nearest to a distance that stay in the vehicle's band. */
export function straightRun(view: TableView, unit: Unit<Vehicle>, start: Stance, distance: number): Step[] {
  const { band } = unit.sheet.motion;
  if (band === 'stationary') return [];
  const pose = poseOf(gridOf(view.scene), start, unit.pose.altitude);
  const range = bandRange(bandTopsOf(unit.sheet), band);
  return coastAlong(view, { ...unit, pose }, distance, coastingIn(unit.sheet, range));
}

/** What a vehicle drives by itself if nobody steers it: its whole move, or what is left of one that was paused. */
export function coastOf(view: TableView, unit: Unit<Vehicle>): Step[] {
  const { turn, motion } = unit.sheet;
  const start = stanceOf(gridOf(view.scene), unit.pose);
  if (turn.rest)
    return stepsOnward(view, unit, turn.rest.left, coastingIn(unit.sheet, gaitFor(view, unit, gearOf(unit.sheet))));
  return turn.moved ? [] : straightRun(view, unit, start, motion.distance);
}

/** Ruling: a skimmer clears hazards even at Ground, while it has lift. A flyer there is on its wheels. */
export const hovers = (sheet: Sheet): boolean =>
  sheet.kind === 'vehicle' && sheet.drive === 'skimmer' && !isWreck(sheet) && !isImmobile(sheet);
