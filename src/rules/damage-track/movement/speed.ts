import { METRES_A_CELL, type Range, type Scene } from '../../kit';
import { hasLost } from '../public-sheet';
import type { Vehicle } from '../sheet';

// Sheets hold speeds in km/h, and moves are counted in cells. A round covers half as many metres as the speed.

export const SECONDS_A_ROUND = 5;
/** Ruling, in km/h: up to this a vehicle may change direction, and a collision does no harm. */
export const CRAWL = 10;
const TOP_REVERSE = 20;
/** Ruling, in km/h a second: with no power, a vehicle slows by this much. */
const DRAG = 2;

export const speedACell = ({ scale }: Scene): number => 2 * METRES_A_CELL[scale];

/** Distances on squares go by halves, because of the diagonals. */
const grainOf = ({ grid }: Scene): number => (grid === 'square' ? 0.5 : 1);

export function cellsAt(scene: Scene, speed: number, round = Math.round): number {
  return round(speed / speedACell(scene) / grainOf(scene)) * grainOf(scene);
}

/** Ruling: however coarse the map, anything that moves or changes speed can do so by one step. */
export const atLeastAStep = (scene: Scene, cells: number): number => Math.max(scene.grid === 'square' ? 1.5 : 1, cells);

export const speedAfter = (scene: Scene, { topSpeed }: Vehicle, cells: number): number =>
  Math.min(topSpeed, Math.round(cells * speedACell(scene)));

const changeARound = (scene: Scene, rate: number): number =>
  atLeastAStep(scene, cellsAt(scene, rate * SECONDS_A_ROUND));

/** The cells by which lost systems slow it each round. Ruling: with no wheels, that is its braking. */
export function slowingOf(scene: Scene, sheet: Vehicle): number {
  const rates = [hasLost(sheet, 'wheels') && sheet.braking, hasLost(sheet, 'engine', 'fuel') && DRAG];
  return Math.max(0, ...rates.map((rate) => (rate ? changeARound(scene, rate) : 0)));
}

const topOf = (scene: Scene, speed: number): number =>
  speed === 0 ? 0 : atLeastAStep(scene, cellsAt(scene, speed, Math.floor));

/** How far it may go this round, forwards or backwards. Null if it is going too fast the other way. */
export function reachOf(scene: Scene, sheet: Vehicle, reversing: boolean): Range | null {
  const turnsAbout = reversing !== sheet.reversing;
  if (turnsAbout && sheet.speed > CRAWL) return null;
  const now = turnsAbout ? 0 : cellsAt(scene, sheet.speed);
  const [braking, slowing] = [changeARound(scene, sheet.braking), slowingOf(scene, sheet)];
  // It may brake as well.
  if (slowing > 0) return { min: Math.max(0, now - slowing - braking), max: Math.max(0, now - slowing) };
  const gain = changeARound(scene, sheet.acceleration);
  const top = topOf(scene, reversing ? Math.min(TOP_REVERSE, sheet.topSpeed) : sheet.topSpeed);
  const min = Math.max(0, now - braking);
  return { min, max: Math.max(min, Math.min(top, now + gain)) };
}

// biome-ignore format: a table
const CORNERS: [timesSafeSpeed: number, target: number][] = [
  [1, 10], [1.25, 20], [1.5, 40], [1.75, 80], [2, 120],
];

/** Ruling: a bend of the rolling road is far wider than a street corner, so it is safe at twice the speed. */
const safeSpeedOn = ({ route }: Scene, { safeSpeed }: Vehicle): number => (route ? 2 : 1) * safeSpeed;

/** Ruling: a ramp clears a hex for each that the vehicle was covering in a round, from 2 to 4. */
export const flightOf = (scene: Scene, { speed }: Vehicle): number => Math.min(4, Math.max(2, cellsAt(scene, speed)));

/** The Drive target for turning at its speed. Ruling: up to the safe speed there is no check. */
export function cornerTarget(scene: Scene, sheet: Vehicle): number | null {
  const [safeSpeed, { speed }] = [safeSpeedOn(scene, sheet), sheet];
  return speed <= safeSpeed ? null : (CORNERS.findLast(([times]) => speed >= times * safeSpeed)?.[1] ?? null);
}

export interface Band extends Range {
  id: string;
  label: string;
  note: string;
}

/** A vehicle's speeds from a standstill to its top, divided by what a corner takes. */
export function bandsOf(scene: Scene, sheet: Vehicle): Band[] {
  const [safeSpeed, { topSpeed }] = [safeSpeedOn(scene, sheet), sheet];
  const below = (times: number): number => cellsAt(scene, times * safeSpeed, Math.ceil) - grainOf(scene);
  // biome-ignore format: a table
  const tops: [label: string, top: number, note: string][] = [
    ['Stopped',  0,                                     ''],
    ['Safe',     cellsAt(scene, safeSpeed, Math.floor), 'corners freely'],
    ['Brisk',    below(1.25),                           'corners need 10'],
    ['Fast',     below(1.5),                            'corners need 20'],
    ['Reckless', Infinity,                              'corners need 40+'],
  ];
  let min = 0;
  return tops.flatMap(([label, top, note]) => {
    const band = { id: label.toLowerCase(), label, note, min, max: Math.min(top, topOf(scene, topSpeed)) };
    if (band.max < min) return [];
    min = Math.max(1, band.max + grainOf(scene));
    return band;
  });
}
